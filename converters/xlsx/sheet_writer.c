/* One table as a sheet. */
#include "xlsx/workbook.h"

#include "support/numbers.h"

/* In characters. A header also needs room for its filter's button. */
enum { INTEGER_WIDTH = 6, REAL_WIDTH = 11, BUTTON_WIDTH = 3, MARGIN = 2, WIDEST_COLUMN = 42 };

/* A cell that follows another needs no position, which is a third of its bytes. Simple scripts expect one, though. */
enum { LARGE_TABLE_ROWS = 20000 };

struct sheet_printer {
    struct map *map;
    struct written_sheet *sheet;
    struct buffer *out;
    struct shared_strings *strings;
    size_t widths[MAX_TABLE_COLUMNS];
    bool has_text[MAX_TABLE_COLUMNS];
    size_t last_strings[MAX_TABLE_COLUMNS];
    size_t row;
    bool is_row_open;
    size_t next_column;
};

static void widen(struct sheet_printer *printer, size_t column, size_t width)
{
    width = width < WIDEST_COLUMN ? width : WIDEST_COLUMN;
    printer->widths[column] = width > printer->widths[column] ? width : printer->widths[column];
}

static void measure_header(void *context, const struct heading *headings, size_t count, bool has_non_ascii)
{
    struct sheet_printer *printer = context;

    (void)has_non_ascii;
    printer->sheet->column_count = count;
    for (size_t i = 0; i < count; i++) {
        printer->sheet->headings[i] = headings[i];
        widen(printer, i, strlen(headings[i].name) + BUTTON_WIDTH);
    }
}

static void measure_cell(void *context, size_t column, const struct table_cell *cell)
{
    struct sheet_printer *printer = context;
    const size_t width = cell->text ? strlen(cell->text) : cell->form == FORM_REAL ? REAL_WIDTH : INTEGER_WIDTH;

    widen(printer, column, width);
    printer->has_text[column] |= cell->text != NULL;
    if (width >= MAX_CELL_CHARACTERS)
        report(printer->map, C_TOO_LARGE, NOWHERE,
               "%s, in row %zu of %s, is longer than the %d characters that a cell holds; export CSV or JSON",
               printer->sheet->headings[column].name, printer->sheet->row_count + 1, printer->sheet->name,
               MAX_CELL_CHARACTERS);
}

static void count_row(void *context)
{
    ((struct sheet_printer *)context)->sheet->row_count++;
}

static void open_cell(struct sheet_printer *printer, size_t column)
{
    struct buffer *out = printer->out;
    char letters[COLUMN_LETTERS_SIZE];

    if (!printer->is_row_open) {
        buffer_add_text(out, "<row r=\"");
        buffer_add_integer(out, (int64_t)++printer->row);
        buffer_add_text(out, "\">");
        printer->next_column = 0;
    }
    printer->is_row_open = true;
    const bool is_implied = column == printer->next_column && printer->sheet->row_count > LARGE_TABLE_ROWS;
    printer->next_column = column + 1;
    buffer_add_text(out, "<c");
    if (is_implied)
        return;
    buffer_add_text(out, " r=\"");
    buffer_add_text(out, column_letters((unsigned)column, letters));
    buffer_add_integer(out, (int64_t)printer->row);
    buffer_add_char(out, '"');
}

static void finish_text_cell(struct sheet_printer *printer, size_t column, const char *style, const char *text)
{
    struct shared_strings *strings = printer->strings;
    size_t *number = &printer->last_strings[column];

    /* Most rows repeat the file of the last. */
    if (*number >= strings->texts.count || strcmp(strings->texts.items[*number], text) != 0)
        *number = strings_number(printer->map->heap, strings, text);
    buffer_add_text(printer->out, style);
    buffer_add_text(printer->out, " t=\"s\"><v>");
    buffer_add_integer(printer->out, (int64_t)*number);
    buffer_add_text(printer->out, "</v></c>");
}

static void print_header(void *context, const struct heading *headings, size_t count, bool has_non_ascii)
{
    struct sheet_printer *printer = context;

    (void)has_non_ascii;
    for (size_t i = 0; i < count; i++) {
        open_cell(printer, i);
        finish_text_cell(printer, i, " s=\"" STYLE_HEADER "\"", headings[i].name);
    }
}

static void print_cell(void *context, size_t column, const struct table_cell *cell)
{
    struct sheet_printer *printer = context;
    struct buffer *out = printer->out;

    open_cell(printer, column);
    if (cell->text) {
        finish_text_cell(printer, column, " s=\"" STYLE_TEXT "\"", cell->text);
        return;
    }
    buffer_add_text(out, "><v>");
    if (cell->form == FORM_REAL)
        buffer_add_real(out, cell->number);
    else
        buffer_add_integer(out, (int64_t)cell->number);
    buffer_add_text(out, "</v></c>");
}

static void end_row(void *context)
{
    struct sheet_printer *printer = context;

    buffer_add_text(printer->out, "</row>");
    printer->is_row_open = false;
}

/* In a column with the style of text, a spreadsheet leaves what is typed as it is. */
static void add_columns(const struct sheet_printer *printer)
{
    buffer_add_text(printer->out, "<cols>");
    for (size_t i = 0; i < printer->sheet->column_count; i++)
        buffer_format(printer->out, "<col min=\"%zu\" max=\"%zu\" width=\"%zu\"%s customWidth=\"1\"/>", i + 1, i + 1,
                      printer->widths[i] + MARGIN, printer->has_text[i] ? " style=\"" STYLE_TEXT "\"" : "");
    buffer_add_text(printer->out, "</cols>");
}

void sheet_write(const struct table *table, bool is_first, struct shared_strings *strings, struct buffer *out,
                 struct written_sheet *sheet)
{
    struct map *map = table->export->map;
    struct sheet_printer printer = {map, sheet, out, strings};
    char letters[COLUMN_LETTERS_SIZE];

    sheet->name = table_name(map->heap, table);
    table_walk(table, &(struct table_sink){measure_header, measure_cell, count_row}, &printer);
    if (sheet->row_count > MAX_SHEET_ROWS)
        report(map, C_TOO_LARGE, NOWHERE, "%s has %zu rows, and a sheet holds %d; export a part, or CSV", sheet->name,
               sheet->row_count, MAX_SHEET_ROWS);
    if (map_failed(map))
        return;
    const char *range = arena_format(map->heap, "A1:%s%zu", column_letters((unsigned)sheet->column_count - 1, letters),
                                     sheet->row_count);
    buffer_format(out,
                  XML_DECLARATION "<worksheet " MAIN_NAMESPACE " xmlns:r=\"" RELATIONSHIPS "\"><dimension ref=\"%s\"/>"
                                  "<sheetViews><sheetView%s workbookViewId=\"0\">"
                                  "<pane ySplit=\"1\" topLeftCell=\"A2\" activePane=\"bottomLeft\" state=\"frozen\"/>"
                                  "</sheetView></sheetViews>",
                  range, is_first ? " tabSelected=\"1\"" : "");
    add_columns(&printer);
    buffer_add_text(out, "<sheetData>");
    table_walk(table, &(struct table_sink){print_header, print_cell, end_row}, &printer);
    /* Excel would offer to make numbers of names such as 007. */
    buffer_format(
        out,
        "</sheetData><autoFilter ref=\"%s\"/><ignoredErrors><ignoredError sqref=\"%s\" numberStoredAsText=\"1\"/>"
        "</ignoredErrors><legacyDrawing r:id=\"rId1\"/></worksheet>",
        range, range);
}
