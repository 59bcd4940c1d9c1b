/* A surface shows as texture * (vertex colour + ambient light, 255 at most) * the screen's filter. */
#ifndef IDE_DAYLIGHT_H
#define IDE_DAYLIGHT_H

#include "dialects/games.h"

/* Round means over the weathers. */
struct daylight {
    uint8_t noon, midnight; /* the ambient light */
    uint8_t filter_percent;
};

extern const struct daylight DAYLIGHT[GAME_COUNT];

#endif
