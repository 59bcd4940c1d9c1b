#include "map/harm.h"

#include "map/mappings.h"

enum harm harm_of(enum code_id code)
{
    switch (code) {
    case C_UNLOADABLE:
    case C_BREAKS_GAME:
    case C_UNDEFINED_MODEL:
    case C_UNKNOWN_MODEL:
    case C_DUPLICATE_ID:
    case C_LOAD_ORDER:
    case C_BAD_LOD:
    case C_LIMIT:
    case C_FILE_MISSING:
    case C_ASSET_MISSING:
    case C_BAD_ASSET:
    case C_BAD_PHYSICS:
    case C_NAME_TOO_LONG:
    case C_OUTSIDE_WORLD:
        return HARM_STOPS_GAME;
    case C_FILE_UNREADABLE:
    case C_FILE_UNLISTED:
    case C_MISREAD_FILE:
    case C_CUT_SHORT:
    case C_ROW_UNPARSED:
    case C_ROW_SKIPPED:
    case C_EARLY_END:
    case C_PATH_ENDS_FILE:
    case C_REMOVES_ROWS:
    case C_SOLID_TOO_FAR:
    case C_BOUNDS_MISS:
        return HARM_IS_MISSED;
    default:
        return loss_is_missed(code) ? HARM_IS_MISSED : HARM_OTHER;
    }
}
