#include "text/grid.h"

enum { LETTERS = 26 };

void sheet_add_cell(struct sheet *sheet, uint32_t line, struct cell_tag tag, const char *text)
{
    if (sheet->rows.count == 0 || sheet->rows.items[sheet->rows.count - 1].line != line)
        LIST_PUSH(sheet->heap, sheet->rows, ((struct sheet_row){line, .first_cell = sheet->cells.count}));
    sheet->rows.items[sheet->rows.count - 1].cell_count++;
    LIST_PUSH(sheet->heap, sheet->cells, text);
    LIST_PUSH(sheet->heap, sheet->tags, tag);
}

const char *sheet_literal(struct heap *heap, struct span text)
{
    const char *copy = arena_copy(heap, text.start, text.length);

    return *copy == '\0' || *copy == '\'' ? arena_format(heap, "'%s", copy) : copy;
}

void sheet_plain_name(struct span cell, char name[LONGEST_COLUMN_NAME + 1])
{
    size_t length = 0;

    cell = without_spaces(cell);
    for (struct span word; span_next(&cell, " -\"\t\r\n", &word);) {
        if (length > 0 && length < LONGEST_COLUMN_NAME)
            name[length++] = '_';
        for (size_t i = 0; i < word.length && length < LONGEST_COLUMN_NAME; i++)
            name[length++] = lower(word.start[i]);
    }
    name[length] = '\0';
}

/* The column of the row's index-th stored cell. */
static size_t column_of(const struct sheet *sheet, const struct sheet_row *row, size_t index)
{
    return sheet_has_types(sheet) ? sheet->tags.items[row->first_cell + index].column : index;
}

static const char *cell_at(const struct sheet *sheet, const struct sheet_row *row, size_t index)
{
    return sheet->cells.items[row->first_cell + index];
}

/* The opposite of column_of(), or the row's cell_count if it has no such cell. */
static inline size_t index_of(const struct sheet *sheet, const struct sheet_row *row, int column)
{
    if (column < 0)
        return row->cell_count;
    if ((size_t)column < row->cell_count && column_of(sheet, row, (size_t)column) == (size_t)column)
        return (size_t)column;
    size_t end = (size_t)column < row->cell_count ? (size_t)column + 1 : row->cell_count;
    while (end > 0 && column_of(sheet, row, end - 1) > (size_t)column)
        end--;
    return end > 0 && column_of(sheet, row, end - 1) == (size_t)column ? end - 1 : row->cell_count;
}

size_t sheet_seek_header(struct sheet *sheet, bool (*is_known)(const char *column))
{
    char name[LONGEST_COLUMN_NAME + 1];
    size_t best = 0;
    size_t most = 0;

    for (size_t number = 0; number < sheet->rows.count && number < HEADER_SEARCH_ROWS; number++) {
        const struct sheet_row *row = &sheet->rows.items[number];
        size_t known = 0;
        for (size_t i = 0; i < row->cell_count && column_of(sheet, row, i) < MAX_NAMED_COLUMNS; i++) {
            sheet_plain_name(span_of(cell_at(sheet, row, i)), name);
            known += is_known(name);
        }
        best = known > most ? number : best;
        most = known > most ? known : most;
    }
    sheet->rows.count -= best;
    if (best > 0)
        memmove(sheet->rows.items, sheet->rows.items + best, sheet->rows.count * sizeof *sheet->rows.items);
    return most;
}

void sheet_take_header(struct sheet *sheet)
{
    char name[LONGEST_COLUMN_NAME + 1];

    sheet->header = sheet->rows.items[0];
    for (size_t i = 0; i < sheet->header.cell_count; i++) {
        const size_t column = column_of(sheet, &sheet->header, i);
        if (sheet_has_types(sheet) && column >= MAX_NAMED_COLUMNS)
            break;
        while (sheet->columns.count < column)
            LIST_PUSH(sheet->heap, sheet->columns, "");
        sheet_plain_name(span_of(cell_at(sheet, &sheet->header, i)), name);
        LIST_PUSH(sheet->heap, sheet->columns, arena_string(sheet->heap, name));
    }
}

static bool columns_are_unique(struct map *map, const struct sheet *sheet)
{
    struct hash seen = {0};
    bool are_unique = true;

    FOR_EACH (const char *, column, sheet->columns) {
        if (!*column || *column == '_' || hash_add(map->heap, &seen, column))
            continue;
        report(map, sheet_has_types(sheet) ? C_BAD_WORKBOOK : C_BAD_CSV,
               sheet_place(sheet, &sheet->header, (int)column_at),
               "the table has two columns named %s; remove one, or start its name with _", column);
        are_unique = false;
    }
    return are_unique;
}

static bool repeats_header(const struct sheet *sheet, const struct sheet_row *row)
{
    const struct sheet_row *header = &sheet->header;

    for (size_t i = 0; i < header->cell_count; i++)
        if (strcmp(sheet_cell(sheet, row, (int)column_of(sheet, header, i)), cell_at(sheet, header, i)) != 0)
            return false;
    return true;
}

static const char *column_name(const struct sheet *sheet, size_t column)
{
    return column < sheet->columns.count ? sheet->columns.items[column] : "";
}

static bool is_filled(const char *cell)
{
    return without_spaces(span_of(cell)).length > 0;
}

