/* Finds the section that a table holds, from its name or its header. */
#include "table/tables.h"

enum { PER_KNOWN_COLUMN = 1000, FOR_ITS_NAME = 400, FOR_ITS_KIND = 100, FOR_THE_BASE = 150, FOR_THE_EXPORT = 150 };

bool is_export_name(const char *title)
{
    struct span rest = span_of(title);
    struct span word;

    span_next(&rest, ".", &word);
    for (enum kind kind = KIND_IDE; kind < KIND_COUNT; kind++)
        if (span_is_name(word, KIND_NAMES[kind]))
            return *rest.start == '.' && !strpbrk(rest.start, " (_-");
    return false;
}

bool is_table_column(const char *name)
{
    for (enum field_id field = F_ID; field < FIELD_COUNT; field++)
        if (strcmp(FIELDS[field].name, name) == 0)
            return true;
    return name_in(name, "file line key angle_x angle_y angle_z " GROUP_COLUMN);
}

bool table_column_is_of(const struct map *map, const struct table *table, const char *column, enum part part)
{
    /* In a path's table, `line` is the group's and `extra` the node's. */
    if (table->part == PART_NODE && strcmp(column, part == PART_HEAD ? "extra" : "line") == 0)
        return false;
    return *column != '_' && (is_record_key(column, table->section, part) ||
                              section_field(table->section, 1U << map->game, part, column) != NO_FIELD);
}

static bool table_has_column(const struct map *map, const struct table *table, const char *column)
{
    if (SECTIONS[table->section].shape != SHAPE_FLAT &&
        (name_in(column, "file " GROUP_COLUMN) ||
         (table->part != PART_HEAD && strcmp(column, PART_NAMES[table->part].one) == 0)))
        return true;
    return table_column_is_of(map, table, column, table->part) ||
           (table->part == PART_NODE && table_column_is_of(map, table, column, PART_HEAD));
}

static bool name_has_word(const char *title, const char *word)
{
    struct span rest = span_of(title);

    for (struct span piece; span_next(&rest, " ._-()", &piece);)
        if (span_is_name(piece, word))
            return true;
    return false;
}

/* How many fields the nearest layout has that the table lacks. */
static long absent_fields(const struct map *map, const struct table *table)
{
    const struct layout_list *layouts = SECTIONS[table->section].layouts;
    long fewest = MAX_COLUMNS;

    FOR_EACH_ITEM (const struct layout *, layout, *layouts) {
        long absent = 0;
        if (!game_in(map->game, layout->games) || layout->part != table->part)
            continue;
        for (size_t i = 0; i + layout->optional < layout->count; i++) {
            const struct field *field = &FIELDS[column_field(layout->columns[i])];
            absent +=
                !field->hidden && field->fallback != FALLBACK_NEUTRAL && sheet_column(&table->sheet, field->name) < 0;
        }
        fewest = absent < fewest ? absent : fewest;
    }
    return fewest;
}

static long score(const struct importer *importer, const struct table *table, const char *exported)
{
    const struct section *section = &SECTIONS[table->section];
    const char *name = table->sheet.title;
    const bool is_named = name_has_word(name, section->name) &&
                          (table->part < PART_ENTITY || name_has_word(name, PART_NAMES[table->part].many));
    long points = (is_named ? FOR_ITS_NAME : 0) + (name_has_word(name, KIND_NAMES[section->kind]) ? FOR_ITS_KIND : 0) -
                  absent_fields(importer->map, table);

    if (importer->base && importer->base->file->records[table->section].count > 0)
        points += FOR_THE_BASE;
    if (exported && name_in(table_name(importer->map->heap, table), exported))
        points += FOR_THE_EXPORT;
    FOR_EACH (const char *, column, table->sheet.columns)
        points += table_has_column(importer->map, table, column) ? PER_KNOWN_COLUMN : 0;
    return points;
}

