/* Where a port goes, and how thorough it is. */
#ifndef IDE_ROUTE_H
#define IDE_ROUTE_H

#include "dialects/servers.h"

struct route {
    enum game from, to;
    bool is_whole_mod;                 /* the result must load as it is */
    bool renames;                      /* names that clash, and LODs whose names cannot express their links */
    const struct server_facts *server; /* that the result is for, in place of the game itself; or NULL */
};

static inline bool changes_game(struct route route)
{
    return route.from != route.to;
}

/* A server has the game's models by their ids, whatever a row calls them and whatever --with defines. */
static inline bool keeps_stock_ids(struct route route)
{
    return route.server && !changes_game(route);
}

/* A LOD that nothing hides would cover its building. A plain conversion keeps every row all the same. */
static inline bool drops_loose_lods(struct route route)
{
    return route.renames || route.is_whole_mod;
}

static inline const char *source_name(struct route route)
{
    return GAMES[route.from].name;
}

static inline const char *target_name(struct route route)
{
    return GAMES[route.to].name;
}

#endif
