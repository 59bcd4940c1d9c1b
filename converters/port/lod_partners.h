/* Which models are LODs, and of which others. */
#ifndef IDE_LOD_PARTNERS_H
#define IDE_LOD_PARTNERS_H

#include "assets/bounds.h"
#include "map/mappings.h"
#include "port/route.h"

struct lod_links {
    record_list linked;      /* the placements that had a LOD, or an index that points nowhere */
    struct hash first_child; /* of each placement that is a LOD, by link_key() */
    struct hash shared_lods; /* those of them that have more */
};

static inline int64_t link_key(const struct ide_record *record)
{
    return (int64_t)(intptr_t)record;
}

/* A pass may leave out either end. */
static inline bool has_link(const struct ide_record *record)
{
    return record->home && (record->lod || record_lod_index(record) != -1);
}

static inline bool names_match(const char *a, const char *b)
{
    return a && b && strcmp(lod_suffix(a), lod_suffix(b)) == 0;
}

/* Fills only `linked`. */
struct lod_links collect_links(const struct map *map);

/* From links, while streams are still apart: fills the rest, and marks the solid models and the LODs. */
void find_lod_roles(const struct map *map, const struct map *context, struct route route, const struct models *models,
                    struct lod_links *links, struct mappings *mappings);

/* From names, by the rule of the map's game. */
void find_named_partners(const struct map *map, struct mappings *mappings);

/* Marks the models that are drawn as far as a LOD, but are no other's and have shapes to collide with. */
void find_distant_solids(const struct map *map, const struct lod_links *links, struct bounds_index *bounds,
                         struct mappings *mappings);

/* From links, for the target, once ids are final. */
void choose_partners(struct map *map, struct route route, const struct models *models, const struct lod_links *links,
                     struct mappings *mappings);

#endif
