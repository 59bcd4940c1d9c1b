/* Which files a conversion without a map writes. */
#ifndef IDE_LONE_CHOICE_H
#define IDE_LONE_CHOICE_H

#include "map/map.h"
#include "session/options.h"

typedef LIST(const struct asset *) chosen_assets;

/* The loose ones and, with the option "loose", the archives' entries; "only" picks among them. It reports the rest. */
chosen_assets choose_lone_assets(struct map *map, const struct options *options);

#endif
