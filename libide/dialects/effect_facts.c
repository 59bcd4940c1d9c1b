#include "dialects/effect_facts.h"

#include "support/names.h"

const struct effect_facts EFFECT_FACTS[GAME_COUNT] = {
    [GAME_III] = {.row_types = 0x7, .row_light_flags = 0x7, .particle_count = 5, .missing_coronas = "coronaringb"},
    [GAME_VC] = {.row_types = 0x1F, .row_light_flags = 0x1F, .particle_count = 7, .missing_coronas = "coronaringb"},
    [GAME_SA] = {.missing_coronas = "corona coronahex coronacircle coronaringa"},
};

static const struct light_match NO_MATCH = {-1};

/* 12 is a traffic light; 13 and 14 warn of a lift bridge. */
static const struct light_match MODE_OF_FLASH[FLASH_COUNT] = {{0}, {0}, {1}, {2}, {3}, {3},       {4}, {4},
                                                              {5}, {5}, {6}, {6}, {7}, {3, true}, {9}};

/* 8 is a level crossing, 10 shines in rain, and 11 to 13 fade slowly. */
static const struct light_match FLASH_OF_MODE[] = {{0},  {2},  {2},  {4},  {6},       {8},       {10},
                                                   {12}, {-1}, {14}, {-1}, {8, true}, {8, true}, {8, true}};

static const struct particle_facts PARTICLES[] = {
    {"vent", .rise = 0.005F},
    {"vent2", .rise = 0.005F},
    {"waterfall_end", .rise = 0.005F},
    {"fire", "fire", "flame", 0.15F},
    {"smoke30m", "smoke", "ws_factorysmoke", 0.005F},
    {"water_fountain", NULL, "water_fnt_tme", 0.005F},
    {"water_fountain", .rise = 0.005F},
};

static const struct {
    const char *name;
    uint32_t size, other_size;
} PLUGIN_EFFECTS[] = {
    [0] = {"light", 80, 76},       [1] = {"particle", 24, 24},    [3] = {"ped attractor", 56, 56},
    [4] = {"sun glare", 0, 0},     [6] = {"entrance", 44, 40},    [7] = {"road sign", 88, 88},
    [8] = {"trigger point", 4, 4}, [9] = {"cover point", 12, 12}, [10] = {"escalator", 40, 40},
};

struct light_match mode_of_flash(int flash)
{
    return flash >= 0 && flash < FLASH_COUNT ? MODE_OF_FLASH[flash] : NO_MATCH;
}

struct light_match flash_of_mode(int mode)
{
    return mode >= 0 && mode < (int)COUNT_OF(FLASH_OF_MODE) ? FLASH_OF_MODE[mode] : NO_MATCH;
}

const struct particle_facts *particle_facts(int particle)
{
    return particle >= 0 && particle < (int)COUNT_OF(PARTICLES) ? &PARTICLES[particle] : NULL;
}

int particle_named(const char *name)
{
    for (int i = 0; i < (int)COUNT_OF(PARTICLES); i++) {
        const struct particle_facts *particle = &PARTICLES[i];
        if (same_name(name, particle->name) || (particle->prefix && name_starts(name, particle->prefix)) ||
            (particle->synonyms && name_in(name, particle->synonyms)))
            return i;
    }
    return -1;
}

const char *plugin_effect_name(uint32_t type)
{
    return type < COUNT_OF(PLUGIN_EFFECTS) ? PLUGIN_EFFECTS[type].name : NULL;
}

bool plugin_effect_size_is_valid(uint32_t type, uint32_t size)
{
    return plugin_effect_name(type) && (size == PLUGIN_EFFECTS[type].size || size == PLUGIN_EFFECTS[type].other_size);
}
