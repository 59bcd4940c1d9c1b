/* The table that --ids names: an ids.csv with new ids and names. */
#ifndef IDE_ID_TABLE_H
#define IDE_ID_TABLE_H

#include "io/io.h"
#include "map/mappings.h"
#include "port/target.h"

struct id_row {
    int64_t old_id, new_id;
    const char *model, *new_model, *txd, *new_txd; /* empty where the cell is */
    struct place place;
};

struct id_table {
    const char *path; /* NULL if the option names no table */
    LIST(struct id_row) rows;
};

/* `path` is the value of the option, or NULL. */
struct id_table id_table_read(struct map *map, const struct io *io, const char *path);

/* The model that the row is about, or NULL. */
const struct model *model_of_row(const struct models *models, const struct id_row *row);

/* Whether the row names one of the target's models, and not just a name that clashes with one. */
bool row_takes_target_model(const struct id_row *row, const struct target *target);

void id_table_apply(struct map *map, const struct id_table *table, const struct target *target,
                    struct mappings *mappings);

#endif
