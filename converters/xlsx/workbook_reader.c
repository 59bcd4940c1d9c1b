/* Finds a workbook's parts, as its relationships name them. */
#include "xlsx/workbook.h"

#include "support/numbers.h"

struct relationship {
    const char *type; /* its last word */
    const char *part;
};

struct relationships {
    const char *folder; /* that they start from */
    struct hash by_id;
    struct hash by_type;
};

struct sheet_finder {
    struct workbook *book;
    const struct relationships *relationships;
    sheet_list *sheets;
    text_list parts;
};

static void take_relationship(struct xml *xml, const char *tag, const char **attributes)
{
    struct relationships *all = xml->context;
    struct heap *heap = xml->map->heap;
    const char *id = xml_attribute(attributes, "Id");
    const char *type = xml_attribute(attributes, "Type");
    const char *target = xml_attribute(attributes, "Target");

    if (strcmp(tag, "Relationship") != 0 || !id || !type || !target)
        return;
    struct relationship *relationship = arena_take(heap, sizeof *relationship);
    *relationship =
        (struct relationship){arena_string(heap, path_name(type)),
                              path_plain(heap, *target == '/' ? target + 1 : path_join(heap, all->folder, target))};
    *hash_slot(heap, &all->by_id, arena_string(heap, id)) = relationship;
    *hash_slot(heap, &all->by_type, relationship->type) = relationship;
}

/* An empty `part` stands for the whole file. */
static bool read_relationships(struct workbook *book, const char *part, struct relationships *all)
{
    struct heap *heap = book->map->heap;

    *all = (struct relationships){path_folder(heap, part), .by_id.exact_case = true};
    return parts_read(&book->parts, path_join(heap, all->folder, arena_format(heap, "_rels/%s.rels", path_name(part))),
                      (struct xml_handlers){take_relationship}, all);
}

static const char *part_of_type(const struct relationships *all, const char *type)
{
    const struct relationship *relationship = hash_get(&all->by_type, type);

    return relationship ? relationship->part : NULL;
}

static void take_sheet(struct xml *xml, const char **attributes)
{
    struct sheet_finder *finder = xml->context;
    struct heap *heap = xml->map->heap;
    const char *title = xml_attribute(attributes, "name");
    const char *id = xml_attribute(attributes, "id");
    const struct relationship *relationship = id ? hash_get(&finder->relationships->by_id, id) : NULL;

    xml->has_failed = !title || !relationship || finder->parts.count == MAX_SHEETS;
    if (!title || !relationship) {
        report(xml->map, C_BAD_WORKBOOK, xml_place(xml), "the workbook is damaged: a sheet has no name or no part");
    } else if (xml->has_failed) {
        report(xml->map, C_TOO_LARGE, place_at(finder->book->parts.name, 0), "the workbook has more than %d sheets",
               MAX_SHEETS);
    } else if (strcmp(relationship->type, "worksheet") == 0) {
        const char *number = xml_attribute(attributes, "sheetId");
        struct sheet *sheet = arena_take(heap, sizeof *sheet);
        title = arena_format(heap, "%.*s", SPAN_SHOWN(span_of(title)));
        *sheet =
            (struct sheet){arena_format(heap, "%s[%s]", finder->book->parts.name, title), .title = title, .heap = heap};
        if (!number || !parse_bits(span_of(number), &sheet->number))
            sheet->number = UINT32_MAX;
        LIST_PUSH(heap, *finder->sheets, sheet);
        LIST_PUSH(heap, finder->parts, relationship->part);
    }
}

static void take_element(struct xml *xml, const char *tag, const char **attributes)
{
    const struct sheet_finder *finder = xml->context;

    if (strcmp(tag, "sheet") == 0 && xml->depth == 3) {
        take_sheet(xml, attributes);
    } else if (strcmp(tag, "calcPr") == 0) {
        const char *on_load = xml_attribute(attributes, "fullCalcOnLoad");
        finder->book->awaits_calculation = on_load && name_in(on_load, "1 true");
    }
}

static bool read_sheets(struct workbook *book, const text_list *parts, const sheet_list *sheets)
{
    struct hash taken = {0};

    FOR_EACH (const char *, part, *parts) {
        if (hash_add(book->map->heap, &taken, part))
            continue;
        report(book->map, C_BAD_WORKBOOK, place_at(book->parts.name, 0),
               "the workbook is damaged: several sheets have the part %s", part);
        return false;
    }
    FOR_EACH (struct sheet *, sheet, *sheets)
        if ((sheet->title[0] != '_' || same_name(sheet->title, SOURCE_SHEET)) &&
            !cells_read(book, parts->items[sheet_at], sheet))
            return false;
    return true;
}

static bool read_parts(struct workbook *book, sheet_list *sheets)
{
    struct relationships all = {NULL};
    struct sheet_finder finder = {book, &all, sheets};

    if (hash_get(&book->parts.by_name, "_rels/.rels") && !read_relationships(book, "", &all))
        return false;
    const char *main_part = part_of_type(&all, "officeDocument");
    if (!main_part || !name_ends(main_part, ".xml")) {
        report(book->map, C_BAD_WORKBOOK, place_at(book->parts.name, 0), "this is no xlsx workbook; save it as one");
        return false;
    }
    if (!read_relationships(book, main_part, &all) ||
        !parts_read(&book->parts, main_part, (struct xml_handlers){take_element}, &finder))
        return false;
    const char *strings = part_of_type(&all, "sharedStrings");
    const char *styles = part_of_type(&all, "styles");
    return (!strings || strings_read(book, strings)) && (!styles || styles_read(book, styles)) &&
           read_sheets(book, &finder.parts, sheets);
}

bool workbook_read(struct map *map, const struct document *document, sheet_list *sheets)
{
    struct workbook book = {map};

    if (!parts_open(&book.parts, map, document->name, document->bytes))
        return false;
    const bool is_read = read_parts(&book, sheets);
    heap_release(map->heap, (void *)book.strings.items);
    return is_read;
}
