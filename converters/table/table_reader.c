/* Turns the rows of tables into raw records, and keeps those of a group together. */
#include "table/tables.h"
#include "table/typed_cells.h"

#include "support/numbers.h"

#include <stdlib.h>

/* A table with the columns that each part takes. */
struct table_input {
    const struct table *table;
    struct file *input;
    LIST(int) columns[PART_COUNT];
    enum column_use *uses; /* by column */
    const char *only_file; /* with a base: the rows of other files are left out */
};

struct located_row {
    const struct table_input *from;
    const struct sheet_row *row;
    double group, number;
    size_t order;
};

typedef LIST(struct located_row) row_list;

struct reader {
    struct importer *importer;
    datum_list data;
    bool has_warned_of_code_page;
};

static const char *cell_named(const struct located_row *located, const char *column)
{
    const struct sheet *sheet = &located->from->table->sheet;

    return sheet_cell(sheet, located->row, sheet_column(sheet, column));
}

static struct place place_of_cell(const struct located_row *located, const char *column)
{
    const struct sheet *sheet = &located->from->table->sheet;

    return sheet_place(sheet, located->row, sheet_column(sheet, column));
}

static struct place locate_cell(const struct raw_record *raw, const char *name)
{
    return place_of_cell(raw->context, name);
}

static void add_row(struct reader *reader, const struct located_row *located, enum part part)
{
    const struct table_input *source = located->from;
    const struct sheet *sheet = &source->table->sheet;
    struct map *map = reader->importer->map;
    bool is_sound = true;

    reader->data.count = 0;
    for (size_t i = 0; i < source->columns[part].count; i++) {
        const int column = source->columns[part].items[i];
        const char *cell = sheet_cell(sheet, located->row, column);
        LIST_PUSH(map->heap, reader->data,
                  ((struct datum){sheet->columns.items[column], *cell ? DATUM_CELL : DATUM_EMPTY, .text = cell}));
        if (*cell && sheet_has_types(sheet))
            is_sound &= take_typed_cell(map, sheet, located->row, column, source->uses[column], &reader->data.items[i]);
        if (sheet->is_code_page && !reader->has_warned_of_code_page && !is_ascii(span_of(cell))) {
            report(map, C_VALUE_SUSPICIOUS, sheet_place(sheet, located->row, column),
                   "the table is not Unicode, so '%s' was read as Windows-1252; save it as CSV UTF-8 if that is wrong",
                   cell);
            reader->has_warned_of_code_page = true;
        }
    }
    if (!is_sound && SECTIONS[source->table->section].shape == SHAPE_FLAT)
        return;
    const struct raw_record raw = {source->table->section,
                                   part,
                                   reader->data.items,
                                   reader->data.count,
                                   source->input,
                                   place_at(sheet->name, located->row->line),
                                   true,
                                   source->table->decimal_mark,
                                   locate_cell,
                                   located};
    importer_add(reader->importer, &raw);
}

static const char *file_cell(const struct located_row *located)
{
    const char *cell = cell_named(located, "file");

    return cell + (*cell == '\'');
}

/* The file, among those that the table names, that is the base: the one whose path agrees with it the farthest. */
static const char *find_base_file(const struct table_input *source, const char *base)
{
    const struct sheet *sheet = &source->table->sheet;
    const char *best = NULL;

    for (size_t i = 0; i < sheet->rows.count; i++) {
        const char *file = file_cell(&(struct located_row){source, &sheet->rows.items[i]});
        if (same_name(path_name(file), path_name(base)) &&
            (!best || (name_ends(base, file) && (!name_ends(base, best) || strlen(file) > strlen(best)))))
            best = file;
    }
    return best;
}

static bool line_fits_base(const struct located_row *located, const struct imported_file *base)
{
    const char *model = cell_named(located, "model");
    double line = 0;
    double x = 0;

    if (!parse_real(span_of(cell_named(located, "line")), &line))
        return true;
    const struct ide_record *old =
        line >= 1 && line <= (double)base->line_count ? base->old_by_line[(size_t)line] : NULL;
    if (!old || !old->layout || old->section != located->from->table->section)
        return false;
    return !*model || !record_has(old, F_MODEL) || same_name(model + (*model == '\''), record_text(old, F_MODEL)) ||
           (record_has(old, F_X) && parse_real(span_of(cell_named(located, "x")), &x) && x == record_number(old, F_X));
}

static void compare_with_base(const struct importer *importer, struct table_input *source)
{
    const struct sheet *sheet = &source->table->sheet;
    const char *base = importer->base->file->shown;
    struct located_row stranger = {source, NULL};
    size_t own = 0;
    size_t misfits = 0;

    source->only_file = find_base_file(source, base);
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const struct located_row located = {source, &sheet->rows.items[i]};
        const bool is_foreign =
            *file_cell(&located) && !(source->only_file && strcmp(file_cell(&located), source->only_file) == 0);
        stranger = is_foreign && !stranger.row ? located : stranger;
        own += !is_foreign;
        misfits += !is_foreign && !line_fits_base(&located, importer->base);
    }
    if (stranger.row && source->only_file)
        report(importer->map, C_WRONG_BASE, place_of_cell(&stranger, "file"),
               "%zu rows belong to other files than %s, and are left out", sheet->rows.count - own, base);
    else if (stranger.row)
        report(importer->map, C_WRONG_BASE, place_of_cell(&stranger, "file"),
               "the table came from %s, not from %s, whose rows it now replaces", file_cell(&stranger), base);
    if (misfits * 2 > own)
        report(importer->map, C_WRONG_BASE, place_at(sheet->name, 0),
               "%zu of its %zu rows do not match their lines in %s; did it come from another file?", misfits, own,
               base);
}

