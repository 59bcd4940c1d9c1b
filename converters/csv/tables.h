/* CSV: one table for each section, and for each part of an interior. */
#ifndef IDE_TABLES_H
#define IDE_TABLES_H

#include "exchange/export.h"
#include "exchange/importer.h"
#include "load/format.h"
#include "sheet/sheet.h"

#define GROUP_COLUMN "group"

/* A table to write, or one that has been read. A path's table is that of its nodes. */
struct table {
    enum section_id section;
    enum part part;
    const struct export *export;
    struct sheet sheet;
    char decimal_mark;
};

typedef LIST(struct table *) table_list;

/* The tables that the export needs, as files to write. */
output_list csv_plan(const struct export *export);

/* An output_writer whose subject is a struct table. */
void csv_write_table(struct map *map, const void *subject, struct buffer *out);

/* Whether an export gives such names. A copy such as "ipl.inst (2).csv" beside it would double every row. */
bool is_export_table(const char *path);

/* Reads a table and finds its section. NULL if it is left out, or after an error. */
struct table *csv_open(struct importer *importer, const struct document *document);

/* Adds, from the sources, those tables of the interiors that are missing beside others. Before importer_start(). */
void csv_complete(struct importer *importer, table_list *tables);

void csv_read_records(struct importer *importer, const table_list *tables);

/* Whether a column belongs to this part of the table's section. */
bool table_column_is_of(const struct map *map, const struct table *table, const char *column, enum part part);

#endif
