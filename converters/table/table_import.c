/* Gathers an importer's tables, from files and from workbooks. */
#include "table/tables.h"

#include "support/numbers.h"

/* A file with one table, or a workbook. */
struct table_source {
    const struct document *document;
    table_parser *parse;
    const char *name;
    sheet_list sheets;
    const char *exported;
};

typedef LIST(struct table_source) table_source_list;

static void open_document(struct importer *importer, const struct table_source *source, table_list *tables)
{
    struct sheet sheet;

    if (!source->parse(importer->map, source->document, &sheet))
        return;
    struct table *table = table_identify(importer, &sheet, NULL);
    if (table_accept(importer, table))
        LIST_PUSH(importer->map->heap, *tables, table);
}

static void open_workbook(struct importer *importer, const struct table_source *source, table_list *tables)
{
    struct map *map = importer->map;
    const table_list chosen = choose_sheets(importer, &source->sheets, source->exported);

    if (chosen.count == 0 && importer == importer->import->loose)
        report(map, C_BAD_WORKBOOK, place_at(source->name, 0),
               "this is not map data: no sheet has a row that names columns such as id and model");
    FOR_EACH (struct table *, table, chosen)
        if (sheet_take_rows(map, &table->sheet) && table_accept(importer, table))
            LIST_PUSH(map->heap, *tables, table);
}

struct copier {
    struct sheet sheet;
    uint32_t line;
};

static void copy_cell(void *context, size_t column, const struct table_cell *cell)
{
    struct copier *copier = context;
    struct heap *heap = copier->sheet.heap;

    sheet_add_cell(&copier->sheet, copier->line,
                   (struct cell_tag){(uint16_t)column, cell->text ? CELL_TEXT : CELL_NUMBER},
                   cell->text ? sheet_literal(heap, span_of(cell->text)) : real_text(heap, cell->number));
}

static void copy_header(void *context, const struct heading *headings, size_t count, bool has_non_ascii)
{
    (void)has_non_ascii;
    for (size_t i = 0; i < count; i++)
        copy_cell(context, i, &(struct table_cell){FORM_WORDS, .text = headings[i].name});
}

static void end_copied_row(void *context)
{
    ((struct copier *)context)->line++;
}

/* Adds, from the sources, those tables of the interiors that are missing beside others. */
static void complete_interiors(struct importer *importer, table_list *tables)
{
    struct map *map = importer->map;
    struct map *sources = map_new(map, map->game, MAP_COPY);
    const struct export export = {sources, S_MLO, NULL, true, false};
    bool is_present[PART_COUNT] = {false};
    bool has_any = false;

    FOR_EACH (const struct table *, table, *tables) {
        is_present[table->part] |= table->section == S_MLO;
        has_any |= table->section == S_MLO;
    }
    FOR_EACH (const struct imported_file *, imported, importer->files)
        LIST_PUSH(map->heap, sources->files, imported->file);
    const table_list whole = has_any ? tables_of(&export) : (table_list){0};
    FOR_EACH (struct table *, table, whole) {
        const char *name = table_name(map->heap, table);
        struct copier copier = {{name, .title = name, .heap = map->heap}, 1};
        if (is_present[table->part])
            continue;
        table_walk(table, &(struct table_sink){copy_header, copy_cell, end_copied_row}, &copier);
        sheet_take_header(&copier.sheet);
        sheet_take_rows(map, &copier.sheet);
        *table = (struct table){table->section, table->part, .sheet = copier.sheet};
        LIST_PUSH(map->heap, *tables, table);
    }
}

static void read_tables(struct importer *importer)
{
    const table_source_list *sources = importer->state;
    table_list tables = {0};

    FOR_EACH_ITEM (const struct table_source *, source, *sources)
        (source->document ? open_document : open_workbook)(importer, source, &tables);
    complete_interiors(importer, &tables);
    importer_start(importer);
    tables_read_records(importer, &tables);
}

static void add_source(struct importer *importer, struct table_source source)
{
    if (!importer->read)
        importer->state = arena_zeroed(importer->map->heap, sizeof(table_source_list));
    importer->read = read_tables;
    LIST_PUSH(importer->map->heap, *(table_source_list *)importer->state, source);
}

struct importer *tables_loose_importer(struct import *import, const char *name)
{
    if (!import->loose)
        import->loose = importer_new(import, name);
    return import->loose;
}

void tables_add_document(struct importer *importer, const struct document *document, table_parser *parse)
{
    add_source(importer, (struct table_source){document, parse});
}

void tables_add_workbook(struct importer *importer, const char *name, sheet_list sheets, const char *exported)
{
    add_source(importer, (struct table_source){.name = name, .sheets = sheets, .exported = exported});
}
