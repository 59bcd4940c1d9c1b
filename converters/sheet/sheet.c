#include "sheet/sheet.h"

#include "sheet/cells.h"
#include "text/outline.h"

enum { HEADER_SEARCH_LINES = 100, LONGEST_COLUMN_NAME = 63 };

/* Where Windows-1252 differs from latin-1: bytes 0x80 to 0x9F. */
static const uint16_t WINDOWS_1252[32] = {0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021,
                                          0x2C6,  0x2030, 0x160,  0x2039, 0x152,  0x8D,   0x17D,  0x8F,
                                          0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                          0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};

struct header {
    struct span rest; /* from its line on */
    uint32_t line;
    size_t known;
};

static struct span decode(struct map *map, struct span bytes, struct sheet *sheet)
{
    const enum encoding encoding = encoding_of(bytes);
    struct buffer decoded = {map->heap};

    if (encoding == ENCODING_UTF8)
        return without_bom(bytes);
    sheet->is_code_page = encoding == ENCODING_LATIN1;
    if (!sheet->is_code_page && !decode_text(&decoded, bytes, encoding))
        return bytes;
    bytes = without_bom(bytes);
    for (size_t i = 0; sheet->is_code_page && i < bytes.length; i++) {
        const unsigned byte = (unsigned char)bytes.start[i];
        utf8_add(&decoded, byte >= 0x80 && byte < 0xA0 ? WINDOWS_1252[byte - 0x80] : byte);
    }
    return without_bom((struct span){buffer_text(&decoded), decoded.size});
}

/* "Draw Distance" and "draw-distance" are draw_distance. */
static void plain_name(struct span cell, char name[LONGEST_COLUMN_NAME + 1])
{
    size_t length = 0;

    for (struct span word; span_next(&cell, " -\"\t\r\n", &word);) {
        if (length > 0 && length < LONGEST_COLUMN_NAME)
            name[length++] = '_';
        for (size_t i = 0; i < word.length && length < LONGEST_COLUMN_NAME; i++)
            name[length++] = lower(word.start[i]);
    }
    name[length] = '\0';
}

static size_t count_known(struct span line, char delimiter, bool (*is_known)(const char *column))
{
    const char delimiters[] = {delimiter, '\0'};
    char name[LONGEST_COLUMN_NAME + 1];
    size_t count = 0;

    for (struct span cell; line.length <= MAX_LINE_BYTES && span_next(&line, delimiters, &cell);) {
        plain_name(cell, name);
        count += is_known(name);
    }
    return count;
}

static struct header find_header(struct span text, bool (*is_known)(const char *column), struct sheet *sheet)
{
    char delimiters[] = ",;\t";
    struct header best = {text, 0, 0};
    struct span line;

    for (uint32_t number = 1; number <= HEADER_SEARCH_LINES && next_line(&text, &line); number++) {
        const struct span bare = {line.start + (line.start[0] == '"'), line.length - (line.start[0] == '"')};
        if (number == 1 && bare.length > strlen("sep=") &&
            span_is_name((struct span){bare.start, strlen("sep=")}, "sep=")) {
            delimiters[0] = bare.start[strlen("sep=")];
            delimiters[1] = '\0';
        }
        for (const char *delimiter = delimiters; *delimiter; delimiter++) {
            const size_t known = count_known(line, *delimiter, is_known);
            if (known <= best.known)
                continue;
            best = (struct header){span_between(line.start, span_end(text)), number, known};
            sheet->delimiter = *delimiter;
        }
    }
    return best;
}

static void take_columns(struct map *map, struct sheet *sheet)
{
    struct hash seen = {0};
    char name[LONGEST_COLUMN_NAME + 1];

    sheet->header = sheet->rows.items[0];
    for (size_t i = 0; i < sheet->header.cell_count; i++) {
        plain_name(span_of(sheet_cell(sheet, &sheet->header, (int)i)), name);
        const char *column = arena_string(map->heap, name);
        if (*column && *column != '_' && !hash_add(map->heap, &seen, column))
            report(map, C_BAD_CSV, sheet_place(sheet, &sheet->header, (int)i),
                   "the table has two columns named %s; remove one, or start its name with _", column);
        LIST_PUSH(map->heap, sheet->columns, column);
    }
}

