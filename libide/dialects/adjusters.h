/* What the two common limit adjusters call each limit. */
#ifndef IDE_ADJUSTERS_H
#define IDE_ADJUSTERS_H

#include "dialects/stores.h"

enum adjuster_id { OPEN_LIMIT_ADJUSTER, FASTMAN92, ADJUSTER_COUNT };

/* Stands for the world's width among the stores. */
enum { STORE_WORLD = STORE_COUNT };

struct adjuster {
    const char *title;
    const char *files[GAME_COUNT];    /* of its settings; NULL for a game that it does not serve */
    const char *sections[GAME_COUNT]; /* where one section holds all of a game's settings */
};

/* A key that must grow with another: to so many tenths of that one's need, and some more. */
struct companion_key {
    const char *key; /* NULL if there is none */
    unsigned comes_with, tenths, more;
    const char *section; /* if it is not the other's */
};

struct adjuster_setting {
    enum adjuster_id adjuster;
    unsigned games;
    unsigned store; /* an enum store_id, or STORE_WORLD */
    const char *key;
    const char *section;     /* unless the adjuster has one for each game */
    const char *switched_by; /* a key of that section that must be 1, or NULL */
    unsigned comes_with;     /* where that is more than the game has; a smaller figure would lower it for every mod */
    struct companion_key companion;
};

extern const struct adjuster ADJUSTERS[ADJUSTER_COUNT];
extern const struct adjuster_setting ADJUSTER_SETTINGS[];
extern const size_t ADJUSTER_SETTING_COUNT;

/* NULL if the adjuster cannot raise that limit in the game. */
const struct adjuster_setting *adjuster_setting(enum adjuster_id adjuster, enum game game, unsigned store);

bool can_be_raised(enum game game, unsigned store);

static inline const char *setting_section(const struct adjuster_setting *setting, enum game game)
{
    return setting->section ? setting->section : ADJUSTERS[setting->adjuster].sections[game];
}

#endif
