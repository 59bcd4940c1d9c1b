/* Raised limits: from --limit, from a limits.ini, or from an adjuster's own settings. */
#ifndef IDE_LIMITS_H
#define IDE_LIMITS_H

#include "session/session.h"

#define WORLD_LIMIT "world"
#define LIMITS_SECTION "gtamap"

/* Of an enum store_id, or of STORE_WORLD. */
const char *limit_name(unsigned store);

/* A whole number from 1 on, or "unlimited". */
bool limit_parse(struct span text, unsigned *size);

/* Raises `limits` to what the file says of `game`. */
void limits_read(struct map *map, const struct source *source, const char *path, enum game game, struct limits *limits);

/* Keeps the larger of each. */
void raise_limits(struct limits *limits, const struct limits *other);

/* What the options "limits" and then "limit" say of `game`. */
struct limits limits_for(struct session *session, enum game game);

#endif
