/* What a ported map was before, which its tables and its summary tell. */
#ifndef IDE_LINEAGE_H
#define IDE_LINEAGE_H

#include "map/mappings.h"
#include "support/boxes.h"

/* Where a map has been put. */
struct landing {
    double move[3];
    bool is_chosen;    /* by the port, and not by the user */
    struct box ground; /* the box around it; it may not exist */
    bool has_spot;
    double spot[3];    /* where a player can stand */
    size_t path_links; /* that have changed their form */
};

struct lineage {
    enum game from;
    bool is_whole_mod; /* it must load as it is */
    bool renames;      /* clashing names were given new ones */
    bool is_cut;
    size_t first_diagnostic;
    const struct server_facts *server; /* that it was made for, or NULL */
    struct mappings mappings;
    const char *id_table; /* the path of the ids.csv that it followed, or NULL */
    size_t links, borrowed, renamed;
    struct landing landing;
};

/* Makes `later` tell of both ports. */
void continue_lineage(struct heap *heap, const struct lineage *earlier, struct lineage *later);

/* Whether it had models of its own, and has none left. */
bool has_lost_every_model(const struct mappings *mappings);

/* A cut or new ids within one game need none. */
static inline bool has_summary(const struct map *map)
{
    return map->lineage && (map->lineage->is_whole_mod || map->lineage->from != map->game);
}

#endif
