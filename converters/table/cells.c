#include "table/cells.h"

#include "text/outline.h"

#include <csv.h>

struct parse {
    struct heap *heap;
    struct sheet *sheet;
    struct sheet_row row;
    bool is_open;
    bool has_content;
};

static int is_space(unsigned char byte)
{
    return byte == ' ' || byte == '\t';
}

static void take_cell(void *data, size_t size, void *context)
{
    struct parse *parse = context;
    struct span cell = {data, size};

    while (cell.length > 0 && is_space((unsigned char)cell.start[0]))
        cell = (struct span){cell.start + 1, cell.length - 1};
    while (cell.length > 0 && cell.start[cell.length - 1] == ' ')
        cell.length--;
    cell.length = without_spaces(cell).length > 0 ? cell.length : 0;
    const char *text = cell.length > 0 ? arena_copy(parse->heap, cell.start, cell.length) : "";
    LIST_PUSH(parse->heap, parse->sheet->cells, text);
    parse->row.cell_count++;
    parse->has_content |= cell.length > 0;
}

static void end_row(int terminator, void *context)
{
    struct parse *parse = context;

    (void)terminator;
    if (parse->has_content)
        LIST_PUSH(parse->heap, parse->sheet->rows, parse->row);
    parse->is_open = false;
    parse->has_content = false;
}

static void release(void *parser)
{
    csv_free(parser);
}

bool cells_parse(struct map *map, struct span text, uint32_t line, struct sheet *sheet)
{
    struct parse parse = {map->heap, sheet};
    struct csv_parser parser;
    bool is_sound = true;

    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    heap_push_cleanup(map->heap, release, &parser);
    csv_set_delim(&parser, (unsigned char)sheet->delimiter);
    csv_set_space_func(&parser, is_space);
    /* libcsv grows its buffer by this step, which would be quadratic in a long cell. */
    csv_set_blk_size(&parser, text.length + 1);
    for (struct span piece; is_sound && next_line(&text, &piece); line++) {
        if (!parse.is_open)
            parse.row = (struct sheet_row){line, piece, sheet->cells.count, 0};
        parse.is_open = true;
        is_sound = csv_parse(&parser, piece.start, piece.length, take_cell, end_row, &parse) == piece.length;
    }
    is_sound = is_sound && csv_fini(&parser, take_cell, end_row, &parse) == 0;
    if (csv_error(&parser) == CSV_ENOMEM)
        heap_exhausted(map->heap);
    heap_pop_cleanup(map->heap);
    if (!is_sound)
        report(map, C_BAD_CSV, sheet_place(sheet, &parse.row, -1),
               "a double quote in this row is never closed, or stands inside a cell; quote the whole cell, and double "
               "the quotes in it");
    return is_sound;
}
