/* Decides which of a workbook's sheets give rows. People rename and copy the exported ones, and add their own. */
#include "table/tables.h"

/* A sheet with fewer known columns is not meant as a table. */
enum { LEAST_KNOWN_COLUMNS = 2 };

/* How surely an export made a sheet. It gives each a column `file`. */
enum likeness { LIKE_NONE, LIKE_BY_NAME, LIKE_BY_COLUMNS, LIKE_BY_BOTH };

static bool has_file_column(const struct sheet *sheet)
{
    return sheet_column(sheet, "file") >= 0;
}

static enum likeness likeness_of(const struct table *table)
{
    if (has_file_column(&table->sheet))
        return is_export_name(table->sheet.title) ? LIKE_BY_BOTH : LIKE_BY_COLUMNS;
    return is_export_name(table->sheet.title) ? LIKE_BY_NAME : LIKE_NONE;
}

/* In an export, a sheet of the user's own is nothing to warn of. */
static void ignore(struct map *map, const struct sheet *sheet, const char *exported, const char *why)
{
    report(map, exported ? C_SHEET_IGNORED : C_TABLE_IGNORED, place_at(sheet->name, 0),
           "this sheet is not read, because %s; start its name with _ if it is your own", why);
}

/* NULL if the sheet is plainly no table. */
static struct table *identify(const struct importer *importer, struct sheet *sheet, const char *exported)
{
    const bool is_named = is_export_name(sheet->title);

    if (sheet->title[0] == '_' || (sheet->rows.count == 0 && !is_named))
        return NULL;
    if (sheet_seek_header(sheet, is_table_column) >= (is_named ? 1U : LEAST_KNOWN_COLUMNS)) {
        sheet_take_header(sheet);
        return table_identify(importer, sheet, has_file_column(sheet) ? exported : NULL);
    }
    if (is_named)
        report(importer->map, C_BAD_WORKBOOK, place_at(sheet->name, 1),
               "the sheet has lost its header; restore it, or delete the sheet to leave its section as it was");
    else
        ignore(importer->map, sheet, exported, "no row names columns such as id and model");
    return NULL;
}

static bool was_exported(const struct importer *importer, const struct table *table, const char *exported)
{
    if (*exported)
        return name_in(table_name(importer->map->heap, table), exported) || name_in(table->sheet.title, exported);
    /* A workbook of release 1.1.0 does not list its tables. */
    FOR_EACH (const struct imported_file *, imported, importer->files)
        if (imported->file->records[table->section].count > 0)
            return true;
    return likeness_of(table) != LIKE_NONE;
}

/* Spreadsheets name a copy by adding to the name, as in "Models (2)" and "Copy of Models". */
static bool is_named_after(const struct table *copy, const struct table *original)
{
    return strcmp(copy->sheet.title, original->sheet.title) != 0 && strstr(copy->sheet.title, original->sheet.title);
}

static bool is_better(const struct table *table, const struct table *other)
{
    if (likeness_of(table) != likeness_of(other))
        return likeness_of(table) > likeness_of(other);
    if (is_named_after(table, other) || is_named_after(other, table))
        return is_named_after(other, table);
    return table->sheet.number < other->sheet.number;
}

/* The sheet that stands for the table's section. */
static const struct table *best_of_kind(const struct table *table, const table_list *tables)
{
    const struct table *best = NULL;

    FOR_EACH (const struct table *, other, *tables)
        if (other->section == table->section && other->part == table->part && (!best || is_better(other, best)))
            best = other;
    return best;
}

/* Why no sheet of an export could be this one, or NULL. */
static const char *why_foreign(const struct importer *importer, const struct table *table, const char *exported)
{
    struct heap *heap = importer->map->heap;
    const char *unknown = likeness_of(table) == LIKE_NONE ? table_unknown_column(importer->map, table) : NULL;

    if (!was_exported(importer, table, exported))
        return "the export did not make it";
    return unknown ? arena_format(heap, "%s has no field %s", SECTIONS[table->section].name, unknown) : NULL;
}

/* In a workbook that was made from nothing, several sheets may hold one section. */
static bool gives_way(struct map *map, const struct table *table, const struct table *best, const char *exported)
{
    if (best == table || (!exported && (is_export_name(table->sheet.title) || !is_export_name(best->sheet.title))))
        return false;
    if (exported && likeness_of(table) == likeness_of(best) && !is_named_after(table, best))
        report(map, C_TABLE_IGNORED, place_at(table->sheet.name, 0),
               "this sheet is not read, because %s holds such rows and seems the older; start the name of the one "
               "that is your own with _",
               best->sheet.title);
    else
        ignore(map, &table->sheet, exported,
               arena_format(map->heap, "the sheet %s holds such rows", best->sheet.title));
    return true;
}

table_list choose_sheets(const struct importer *importer, const sheet_list *sheets, const char *exported)
{
    struct map *map = importer->map;
    table_list found = {0};
    table_list chosen = {0};

    FOR_EACH (struct sheet *, sheet, *sheets) {
        struct table *table = identify(importer, sheet, exported);
        const char *why = table && exported ? why_foreign(importer, table, exported) : NULL;
        if (why)
            ignore(map, sheet, exported, why);
        else if (table)
            LIST_PUSH(map->heap, found, table);
    }
    FOR_EACH (struct table *, table, found)
        if (!gives_way(map, table, best_of_kind(table, &found), exported))
            LIST_PUSH(map->heap, chosen, table);
    return chosen;
}
