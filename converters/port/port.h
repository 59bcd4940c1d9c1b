/*
 * A port is passes over the map, then one projection of each record into a layout of the target. The projection
 * reports whatever no pass has consumed, so a forgotten case is a reported loss and never a silent one.
 */
#ifndef IDE_PORT_H
#define IDE_PORT_H

#include "assets/bounds.h"
#include "edit/nearest.h"
#include "load/session.h"
#include "map/capacity.h"
#include "map/models.h"

/* A model that the map defines or uses, before and after the port. */
struct model_mapping {
    const struct model *model; /* NULL if neither the map nor its context defines it */
    const struct ide_record *first_use;
    int64_t old_id, new_id; /* NO_ID in IV */
    const char *name;       /* NULL if nothing names it */
    const char *new_name;
    bool is_own;     /* the map defines it */
    bool has_id;     /* new_id is final */
    bool is_mapped;  /* the id table or the target gave it its id */
    bool is_missing; /* the target lacks it */

    bool is_solid;                 /* some placement of it needs collision */
    bool is_lod;                   /* some placement of it is another's LOD */
    bool has_moved;                /* to its partner's file */
    struct model_mapping *partner; /* of a LOD: the model that it stands in for, going by names */
};

struct port {
    struct session *session;
    const struct options *options;
    struct limits limits; /* of the target */
    struct map *map;
    struct map *context, *target; /* either may be NULL */
    struct bounds_index bounds;
    enum game from, to;
    bool is_whole_mod; /* the result must load as it is */
    bool changes_game;
    bool changes_ids;
    bool changes_files; /* an edit has added, removed or rearranged some */
    struct models models;
    struct models target_models;
    LIST(struct model_mapping *) mappings; /* the map's own first, in load order */
    struct hash by_id, by_name;
    record_list linked;      /* the placements that have a LOD, or an index that points nowhere */
    struct hash first_child; /* of each placement that is a LOD, by its address */
    size_t rows_before[SECTION_COUNT];
    size_t rows_dropped[SECTION_COUNT];
    size_t links;
    size_t first_diagnostic;
    const char *id_table;       /* the path of the one that was read */
    const char *merged_physics; /* the path of an object.dat that holds the target's rows */
};

/* A record on its way to the target. */
struct row_port {
    struct port *port;
    struct ide_record *record;
    struct model_mapping *mapping;       /* that it defines or uses, or NULL */
    enum section_id section;             /* in the target */
    LIST(const struct layout *) layouts; /* the target's own for that section */
    struct row row;
    const char *refusal; /* why the row cannot cross, once a pass has found that */

    const struct layout *translated_layout; /* the last one seen, and its flags and enumerations */
    enum field_id translated[MAX_COLUMNS];
    size_t translated_count;
};

/* port.c: as ide_port() and ide_port_mod(), for a map that is ready. */
void port_map(struct session *session, enum game to, bool is_whole_mod);

/* model_mappings.c */
void mappings_collect(struct port *port);
struct model_mapping *mapping_of(const struct port *port, const struct ide_record *record);
void mappings_apply(struct row_port *porting);
void report_name_clashes(struct port *port);

/* ids.c */
void ids_assign(struct port *port);

/* id_table.c */
void id_table_read(struct port *port, const char *path);
void id_table_attach(struct port *port);

/* lods_to_indices.c: before ids change. */
void link_lods_by_name(struct port *port);

/* lods_to_names.c */
void find_lod_roles(struct port *port);       /* from links, while streams are still apart */
void find_named_partners(struct port *port);  /* from names, by the source's rule */
void express_lods_by_name(struct port *port); /* once ids and names are final */

/* The passes over one row, in definitions.c, placements.c and volumes.c. */
void adapt_distances(struct row_port *porting);
void adapt_hours(struct row_port *porting);
void adapt_bounds(struct row_port *porting);
void adapt_vehicle(struct row_port *porting);
void release_tilt(struct row_port *porting); /* before flags are translated */
void adapt_placement(struct row_port *porting);
void adapt_cull_box(struct row_port *porting);
void adapt_zone(struct row_port *porting);

/* translate.c: flags by name, and enumerations by meaning. */
void translate_values(struct row_port *porting);

/* projection.c */
void project_records(struct port *port);

/* Whether some layout that the row could get has the field. */
bool target_has_field(const struct row_port *porting, enum field_id field);

/* files.c */
void fold_streams(struct port *port);
void arrange_files(struct port *port);

/* load_list.c */
void load_list_attach(struct session *session);

/* physics.c */
void merge_physics(struct port *port);

/* summary.c */
void summarise(struct port *port, const struct store_use use[STORE_COUNT]);

static inline const char *source_name(const struct port *port)
{
    return GAMES[port->from].name;
}

static inline const char *target_name(const struct port *port)
{
    return GAMES[port->to].name;
}

static inline struct place row_place(const struct row_port *porting)
{
    return place_of(porting->record, NO_FIELD);
}

/* Adds a finished text to the output folder. `read_from` is the input that it repeats, or NULL. */
void add_extra_text(struct session *session, const char *name, struct buffer *text, const char *read_from);

#endif
