#include "api/format_table.h"

#include "api/call.h"
#include "api/formats.h"
#include "api/lists.h"

#include "csv/csv.h"
#include "gltf/gltf.h"
#include "mod/mod.h"
#include "mta/mta.h"
#include "pawn/pawn.h"
#include "svg/svg.h"
#include "xlsx/xlsx.h"
#include "json/json.h"

/* Of two equal bids the first wins, and documents are opened in this order. */
const struct format *const FORMATS[] = {
    GAME_FORMATS, &MOD_FORMAT,  &JSON_FORMAT, &CSV_FORMAT, &XLSX_FORMAT,
    &MTA_FORMAT,  &PAWN_FORMAT, &SVG_FORMAT,  &GLB_FORMAT, NULL,
};

ide_map *ide_map_new(void)
{
    return session_new(FORMATS);
}

const char *ide_list(const char *list, size_t index)
{
    return list_name(FORMATS, list, index);
}

const char *ide_detail(const char *list, const char *name, const char *detail)
{
    return list_detail(FORMATS, list, name, detail);
}
