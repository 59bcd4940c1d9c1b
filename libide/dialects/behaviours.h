/* What the games do with a model because of its name. A copy under another name is a plain object. */
#ifndef IDE_BEHAVIOURS_H
#define IDE_BEHAVIOURS_H

#include "dialects/games.h"

enum behaviour_id {
    TRAFFIC_LIGHT,
    LAMP,
    GROUNDED,
    FLOATS,
    EXPLODES,
    UPROOTED,
    GLASS,
    SWAYS,
    PALM_SWAYS,
    MOVES,
    BEHAVIOUR_COUNT
};

struct behaviour {
    const char *what;           /* follows "it no longer" */
    bool needs_physics;         /* it applies only to a model in object.dat */
    uint32_t flags[GAME_COUNT]; /* where an object flag does the same */
};

extern const struct behaviour BEHAVIOURS[BEHAVIOUR_COUNT];

/* Every game has this traffic light. */
#define PLAIN_TRAFFIC_LIGHT "trafficlight1"

bool has_behaviour(enum game game, const char *model, enum behaviour_id behaviour);

#endif