static void find_section(const struct importer *importer, struct table *table, const char *exported)
{
    struct map *map = importer->map;
    const char *wanted = importer->base ? importer->import->session->options.section : NULL;
    const enum section_id only = wanted ? map_section_named(map, wanted) : NO_SECTION;
    struct table trial = *table;
    long best = -PER_KNOWN_COLUMN;

    for (trial.section = S_OBJS; trial.section < SECTION_COUNT; trial.section++) {
        for (trial.part = SECTIONS[trial.section].shape == SHAPE_PATH ? PART_NODE : PART_HEAD;
             trial.part <= PART_PORTAL; trial.part++) {
            const long points = section_layout(trial.section, map->game, trial.part)
                                    ? score(importer, &trial, exported) + (trial.section == only ? FOR_ITS_NAME : 0)
                                    : best;
            if (points > best)
                *table = trial;
            best = points > best ? points : best;
        }
    }
}

static bool is_unknown_column(const struct map *map, const struct table *table, const char *column)
{
    return *column && *column != '_' && !table_has_column(map, table, column);
}

static size_t report_unknown_columns(struct map *map, const struct table *table)
{
    size_t count = 0;

    FOR_EACH (const char *, column, table->sheet.columns) {
        if (!is_unknown_column(map, table, column))
            continue;
        if (count++ < MOST_UNKNOWN_FIELDS)
            report(map, C_UNKNOWN_FIELD, sheet_place(&table->sheet, &table->sheet.header, (int)column_at),
                   "%s of %s has no field %s%s", SECTIONS[table->section].name, GAMES[map->game].name, column,
                   field_suggestion(map, table->section, table->part, column));
    }
    return count;
}

static bool holds_numbers(const struct map *map, const struct table *table, const char *column)
{
    const enum field_id field = section_field(table->section, 1U << map->game, table->part, column);

    return field == NO_FIELD ? name_starts(column, "angle_")
                             : !type_is_text(FIELDS[field].type) && FIELDS[field].type != TYPE_LINK;
}

/* 1,234 is a decimal or a thousand, and only the table's other cells can tell. */
static char find_decimal_mark(const struct map *map, const struct table *table)
{
    const struct sheet *sheet = &table->sheet;
    LIST(int) columns = {0};
    size_t points = 0;
    size_t commas = 0;

    FOR_EACH (const char *, column, sheet->columns)
        if (holds_numbers(map, table, column))
            LIST_PUSH(map->heap, columns, (int)column_at);
    FOR_EACH_ITEM (const struct sheet_row *, row, sheet->rows) {
        FOR_EACH_ITEM (const int *, column, columns) {
            if (sheet_cell_type(sheet, row, *column) != CELL_TEXT)
                continue;
            const char mark = cell_decimal_mark(sheet_cell(sheet, row, *column));
            points += mark == '.';
            commas += mark == ',';
        }
    }
    if (points + commas == 0)
        return (char)(sheet->delimiter == ';' ? ',' : 0);
    return (char)(points > 0 && commas > 0 ? '?' : points > 0 ? '.' : ',');
}

struct table *table_identify(const struct importer *importer, const struct sheet *sheet, const char *exported)
{
    struct table *table = arena_zeroed(importer->map->heap, sizeof *table);

    table->sheet = *sheet;
    find_section(importer, table, exported);
    return table;
}

const char *table_unknown_column(const struct map *map, const struct table *table)
{
    FOR_EACH (const char *, column, table->sheet.columns)
        if (is_unknown_column(map, table, column))
            return column;
    return NULL;
}

bool table_accept(const struct importer *importer, struct table *table)
{
    struct map *map = importer->map;

    if (report_unknown_columns(map, table) > 0)
        return false;
    table->decimal_mark = find_decimal_mark(map, table);
    if (importer->base && importer->base->file->kind != SECTIONS[table->section].kind) {
        report(map, C_USAGE, place_at(table->sheet.name, 0),
               "the table holds %s rows, which %s cannot have; name the file that it came from",
               SECTIONS[table->section].name, importer->base->file->shown);
        return false;
    }
    return true;
}
