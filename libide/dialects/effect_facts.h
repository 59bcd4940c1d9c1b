/* How the effects in the 2dfx rows of III and VC pair with those inside SA's models. */
#ifndef IDE_EFFECT_FACTS_H
#define IDE_EFFECT_FACTS_H

#include "dialects/games.h"

#include <stdint.h>

/* A row's type. The plugin has the same numbers, but no 2. */
enum effect_type { EFFECT_LIGHT, EFFECT_PARTICLE, EFFECT_ATTRACTOR, EFFECT_PED_QUEUE, EFFECT_SUN_GLARE };

enum {
    MAX_MODEL_EFFECTS = 255, /* every game counts them in a byte */
    SHARED_QUEUE_KINDS = 5,  /* the next one sells ice cream in a row, and runs a script in the plugin */
    FLASH_COUNT = 15,
    PAIRED_FLASHES = 12 /* below this, an odd flash is the even one by night only */
};

enum light_flag {
    LIGHT_SHARED_FLAGS = 0x17,
    ROW_LIGHT_BLINKS_MODEL = 0x8,
    PLUGIN_LIGHT_NO_CORONA = 0x8,
    PLUGIN_LIGHT_BY_DAY = 0x20,
    PLUGIN_LIGHT_BY_NIGHT = 0x40,
    PLUGIN_LIGHT_SHIMMERS = 0x80 | 0x200 | 0x1000,
    PLUGIN_LIGHT_DIRECTED = 0x100 | 0x800
};

#define USUAL_CORONA "coronastar"
#define USUAL_SHADOW "shad_exp"

struct effect_facts {
    unsigned row_types;          /* a bit for each effect_type */
    unsigned row_light_flags;    /* those that it reads */
    int particle_count;          /* in rows */
    const char *missing_coronas; /* another game's particle.txd has them */
};

extern const struct effect_facts EFFECT_FACTS[GAME_COUNT];

struct light_match {
    int8_t number; /* -1 if there is nothing like it */
    bool is_nearest;
};

/* The plugin's mode for a row's flash, and the all-day flash for a mode. */
struct light_match mode_of_flash(int flash);
struct light_match flash_of_mode(int mode);

struct particle_facts {
    const char *name;     /* in effects.fxp */
    const char *prefix;   /* other names that start so are like it; may be NULL */
    const char *synonyms; /* and so are these; may be NULL */
    float rise;           /* the upward direction that stock rows give it */
};

/* NULL if no row has that particle. */
const struct particle_facts *particle_facts(int particle);

/* The row's particle for a name, or -1. */
int particle_named(const char *name);

/* What the plugin's entries of a type are called, or NULL for a type that derails the game's reader. */
const char *plugin_effect_name(uint32_t type);
bool plugin_effect_size_is_valid(uint32_t type, uint32_t size);

#endif
