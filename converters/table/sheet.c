#include "table/sheet.h"

#include "table/cells.h"
#include "text/outline.h"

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

static size_t count_known(struct span line, char delimiter, bool (*is_known)(const char *column))
{
    const char delimiters[] = {delimiter, '\0'};
    char name[LONGEST_COLUMN_NAME + 1];
    size_t count = 0;

    for (struct span cell; line.length <= MAX_LINE_BYTES && span_next(&line, delimiters, &cell);) {
        sheet_plain_name(cell, name);
        count += is_known(name);
    }
    return count;
}

static struct header find_header(struct span text, bool (*is_known)(const char *column), struct sheet *sheet)
{
    char delimiters[] = ",;\t";
    struct header best = {text, 0, 0};
    struct span line;

    for (uint32_t number = 1; number <= HEADER_SEARCH_ROWS && next_line(&text, &line); number++) {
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

bool sheet_read(struct map *map, const char *name, struct span bytes, bool (*is_known)(const char *column),
                struct sheet *sheet)
{
    *sheet = (struct sheet){name, ',', .title = path_name(name), .heap = map->heap};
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
    sheet_take_header(sheet);
    return sheet_take_rows(map, sheet);
}
