#include "dialects/taken_names.h"

#include "support/names.h"

#include <string.h>

#define ALWAYS_LOADED BUILT_IN_TXD " particle hud fonts script skin"

static const char *const OWN_TXDS[GAME_COUNT] = {
    [GAME_III] = ALWAYS_LOADED " splash frontend menu",
    [GAME_VC] = ALWAYS_LOADED " splash frontend1 frontend2",
    [GAME_SA] = ALWAYS_LOADED " frontend1 frontend2 frontend3 frontend_pc ps2btns vehicle fx grass_pc loadsc0",
    [GAME_LCS] = "",
    [GAME_IV] = "",
};

/* Mod Loader takes a loose file of such a name for the game's own, or ignores it. */
static const char LOOSE_TXDS[] =
    "misc intro fronten1 fronten2 fronten3 fronten_pc pcbtns loadscs effectspc plant1 wheels";
static const char LOOSE_MODELS[] = "arrow zonecyla zonecylb zonesphr sphere qsphere peds wheels hoop air_vlo plant1";

const char *own_txds(enum game game)
{
    return OWN_TXDS[game];
}

static bool is_numbered(const char *name, const char *prefix)
{
    const char *rest = name_starts(name, prefix) ? name + strlen(prefix) : "";

    return *rest && rest[strspn(rest, "0123456789_")] == '\0';
}

bool is_taken_txd_name(const char *name)
{
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        if (name_in(name, OWN_TXDS[game]))
            return true;
    return name_in(name, LOOSE_TXDS) || is_numbered(name, "radar");
}

bool is_taken_model_name(const char *name)
{
    return name_in(name, LOOSE_MODELS) || (is_numbered(name, "grass") && strchr(name, '_'));
}
