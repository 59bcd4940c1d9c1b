#include "mta/scripts.h"

static const char LOADER[] = {
#include "loader.lua.inc"
};

static const char REMOVALS[] = {
#include "removals.lua.inc"
};

const struct span LOADER_LUA = {LOADER, sizeof LOADER};
const struct span REMOVALS_LUA = {REMOVALS, sizeof REMOVALS};