static const struct table_input *table_input_of(struct importer *importer, const struct table *table)
{
    struct map *map = importer->map;
    struct table_input *source = arena_zeroed(map->heap, sizeof *source);

    source->table = table;
    source->input = file_new(map, table->sheet.name, KIND_IDE);
    for (enum part part = PART_HEAD; part <= table->part; part++)
        FOR_EACH (const char *, column, table->sheet.columns)
            if (*column && table_column_is_of(map, table, column, part))
                LIST_PUSH(map->heap, source->columns[part], (int)column_at);
    source->uses = heap_zeroed(map->heap, table->sheet.columns.count, sizeof *source->uses);
    FOR_EACH (const char *, column, table->sheet.columns)
        source->uses[column_at] = column_use_of(map->game, table->section, column);
    if (importer->base)
        compare_with_base(importer, source);
    return source;
}

static bool read_count(struct map *map, const struct located_row *located, const char *column, double *count)
{
    const struct datum datum = {column, DATUM_CELL, .text = cell_named(located, column)};
    const struct raw_record raw = {.is_table = true, .decimal_mark = located->from->table->decimal_mark};

    if (!datum_as_number(&raw, &datum, NULL, count).why)
        return true;
    report(map, C_BAD_VALUE, place_of_cell(located, column),
           "%s is '%s': it must be a number, which keeps the rows of a group together and in order", column,
           datum.text);
    return false;
}

static int compare_reals(double a, double b)
{
    return (a > b) - (a < b);
}

static int in_group_order(const void *a, const void *b)
{
    const struct located_row *first = a;
    const struct located_row *second = b;
    int order = compare_reals(first->group, second->group);

    order = order ? order : (int)first->from->table->part - (int)second->from->table->part;
    order = order ? order : compare_reals(first->number, second->number);
    return order ? order : compare_reals((double)first->order, (double)second->order);
}

/* A path's own fields stand on each of its nodes' rows, and must agree. */
static void check_repeats(struct map *map, const struct located_row *first, const struct located_row *node)
{
    const struct table_input *source = node->from;
    const struct sheet *sheet = &source->table->sheet;

    FOR_EACH_ITEM (const int *, column, source->columns[PART_HEAD]) {
        const char *name = sheet->columns.items[*column];
        const char *own = sheet_cell(sheet, node->row, *column);
        const char *firsts = first->from == source ? sheet_cell(sheet, first->row, *column) : cell_named(first, name);
        if (strcmp(own, firsts) != 0)
            report(map, C_BAD_VALUE, sheet_place(sheet, node->row, *column),
                   "%s is '%s', but '%s' at line %u of the same group; change all 12 rows", name, own, firsts,
                   (unsigned)first->row->line);
    }
}

static void add_group(struct reader *reader, const struct located_row *first, const struct located_row *end)
{
    struct map *map = reader->importer->map;
    const enum part first_part = first->from->table->part;

    if (first_part > PART_NODE) {
        report(map, C_BAD_VALUE, place_of_cell(first, GROUP_COLUMN),
               "group is '%s', but no interior has that number; remove its other rows too",
               cell_named(first, GROUP_COLUMN));
        return;
    }
    add_row(reader, first, PART_HEAD);
    for (const struct located_row *located = first + (first_part == PART_HEAD); located < end; located++) {
        const enum part part = located->from->table->part;
        if (part == PART_NODE)
            check_repeats(map, first, located);
        if (part == PART_HEAD || (part == PART_NODE && located > first && located->number == located[-1].number))
            report(map, C_BAD_VALUE, place_of_cell(located, GROUP_COLUMN),
                   "line %u has the same group and number; give a copied group a number of its own",
                   (unsigned)located[-1].row->line);
        else
            add_row(reader, located, part);
    }
    importer_end_group(reader->importer);
}

static bool is_in_group_order(const row_list *rows)
{
    for (size_t i = 1; i < rows->count; i++)
        if (in_group_order(&rows->items[i - 1], &rows->items[i]) > 0)
            return false;
    return true;
}

static void add_groups(struct reader *reader, row_list *rows)
{
    if (!is_in_group_order(rows))
        qsort(rows->items, rows->count, sizeof *rows->items, in_group_order);
    for (size_t first = 0, end = 0; first < rows->count; first = end) {
        for (end = first + 1; end < rows->count && rows->items[end].group == rows->items[first].group;)
            end++;
        add_group(reader, &rows->items[first], &rows->items[end]);
    }
}

static void read_table(struct reader *reader, const struct table *table, row_list *grouped)
{
    struct map *map = reader->importer->map;
    const struct table_input *source = table_input_of(reader->importer, table);
    const bool is_flat = SECTIONS[table->section].shape == SHAPE_FLAT;

    for (size_t i = 0; i < table->sheet.rows.count; i++) {
        struct located_row located = {source, &table->sheet.rows.items[i], .order = grouped->count};
        if (source->only_file && *file_cell(&located) && strcmp(file_cell(&located), source->only_file) != 0)
            continue;
        if (is_flat)
            add_row(reader, &located, PART_HEAD);
        else if (read_count(map, &located, GROUP_COLUMN, &located.group) &&
                 (table->part == PART_HEAD || read_count(map, &located, PART_NAMES[table->part].one, &located.number)))
            LIST_PUSH(map->heap, *grouped, located);
    }
}

void tables_read_records(struct importer *importer, const table_list *tables)
{
    struct reader reader = {importer};

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        row_list grouped = {0};
        FOR_EACH (const struct table *, table, *tables) {
            importer->replaces[section] |= table->section == section;
            if (table->section == section)
                read_table(&reader, table, &grouped);
        }
        add_groups(&reader, &grouped);
        heap_release(importer->map->heap, grouped.items);
    }
}
