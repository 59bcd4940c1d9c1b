#include "xlsx/xlsx.h"

#include "xlsx/workbook.h"

/* Of Excel's old format, and of any workbook with a password. */
#define COMPOUND_FILE_SIGNATURE "\xD0\xCF\x11\xE0"

static bool contains(struct span bytes, const char *text)
{
    for (const char *at = bytes.start; (at = memchr(at, *text, (size_t)(span_end(bytes) - at))) != NULL; at++)
        if (span_starts(span_between(at, span_end(bytes)), text))
            return true;
    return false;
}

/* It also takes the spreadsheets that it cannot read, so as to say what to do with them. */
static bool is_workbook(struct heap *heap, const struct document *document)
{
    const struct span bytes = document->bytes;

    (void)heap;
    if (span_starts(bytes, COMPOUND_FILE_SIGNATURE))
        return name_ends(document->name, ".xls");
    return span_starts(bytes, ZIP_SIGNATURE) &&
           (contains(bytes, "xl/work") || contains(bytes, "opendocument.spreadsheet"));
}

/* The format of SOURCE_FILE reads it, and leaves an importer that waits for the tables. NULL after an error. */
static struct importer *open_source(struct import *import, const struct document *document, const struct sheet *sheet)
{
    struct map *map = import->session->map;
    const struct format *format = format_of_name(import->session->formats, SOURCE_FILE);
    struct document *source = arena_take(map->heap, sizeof *source);
    const size_t known = import->importers.count;

    *source = (struct document){format, NULL, path_join(map->heap, document->name, SOURCE_FILE), SOURCE_FILE,
                                source_sheet_text(map, sheet)};
    if (source->bytes.start)
        format->open(import, source);
    struct importer *importer = import->importers.count > known ? import->importers.items[known] : NULL;
    if (importer && importer->read)
        report(map, C_BAD_WORKBOOK, place_at(sheet->name, 0), "the source holds records, which belong in other sheets");
    return map_failed(map) ? NULL : importer;
}

static const char *exported_tables(const struct sheet *source)
{
    return source->rows.count > 0 ? sheet_cell(source, &source->rows.items[0], 1) : "";
}

static void open_workbook(struct import *import, const struct document *document)
{
    struct map *map = import->session->map;
    const struct sheet *source = NULL;
    sheet_list sheets = {0};

    if (!span_starts(document->bytes, "PK")) {
        report(map, C_BAD_WORKBOOK, place_at(document->name, 0), "%s",
               span_starts(document->bytes, COMPOUND_FILE_SIGNATURE)
                   ? "the workbook has a password, or Excel's old format; save it as xlsx, without a password"
                   : "this is no workbook; save it as xlsx, or give it the extension of its format");
        return;
    }
    if (!workbook_read(map, document, &sheets))
        return;
    FOR_EACH (const struct sheet *, sheet, sheets)
        if (same_name(sheet->title, SOURCE_SHEET))
            source = sheet;
    struct importer *importer = source && !import->session->options.base
                                    ? open_source(import, document, source)
                                    : tables_loose_importer(import, document->name);
    if (importer)
        tables_add_workbook(importer, document->name, sheets, source ? exported_tables(source) : NULL);
}

const struct format XLSX_FORMAT = {
    "xlsx",
    ".xlsx",
    "one workbook, for spreadsheets",
    BID_SIGNATURE,
    is_workbook,
    .open = open_workbook,
    .plan = workbook_plan,
    .has_records = true,
};
