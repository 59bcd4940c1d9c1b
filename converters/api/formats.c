#include "api/formats.h"

#include "csv/csv.h"
#include "mta/mta.h"
#include "pawn/pawn.h"
#include "svg/svg.h"
#include "xlsx/xlsx.h"
#include "json/json.h"

/* Of two equal bids the first wins, and documents are opened in this order. */
const struct format *const FORMATS[] = {
    GAME_FORMATS, &JSON_FORMAT, &CSV_FORMAT, &XLSX_FORMAT, &MTA_FORMAT, &PAWN_FORMAT, &SVG_FORMAT, NULL,
};
