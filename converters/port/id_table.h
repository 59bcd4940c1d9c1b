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

void id_table_apply(struct map *map, const struct id_table *table, const struct target *target,
                    struct mappings *mappings);

#endif
