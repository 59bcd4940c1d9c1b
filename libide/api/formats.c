#include "api/formats.h"

#include "save/save.h"
#include "save/wpl_files.h"

const struct format TEXT_FORMAT = {
    "text",
    ".ide .ipl .zon .opl",
    "the game's text files; binary IPLs become text",
    BID_KEYWORD,
    recognises_text,
    .load = load_text_or_binary,
    .plan = plan_text_files,
};

const struct format BINARY_FORMAT = {
    "binary",
    "",
    "San Andreas's binary IPLs, which hold only inst and cars",
    BID_SIGNATURE,
    recognises_binary,
    .load = load_text_or_binary,
    .plan = plan_binary_files,
};

const struct format WPL_FORMAT = {
    "wpl", ".wpl", "IV's binary placements", BID_STRUCTURE, recognises_wpl, .load = load_wpl, .plan = plan_wpl_files,
};

const struct format ARCHIVE_FORMAT = {
    "archive",
    ".img .dir",
    "IMG archives, of which only the needed entries are read",
    .stays_unread = true,
    .load = load_archive_file,
};

const struct format ASSET_FORMAT = {
    "asset", ".dff .txd .col", "models, textures and collision", .stays_unread = true, .load = load_asset_file,
};
