/* The parts of a workbook, and the lists that tie them together. */
#include "xlsx/workbook.h"
#include "xlsx/zip_writer.h"

#define CONTENT_TYPE "application/vnd.openxmlformats-officedocument."
#define OPEN_RELATIONSHIPS XML_DECLARATION "<Relationships xmlns=\"" OPEN_XML "package/2006/relationships\">"

/* Three styles: the plain one, STYLE_TEXT with the built-in format for text, and STYLE_HEADER. */
static const char STYLES[] = XML_DECLARATION
    "<styleSheet " MAIN_NAMESPACE ">"
    "<fonts count=\"2\"><font><sz val=\"11\"/><name val=\"Calibri\"/></font>"
    "<font><b/><sz val=\"11\"/><name val=\"Calibri\"/></font></fonts>"
    "<fills count=\"3\"><fill><patternFill patternType=\"none\"/></fill><fill><patternFill "
    "patternType=\"gray125\"/></fill>"
    "<fill><patternFill patternType=\"solid\"><fgColor rgb=\"FFE7E6E6\"/></patternFill></fill></fills>"
    "<borders count=\"1\"><border><left/><right/><top/><bottom/><diagonal/></border></borders>"
    "<cellStyleXfs count=\"1\"><xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\"/></cellStyleXfs>"
    "<cellXfs count=\"3\"><xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\" xfId=\"0\"/>"
    "<xf numFmtId=\"49\" fontId=\"0\" fillId=\"0\" borderId=\"0\" xfId=\"0\" applyNumberFormat=\"1\"/>"
    "<xf numFmtId=\"49\" fontId=\"1\" fillId=\"2\" borderId=\"0\" xfId=\"0\" applyNumberFormat=\"1\" applyFont=\"1\" "
    "applyFill=\"1\"/></cellXfs>"
    "<cellStyles count=\"1\"><cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/></cellStyles></styleSheet>";

enum rank { RANK_PLACEMENTS, RANK_DEFINITIONS, RANK_OTHERS, RANK_COUNT };

static enum rank rank_of(enum section_id section)
{
    if (section == S_INST)
        return RANK_PLACEMENTS;
    return section == S_OBJS || section == S_TOBJ ? RANK_DEFINITIONS : RANK_OTHERS;
}

/* A workbook needs one sheet that shows, so a map without records gets an empty table. */
static table_list tables_in_order(const struct export *export)
{
    const struct map *map = export->map;
    table_list tables = tables_of(export);
    table_list ordered = {0};

    for (enum section_id section = S_OBJS; section < SECTION_COUNT && tables.count == 0; section++) {
        struct export *of_section = arena_clone(map->heap, export, sizeof *export);
        of_section->section = section;
        if (map->files.count == 0 || SECTIONS[section].kind == map->files.items[0]->kind)
            tables = tables_of(of_section);
    }
    for (enum rank rank = RANK_PLACEMENTS; rank < RANK_COUNT; rank++)
        FOR_EACH (struct table *, table, tables)
            if (rank_of(table->section) == rank)
                LIST_PUSH(map->heap, ordered, table);
    return ordered;
}

static void add_relationship(struct buffer *out, size_t id, const char *type, const char *target)
{
    buffer_format(out, "<Relationship Id=\"rId%zu\" Type=\"" RELATIONSHIPS "/%s\" Target=\"%s\"/>", id, type, target);
}

static void add_content_type(struct buffer *out, const char *part, const char *type)
{
    buffer_format(out, "<Override PartName=\"/xl/%s\" ContentType=\"" CONTENT_TYPE "spreadsheetml.%s+xml\"/>", part,
                  type);
}

/* Sheets count from 1. The source's comes after those of the tables. */
static const char *sheet_part(struct heap *heap, size_t number)
{
    return arena_format(heap, "worksheets/sheet%zu.xml", number);
}

static const char *comments_part(struct heap *heap, size_t number)
{
    return arena_format(heap, "comments%zu.xml", number);
}

static struct buffer *begin_part(struct zip_writer *zip, const char *part)
{
    return zip_begin(zip, path_join(zip->map->heap, "xl", part));
}