/* In CSV a cell without a header counts, since it may have been shifted there. */
static bool has_data(const struct sheet *sheet, const struct sheet_row *row)
{
    for (size_t i = 0; i < row->cell_count; i++) {
        const char *name = column_name(sheet, column_of(sheet, row, i));
        if (*name != '_' && (*name || !sheet_has_types(sheet)) && is_filled(cell_at(sheet, row, i)))
            return true;
    }
    return false;
}

/* The column of the first filled cell that has no header, or -1. */
static int stray_cell(const struct sheet *sheet, const struct sheet_row *row)
{
    for (size_t i = 0; i < row->cell_count; i++)
        if (!*column_name(sheet, column_of(sheet, row, i)) && is_filled(cell_at(sheet, row, i)))
            return (int)column_of(sheet, row, i);
    return -1;
}

/* An unquoted decimal comma shifts the later cells, and shows only in the row's length. */
static bool cells_fit(struct map *map, const struct sheet *sheet, const struct sheet_row *row, size_t usual_count)
{
    const int stray = stray_cell(sheet, row);

    if (stray < 0 && row->cell_count <= usual_count)
        return true;
    report(
        map, C_BAD_CSV, sheet_place(sheet, row, stray),
        "the row has a cell with no header above it; quote a cell that holds '%c', or name the column, starting with _",
        sheet->delimiter);
    return false;
}

static void warn_of_stray_cells(struct map *map, const struct sheet *sheet)
{
    for (size_t i = 1; i < sheet->rows.count; i++) {
        const int stray = stray_cell(sheet, &sheet->rows.items[i]);
        if (stray < 0)
            continue;
        report(map, C_CELL_IGNORED, sheet_place(sheet, &sheet->rows.items[i], stray),
               "cells with no header above them are not read; name the column, starting with _ if it is your own");
        return;
    }
}

bool sheet_take_rows(struct map *map, struct sheet *sheet)
{
    size_t shortest = SIZE_MAX;
    size_t kept = 0;
    bool is_sound = columns_are_unique(map, sheet);

    if (sheet_has_types(sheet))
        warn_of_stray_cells(map, sheet);
    for (size_t i = 1; i < sheet->rows.count; i++)
        shortest = sheet->rows.items[i].cell_count < shortest ? sheet->rows.items[i].cell_count : shortest;
    /* Some programs end every row with one more delimiter. */
    const size_t usual_count = sheet->columns.count + (sheet->rows.count > 2 && shortest == sheet->columns.count + 1);
    for (size_t i = 1; i < sheet->rows.count; i++) {
        const struct sheet_row row = sheet->rows.items[i];
        if (repeats_header(sheet, &row) || !has_data(sheet, &row))
            continue;
        is_sound &= sheet_has_types(sheet) || cells_fit(map, sheet, &row, usual_count);
        sheet->rows.items[kept++] = row;
    }
    sheet->rows.count = kept;
    return is_sound;
}

int sheet_column(const struct sheet *sheet, const char *name)
{
    for (size_t i = 0; i < sheet->columns.count; i++)
        if (strcmp(sheet->columns.items[i], name) == 0)
            return (int)i;
    return -1;
}

const char *sheet_cell(const struct sheet *sheet, const struct sheet_row *row, int column)
{
    const size_t index = index_of(sheet, row, column);

    return index < row->cell_count ? cell_at(sheet, row, index) : "";
}

enum cell_type sheet_cell_type(const struct sheet *sheet, const struct sheet_row *row, int column)
{
    const size_t index = sheet_has_types(sheet) ? index_of(sheet, row, column) : row->cell_count;

    return index < row->cell_count ? sheet->tags.items[row->first_cell + index].type : CELL_TEXT;
}

static struct place place_in_line(const struct sheet *sheet, const struct sheet_row *row, int column)
{
    struct place place = {sheet->name, row->line, .row = row->text};
    bool is_quoted = false;
    int current = 0;

    for (const char *at = place.row.start; at < span_end(place.row) && !strchr("\r\n", *at); at++) {
        is_quoted ^= *at == '"';
        if (*at == sheet->delimiter && !is_quoted)
            current++;
        else if (current == column)
            place.mark = span_between(place.mark.start ? place.mark.start : at, at + 1);
    }
    return place;
}

struct place sheet_place(const struct sheet *sheet, const struct sheet_row *row, int column)
{
    struct place place = place_at(sheet->name, row->line);
    char letters[COLUMN_LETTERS_SIZE];

    if (!sheet_has_types(sheet))
        return place_in_line(sheet, row, column);
    if (column < 0)
        return place;
    place.row = span_of(arena_format(sheet->heap, "%s!%s%u", sheet->title, column_letters((unsigned)column, letters),
                                     (unsigned)row->line));
    place.mark = span_between(place.row.start + strlen(sheet->title) + 1, span_end(place.row));
    return place;
}

const char *column_letters(unsigned column, char letters[COLUMN_LETTERS_SIZE])
{
    char *at = letters + COLUMN_LETTERS_SIZE - 1;

    *at = '\0';
    for (column++; column > 0 && at > letters; column = (column - 1) / LETTERS)
        *--at = (char)('A' + (column - 1) % LETTERS);
    return at;
}
