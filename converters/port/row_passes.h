/* The passes over one row on its way to the target. Each changes its values, or refuses it. */
#ifndef IDE_ROW_PASSES_H
#define IDE_ROW_PASSES_H

#include "assets/bounds.h"
#include "map/mappings.h"
#include "port/route.h"

struct row_port {
    struct map *map;
    struct route route;
    bool has_target;
    bool changes_ids;            /* or names */
    struct bounds_index *bounds; /* of the source */
    const struct mappings *mappings;
    struct ide_record *record;
    struct model_mapping *mapping;       /* that it defines or uses, or NULL */
    enum section_id section;             /* in the target */
    LIST(const struct layout *) layouts; /* the target's own for that section */
    struct row row;
    size_t links;        /* that have crossed so far */
    const char *refusal; /* why the row cannot cross, once a pass has found that */

    const struct layout *translated_layout; /* the last one seen, and its flags and enumerations */
    enum field_id translated[MAX_COLUMNS];
    size_t translated_count;
};

typedef void row_pass(struct row_port *porting);

/* definitions.c. The first comes before flags are translated. */
row_pass take_mesh_flags, adapt_meshes, adapt_distances, keep_solid, adapt_hours, adapt_bounds, adapt_door,
    adapt_behaviour;

/* actors.c */
row_pass adapt_vehicle, adapt_ped;

/* placements.c. The first comes before flags are translated. */
row_pass prepare_rotation, adapt_placement;

/* volumes.c */
row_pass adapt_cull_box, adapt_zone, adapt_occluder;

/* translate.c: flags by name, and enumerations by meaning. */
row_pass translate_values;

/* new_ids.c: the ids and names that the mappings give. */
row_pass apply_mappings;

/* Whether some layout that the row could get has the field. */
static inline bool target_has_field(const struct row_port *porting, enum field_id field)
{
    FOR_EACH (const struct layout *, layout, porting->layouts)
        if (layout_find(layout, field) >= 0)
            return true;
    return false;
}

static inline struct place row_place(const struct row_port *porting)
{
    return place_of(porting->record, NO_FIELD);
}

#endif