static void write_lists_of_parts(struct zip_writer *zip, size_t table_count)
{
    struct heap *heap = zip->map->heap;
    struct buffer *out = zip_begin(zip, "[Content_Types].xml");

    buffer_add_text(
        out, XML_DECLARATION
        "<Types xmlns=\"" OPEN_XML "package/2006/content-types\">"
        "<Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
        "<Default Extension=\"xml\" ContentType=\"application/xml\"/>"
        "<Default Extension=\"vml\" ContentType=\"" CONTENT_TYPE "vmlDrawing\"/>");
    add_content_type(out, "workbook.xml", "sheet.main");
    add_content_type(out, "styles.xml", "styles");
    add_content_type(out, "sharedStrings.xml", "sharedStrings");
    for (size_t number = 1; number <= table_count + 1; number++) {
        add_content_type(out, sheet_part(heap, number), "worksheet");
        if (number <= table_count)
            add_content_type(out, comments_part(heap, number), "comments");
    }
    buffer_add_text(out, "</Types>");

    buffer_add_text(zip_begin(zip, "_rels/.rels"), OPEN_RELATIONSHIPS);
    add_relationship(out, 1, "officeDocument", "xl/workbook.xml");
    buffer_add_text(out, "</Relationships>");

    buffer_add_text(begin_part(zip, "_rels/workbook.xml.rels"), OPEN_RELATIONSHIPS);
    for (size_t number = 1; number <= table_count + 1; number++)
        add_relationship(out, number, "worksheet", sheet_part(heap, number));
    add_relationship(out, table_count + 2, "styles", "styles.xml");
    add_relationship(out, table_count + 3, "sharedStrings", "sharedStrings.xml");
    buffer_add_text(out, "</Relationships>");
}

static void write_notes(struct zip_writer *zip, const struct written_sheet *sheet, size_t number)
{
    struct heap *heap = zip->map->heap;
    const char *shapes = arena_format(heap, "drawings/vmlDrawing%zu.vml", number);
    struct buffer *out = begin_part(zip, arena_format(heap, "worksheets/_rels/sheet%zu.xml.rels", number));

    buffer_add_text(out, OPEN_RELATIONSHIPS);
    add_relationship(out, 1, "vmlDrawing", path_join(heap, "..", shapes));
    add_relationship(out, 2, "comments", path_join(heap, "..", comments_part(heap, number)));
    buffer_add_text(out, "</Relationships>");
    notes_write_comments(sheet, begin_part(zip, comments_part(heap, number)));
    notes_write_shapes(sheet, number, begin_part(zip, shapes));
}

static void write_list_of_sheets(struct buffer *out, const struct written_sheet *sheets, size_t count)
{
    char letters[COLUMN_LETTERS_SIZE];

    buffer_add_text(out, XML_DECLARATION "<workbook " MAIN_NAMESPACE " xmlns:r=\"" RELATIONSHIPS "\">"
                                         "<bookViews><workbookView/></bookViews><sheets>");
    for (size_t i = 0; i <= count; i++)
        buffer_format(out, "<sheet name=\"%s\" sheetId=\"%zu\"%s r:id=\"rId%zu\"/>",
                      i < count ? sheets[i].name : SOURCE_SHEET, i + 1, i < count ? "" : " state=\"hidden\"", i + 1);
    /* A filter sorts only a range that has this name. */
    buffer_add_text(out, "</sheets><definedNames>");
    for (size_t i = 0; i < count; i++)
        buffer_format(out,
                      "<definedName name=\"_xlnm._FilterDatabase\" localSheetId=\"%zu\" "
                      "hidden=\"1\">'%s'!$A$1:$%s$%zu</definedName>",
                      i, sheets[i].name, column_letters((unsigned)sheets[i].column_count - 1, letters),
                      sheets[i].row_count);
    buffer_add_text(out, "</definedNames></workbook>");
}

void workbook_plan(struct session *session, struct plan *plan)
{
    struct map *map = session->map;
    const struct export *export = export_prepare(session, plan->map);
    struct shared_strings strings = {.numbers.exact_case = true};
    struct buffer names = {map->heap};
    struct zip_writer zip;

    if (!export)
        return;
    const table_list tables = tables_in_order(export);
    struct written_sheet *sheets = heap_zeroed(map->heap, tables.count, sizeof *sheets);
    struct span *bytes = arena_take(map->heap, sizeof *bytes);

    zip_create(&zip, map);
    write_lists_of_parts(&zip, tables.count);
    FOR_EACH (const struct table *, table, tables) {
        sheet_write(table, table_at == 0, &strings, begin_part(&zip, sheet_part(map->heap, table_at + 1)),
                    &sheets[table_at]);
        write_notes(&zip, &sheets[table_at], table_at + 1);
        buffer_add_item(&names, " ", sheets[table_at].name);
    }
    strings_write(&strings, begin_part(&zip, "sharedStrings.xml"));
    source_sheet_write(export, buffer_text(&names), begin_part(&zip, sheet_part(map->heap, tables.count + 1)));
    write_list_of_sheets(begin_part(&zip, "workbook.xml"), sheets, tables.count);
    buffer_add_text(begin_part(&zip, "styles.xml"), STYLES);
    *bytes = zip_finish(&zip);
    plan_one_file(session, plan, ".xlsx", output_bytes, bytes);
}
