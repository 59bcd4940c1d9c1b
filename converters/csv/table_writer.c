#include "csv/table_writer.h"

#include "support/numbers.h"
#include "table/sheet.h"
#include "table/tables.h"

struct printer {
    struct buffer *out;
    char delimiter;
    size_t column_count;
    size_t column;    /* that the output stands in */
    const char *file; /* of the last row */
    struct buffer file_cell;
};

static void move_to(struct printer *printer, size_t column)
{
    for (; printer->column < column; printer->column++)
        buffer_add_char(printer->out, printer->delimiter);
}

static void print_header(void *context, const struct heading *headings, size_t count, bool has_non_ascii)
{
    struct printer *printer = context;

    /* Excel takes a table for UTF-8 only if it has the mark; some scripts stumble on it. */
    buffer_add_text(printer->out, has_non_ascii ? UTF8_BOM : "");
    for (size_t i = 0; i < count; i++) {
        move_to(printer, i);
        buffer_add_text(printer->out, headings[i].name);
    }
    printer->column_count = count;
}

static void print_decimal(const struct printer *printer, double value)
{
    char *start = buffer_reserve(printer->out, NUMBER_SIZE);
    char *end = print_real(start, value);
    char *point = printer->delimiter == ';' ? memchr(start, '.', (size_t)(end - start)) : NULL;

    if (point)
        *point = ',';
    buffer_commit(printer->out, end);
}

/* Most rows repeat the file of the last. */
static void print_file(struct printer *printer, const char *file)
{
    if (printer->file != file) {
        printer->file = file;
        printer->file_cell.size = 0;
        sheet_add_text(&printer->file_cell, file);
    }
    buffer_add(printer->out, printer->file_cell.data, printer->file_cell.size);
}

static void print_cell(void *context, size_t column, const struct table_cell *cell)
{
    struct printer *printer = context;

    move_to(printer, column);
    if (column == 0)
        print_file(printer, cell->text);
    else if (cell->form == FORM_REAL)
        print_decimal(printer, cell->number);
    else if (cell->form == FORM_INTEGER)
        buffer_add_integer(printer->out, (int64_t)cell->number);
    else
        (cell->form == FORM_WORDS ? buffer_add_text : sheet_add_text)(printer->out, cell->text);
}

static void end_row(void *context)
{
    struct printer *printer = context;

    move_to(printer, printer->column_count - 1);
    buffer_add_text(printer->out, "\r\n");
    printer->column = 0;
}

static void write_table(struct map *map, const void *subject, struct buffer *out)
{
    const struct table *table = subject;
    struct printer printer = {out, table->export->has_semicolons ? ';' : ',', .file_cell = {map->heap}};

    table_walk(table, &(struct table_sink){print_header, print_cell, end_row}, &printer);
    buffer_release(&printer.file_cell);
}

output_list csv_plan(const struct export *export)
{
    struct heap *heap = export->map->heap;
    const table_list tables = tables_of(export);
    output_list items = {0};

    FOR_EACH (const struct table *, table, tables)
        LIST_PUSH(heap, items,
                  ((struct output_item){arena_format(heap, "%s.csv", table_name(heap, table)), write_table, table}));
    return items;
}