static bool repeats_header(const struct sheet *sheet, const struct sheet_row *row)
{
    for (int i = 0; i < (int)sheet->columns.count; i++)
        if (strcmp(sheet_cell(sheet, row, i), sheet_cell(sheet, &sheet->header, i)) != 0)
            return false;
    return true;
}

static bool has_data(const struct sheet *sheet, const struct sheet_row *row)
{
    for (size_t i = 0; i < row->cell_count; i++)
        if (*sheet_cell(sheet, row, (int)i) && (i >= sheet->columns.count || sheet->columns.items[i][0] != '_'))
            return true;
    return false;
}

/* An unquoted decimal comma shifts the later cells, and shows only in the row's length. */
static bool cells_fit(struct map *map, const struct sheet *sheet, const struct sheet_row *row, size_t usual_count)
{
    size_t stray = 0;

    while (stray < row->cell_count &&
           (!*sheet_cell(sheet, row, (int)stray) || (stray < sheet->columns.count && *sheet->columns.items[stray])))
        stray++;
    if (stray == row->cell_count && row->cell_count <= usual_count)
        return true;
    report(
        map, C_BAD_CSV, sheet_place(sheet, row, stray < row->cell_count ? (int)stray : -1),
        "the row has a cell with no header above it; quote a cell that holds '%c', or name the column, starting with _",
        sheet->delimiter);
    return false;
}

static bool keep_data_rows(struct map *map, struct sheet *sheet)
{
    size_t shortest = SIZE_MAX;
    size_t kept = 0;
    bool is_sound = true;

    for (size_t i = 1; i < sheet->rows.count; i++)
        shortest = sheet->rows.items[i].cell_count < shortest ? sheet->rows.items[i].cell_count : shortest;
    /* Some programs end every row with one more delimiter. */
    const size_t usual_count = sheet->columns.count + (sheet->rows.count > 2 && shortest == sheet->columns.count + 1);
    for (size_t i = 1; i < sheet->rows.count; i++) {
        const struct sheet_row row = sheet->rows.items[i];
        if (repeats_header(sheet, &row) || !has_data(sheet, &row))
            continue;
        is_sound &= cells_fit(map, sheet, &row, usual_count);
        sheet->rows.items[kept++] = row;
    }
    sheet->rows.count = kept;
    return is_sound;
}

bool sheet_read(struct map *map, const char *name, struct span bytes, bool (*is_known)(const char *column),
                struct sheet *sheet)
{
    const size_t before = map->log->diagnostics.count;

    *sheet = (struct sheet){name, ','};
    const struct span text = decode(map, bytes, sheet);
    if (memchr(text.start, '\0', text.length)) {
        report(map, C_NOT_MAP_DATA, place_at(name, 0),
               "this is not a CSV table: it holds bytes that no text has; save it as CSV");
        return false;
    }
    const struct header header = find_header(text, is_known, sheet);
    if (header.known == 0) {
        report(map, C_BAD_CSV, place_at(name, 1),
               "this is not map data, or a table without its header: no line names columns such as id and model");
        return false;
    }
    if (!cells_parse(map, header.rest, header.line, sheet) || sheet->rows.count == 0)
        return false;
    take_columns(map, sheet);
    return keep_data_rows(map, sheet) && map->log->diagnostics.count == before;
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
    return column >= 0 && (size_t)column < row->cell_count ? sheet->cells.items[row->first_cell + (size_t)column] : "";
}

struct place sheet_place(const struct sheet *sheet, const struct sheet_row *row, int column)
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
