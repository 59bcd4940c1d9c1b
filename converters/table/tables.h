/* The tables of CSV and of workbooks: one for each section, and for each part of an interior. */
#ifndef IDE_TABLE_TABLES_H
#define IDE_TABLE_TABLES_H

#include "records/export.h"
#include "records/importer.h"
#include "text/grid.h"

#define GROUP_COLUMN "group"

enum { MAX_TABLE_COLUMNS = 128 };

/* A table to write, or one that has been read. A path's table is that of its nodes. */
struct table {
    enum section_id section;
    enum part part;
    const struct export *export;
    struct sheet sheet;
    char decimal_mark;
};

typedef LIST(struct table *) table_list;

/* Writing: table_cells.c */

enum value_form {
    FORM_INTEGER,
    FORM_REAL,
    FORM_WORDS, /* of our own, which no spreadsheet takes for anything else */
    FORM_TEXT
};

struct table_cell {
    enum value_form form;
    double number;
    const char *text; /* lasts until the next cell */
};

struct heading {
    const char *name;
    const char *doc;
};

/* Takes a table as it is walked. Empty cells are left out. */
struct table_sink {
    void (*header)(void *context, const struct heading *headings, size_t count, bool has_non_ascii);
    void (*cell)(void *context, size_t column, const struct table_cell *cell);
    void (*end_row)(void *context); /* of the header too */
};

/* The tables that the export needs. */
table_list tables_of(const struct export *export);

/* Such as ipl.inst or ide.mlo.rooms. */
const char *table_name(struct heap *heap, const struct table *table);

void table_walk(const struct table *table, const struct table_sink *sink, void *context);

/* Reading: table_import.c */

typedef bool table_parser(struct map *map, const struct document *document, struct sheet *sheet);

/* The importer of the tables that came without a source. */
struct importer *tables_loose_importer(struct import *import, const char *name);

/* Gives the importer a file with one table, to be parsed once the game is known. */
void tables_add_document(struct importer *importer, const struct document *document, table_parser *parse);

/*
 * Gives it the sheets of a workbook, of which some may be no tables. If that is an export, `exported` has the names of
 * its tables with spaces between, or is empty if it does not tell them. Otherwise it is NULL.
 */
typedef LIST(struct sheet *) sheet_list;
void tables_add_workbook(struct importer *importer, const char *name, sheet_list sheets, const char *exported);

/* sheet_choice.c: the tables among those sheets. It reports the others. */
table_list choose_sheets(const struct importer *importer, const sheet_list *sheets, const char *exported);

/* table_finder.c: whether an export gives such names. A copy such as "ipl.inst (2)" would double every row. */
bool is_export_name(const char *title);

/* Whether any table has a column of this name. */
bool is_table_column(const char *name);

/* Finds the section of a sheet that has its header. Of two that fit alike, one among `exported` wins, which may be
 * NULL. */
struct table *table_identify(const struct importer *importer, const struct sheet *sheet, const char *exported);

/* The first column that the table's section lacks, or NULL. */
const char *table_unknown_column(const struct map *map, const struct table *table);

/* Makes sure that the table can be read, and learns its decimal mark. False after an error. */
bool table_accept(const struct importer *importer, struct table *table);

/* Whether a column belongs to this part of the table's section. */
bool table_column_is_of(const struct map *map, const struct table *table, const char *column, enum part part);

/* table_reader.c */
void tables_read_records(struct importer *importer, const table_list *tables);

#endif
