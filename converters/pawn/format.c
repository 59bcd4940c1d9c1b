#include "pawn/pawn.h"

static bool has_calls(struct heap *heap, const struct document *document)
{
    const char *extension = path_extension(document->name);

    return (!*extension || name_in(extension, ".txt .inc .p .pawn")) &&
           pawn_has_items(source_text_of(heap, document->bytes).text);
}

static void open_code(struct import *import, const struct document *document)
{
    multiplayer_open(import, document, pawn_read);
}

const struct format PAWN_FORMAT = {
    "pawn",
    ".pwn",
    "placements and parked cars, for SA-MP and open.mp",
    BID_KEYWORD,
    has_calls,
    .open = open_code,
    .plan = pawn_plan,
    .is_multiplayer = true,
};
