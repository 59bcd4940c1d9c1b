/* How III, VC and LCS find the model that a LOD stands in for. */
#ifndef IDE_NAME_RULE_H
#define IDE_NAME_RULE_H

#include "map/mappings.h"

struct name_rule {
    enum lod_rule rule;
    bool is_after; /* the port: new ids and names count, and the target's models */
    LIST(struct namesake) namesakes;
    struct hash installed_lods; /* the names of the target's distant models, by their suffix */
    struct id_span *spans;      /* by file */
};

/* Before the port, `installed` is NULL; after it, it has the target's models. */
void name_rule_build(const struct map *map, enum game game, const struct mappings *mappings,
                     const struct models *installed, struct name_rule *rule);

/* The name of the model that the game would take, and its mapping unless it is the target's. NULL if there is none. */
const char *name_rule_partner(const struct name_rule *rule, const struct model_mapping *lod,
                              struct model_mapping **partner);

/* After the port: whether the game finds the partner that the LOD should have, or none if it should have none. */
bool name_rule_holds(const struct name_rule *rule, const struct model_mapping *lod);

/* After the port: a distant model of the target that could take this one for its partner, or NULL. */
const char *name_rule_misled_lod(const struct name_rule *rule, const struct model_mapping *mapping);

/* Whether the target will draw it beyond LOD_DISTANCE. */
bool stays_distant(enum game from, const struct model_mapping *mapping);

#endif
