/* What the files that read and write a workbook share. */
#ifndef IDE_WORKBOOK_H
#define IDE_WORKBOOK_H

#include "table/tables.h"
#include "xlsx/parts.h"

/* This hidden sheet holds the text of SOURCE_FILE, in cells of the form "number|piece|". Beside the first stand the
 * names of the exported tables. */
#define SOURCE_SHEET "_source"

/* The first three are the spreadsheets' own limits. */
enum { MAX_SHEET_ROWS = 1 << 20, MAX_SHEET_COLUMNS = 1 << 14, MAX_CELL_CHARACTERS = 32767, MAX_SHEETS = 256 };

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
#define OPEN_XML "http://schemas.openxmlformats.org/"
#define MAIN_NAMESPACE "xmlns=\"" OPEN_XML "spreadsheetml/2006/main\""
#define RELATIONSHIPS OPEN_XML "officeDocument/2006/relationships"

/* Writing */

/* The positions of the cells' styles in workbook_writer.c. */
#define STYLE_TEXT "1"
#define STYLE_HEADER "2"

struct written_sheet {
    const char *name;
    struct heading headings[MAX_TABLE_COLUMNS];
    size_t column_count;
    size_t row_count; /* with the header */
};

/* Each text of the tables, once. */
struct shared_strings {
    struct hash numbers; /* in exact case */
    text_list texts;
};

/* workbook_writer.c */
void workbook_plan(struct session *session, struct plan *plan);

/* sheet_writer.c: reports what a sheet cannot hold. */
void sheet_write(const struct table *table, bool is_first, struct shared_strings *strings, struct buffer *out,
                 struct written_sheet *sheet);

/* strings_writer.c: adds the text as a <t> element. */
void strings_add_element(struct buffer *out, struct span text);

/* The number by which cells refer to the text. */
size_t strings_number(struct heap *heap, struct shared_strings *strings, const char *text);
void strings_write(const struct shared_strings *strings, struct buffer *out);

/* notes_writer.c: a note on each header is a comment, and a shape that shows it. */
void notes_write_comments(const struct written_sheet *sheet, struct buffer *out);
void notes_write_shapes(const struct written_sheet *sheet, size_t number, struct buffer *out);

/* source_sheet.c */
void source_sheet_write(const struct export *export, const char *tables, struct buffer *out);

/* The text of SOURCE_FILE; its start is NULL after an error. */
struct span source_sheet_text(struct map *map, const struct sheet *sheet);

/* Reading */

struct workbook {
    struct map *map;
    struct parts parts;
    text_list strings;        /* the shared ones, as cells */
    LIST(bool) is_date_style; /* by the number of a cell's style */
    bool awaits_calculation;  /* its writer has left the formulas for a spreadsheet to compute */
};

/* workbook_reader.c: every sheet with cells, hidden or not. False after an error. */
bool workbook_read(struct map *map, const struct document *document, sheet_list *sheets);

/* cells_reader.c. False, as for the next one, after an error. */
bool strings_read(struct workbook *book, const char *part);
bool cells_read(struct workbook *book, const char *part, struct sheet *sheet);

/* styles_reader.c */
bool styles_read(struct workbook *book, const char *part);

#endif
