/*
 * The source as cells. As JSON it has no line ends of its own for a spreadsheet to change. The bars keep each piece
 * text, with its spaces, and the numbers show if one is missing.
 */
#include "xlsx/workbook.h"

#include "support/numbers.h"

enum { PIECE_BYTES = 8000 };

struct splitter {
    struct buffer *out;
    struct buffer piece;
    const char *tables;
    size_t count;
    bool is_in_margin;
};

static void add_cell(const struct splitter *splitter, char column, struct span text)
{
    buffer_format(splitter->out, "<c r=\"%c%zu\" s=\"" STYLE_TEXT "\" t=\"inlineStr\"><is>", column, splitter->count);
    strings_add_element(splitter->out, text);
    buffer_add_text(splitter->out, "</is></c>");
}

static void add_piece(struct splitter *splitter)
{
    buffer_add_char(&splitter->piece, '|');
    splitter->count++;
    buffer_format(splitter->out, "<row r=\"%zu\">", splitter->count);
    add_cell(splitter, 'A', (struct span){splitter->piece.data, splitter->piece.size});
    if (splitter->count == 1)
        add_cell(splitter, 'B', span_of(splitter->tables));
    buffer_add_text(splitter->out, "</row>");
    splitter->piece.size = 0;
}

/* Adds bytes up to the next line end or x, as far as the piece has room. Gives the end of what it took. */
static const char *add_run(struct buffer *piece, const char *at, const char *end)
{
    const size_t room = piece->size < PIECE_BYTES ? PIECE_BYTES - piece->size : 1;
    const size_t most = (size_t)(end - at) < room ? (size_t)(end - at) : room;
    size_t length = 1;

    /* Spreadsheets disagree on the workbook's own escapes, which start with _x. */
    if (*at == 'x' && piece->data[piece->size - 1] == '_') {
        buffer_add_text(piece, "\\u0078");
        return at + 1;
    }
    while (length < most && at[length] != '\n' && at[length] != 'x')
        length++;
    buffer_add(piece, at, length);
    return at + length;
}

static void split(void *context, const char *data, size_t size)
{
    struct splitter *splitter = context;

    for (const char *at = data; at < data + size;) {
        splitter->is_in_margin = *at == '\n' || (splitter->is_in_margin && *at == ' ');
        if (splitter->is_in_margin) {
            at++;
            continue;
        }
        if (splitter->piece.size >= PIECE_BYTES && !utf8_continues(*at))
            add_piece(splitter);
        if (splitter->piece.size == 0)
            buffer_format(&splitter->piece, "%zu|", splitter->count + 1);
        at = add_run(&splitter->piece, at, data + size);
    }
}

void source_sheet_write(const struct export *export, const char *tables, struct buffer *out)
{
    struct splitter splitter = {out, {out->heap}, tables};
    struct buffer text = {out->heap, .drain = split, .context = &splitter};

    buffer_add_text(out, XML_DECLARATION "<worksheet " MAIN_NAMESPACE "><sheetData>");
    sources_write(export->map, export, &text);
    buffer_flush(&text);
    add_piece(&splitter);
    buffer_add_text(out, "</sheetData></worksheet>");
    buffer_release(&text);
    buffer_release(&splitter.piece);
}

struct span source_sheet_text(struct map *map, const struct sheet *sheet)
{
    struct buffer text = {map->heap};
    char start[NUMBER_SIZE];

    for (size_t i = 0; i < sheet->rows.count || i == 0; i++) {
        const struct sheet_row *row = i < sheet->rows.count ? &sheet->rows.items[i] : &(struct sheet_row){1};
        const struct span cell = span_of(sheet_cell(sheet, row, 0));
        char *bar = print_integer(start, (int64_t)i + 1);
        memcpy(bar, "|", sizeof "|");
        if (!span_starts(cell, start) || cell.length == strlen(start) || cell.start[cell.length - 1] != '|') {
            report(
                map, C_BAD_WORKBOOK, sheet_place(sheet, row, 0),
                "the hidden sheet with the source has been changed; export again and paste your rows there, or delete "
                "this sheet and add --from");
            return (struct span){NULL, 0};
        }
        buffer_add(&text, cell.start + strlen(start), cell.length - strlen(start) - 1);
    }
    return (struct span){buffer_text(&text), text.size};
}
