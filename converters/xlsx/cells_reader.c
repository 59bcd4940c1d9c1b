/* The cells of a sheet, and the strings that sheets share. */
#include "xlsx/workbook.h"

#include "support/numbers.h"

enum { STRING_DEPTH = 2, DATA_DEPTH = 2, ROW_DEPTH = 3, CELL_DEPTH = 4 };
enum { LETTERS = 26, ESCAPE_LENGTH = sizeof "_x0000_" - 1, LONGEST_CELL = 4 * MAX_CELL_CHARACTERS };

/* The attribute `t` of a cell. */
enum stored_as { AS_NUMBER, AS_SHARED, AS_INLINE, AS_RESULT, AS_TRUTH, AS_ERROR, AS_DATE, AS_UNKNOWN };

static const struct {
    const char *name;
    enum cell_type type;
} STORED[AS_UNKNOWN] = {{"n", CELL_NUMBER}, {"s", CELL_TEXT},  {"inlineStr", CELL_TEXT}, {"str", CELL_TEXT},
                        {"b", CELL_TRUTH},  {"e", CELL_ERROR}, {"d", CELL_DATE}};

struct cell_reader {
    struct workbook *book;
    struct sheet *sheet;
    struct buffer value;
    struct buffer plain;
    unsigned phonetics_depth; /* of an open reading aid, which is no part of the text; or 0 */
    bool is_in_data;
    uint32_t row;
    uint32_t next_column;
    enum stored_as stored_as;
    bool is_date;
    bool has_formula;
    bool has_value;
};

/* A large workbook has ten million tags, most of them a single letter. */
static inline bool is_tag(const char *tag, const char *name)
{
    return tag[0] == name[0] && (name[1] ? strcmp(tag, name) == 0 : tag[1] == '\0');
}

/* The character that _x0041_ stands for, or 0. */
static uint32_t escape_at(const char *at, const char *end)
{
    double character = 0;

    return end - at >= ESCAPE_LENGTH && at[0] == '_' && at[1] == 'x' && lower(at[3]) != 'x' &&
                   at[ESCAPE_LENGTH - 1] == '_' && parse_hex((struct span){at + 2, 4}, &character) &&
                   (character < 0xD800 || character > 0xDFFF)
               ? (uint32_t)character
               : 0;
}

/* Text of apostrophes alone is written with one more, so that a lone one is the empty text. */
static const char *text_cell(struct cell_reader *reader)
{
    const char *at = buffer_text(&reader->value);
    const char *end = at + reader->value.size;

    if (at[strspn(at, "'")] == '\0')
        return at == end ? "" : arena_string(reader->value.heap, at);
    if (!strstr(at, "_x"))
        return sheet_literal(reader->value.heap, span_between(at, end));
    reader->plain.size = 0;
    while (at < end) {
        const uint32_t escaped = *at == '_' ? escape_at(at, end) : 0;
        if (escaped)
            utf8_add(&reader->plain, escaped);
        else
            buffer_add_char(&reader->plain, *at);
        at += escaped ? ESCAPE_LENGTH : 1;
    }
    return sheet_literal(reader->value.heap, (struct span){reader->plain.data, reader->plain.size});
}

/* Rich text is a run of <t> elements. */
static void open_text(struct xml *xml, const char *tag)
{
    struct cell_reader *reader = xml->context;

    if (xml->depth <= reader->phonetics_depth)
        reader->phonetics_depth = 0;
    if (is_tag(tag, "t") && reader->phonetics_depth == 0)
        xml->text = &reader->value;
    else if (is_tag(tag, "rPh") && reader->phonetics_depth == 0)
        reader->phonetics_depth = xml->depth;
}

static void open_in_strings(struct xml *xml, const char *tag, const char **attributes)
{
    (void)attributes;
    open_text(xml, tag);
}

static void close_in_strings(struct xml *xml, const char *tag)
{
    struct cell_reader *reader = xml->context;

    if (strcmp(tag, "si") != 0)
        return;
    const char *text = text_cell(reader);
    LIST_PUSH(xml->map->heap, reader->book->strings, text);
    reader->value.size = 0;
}

static void refuse(struct xml *xml, enum code_id code, int column, const char *why)
{
    const struct cell_reader *reader = xml->context;

    report(xml->map, code, sheet_place(reader->sheet, &(struct sheet_row){reader->row}, column), "%s", why);
    xml->has_failed = true;
}

/* Rows and cells that are empty may be left out, and so may the positions of the others. */
static void open_row(struct xml *xml, const char **attributes)
{
    struct cell_reader *reader = xml->context;
    const char *number = xml_attribute(attributes, "r");
    uint32_t row = reader->row + 1;

    if ((number && !parse_bits(span_of(number), &row)) || row <= reader->row || row > MAX_SHEET_ROWS)
        refuse(xml, C_BAD_WORKBOOK, -1, "the sheet is damaged: the row after this one has a wrong number");
    reader->row = row;
    reader->next_column = 0;
}

static void open_cell(struct xml *xml, const char **attributes)
{
    struct cell_reader *reader = xml->context;
    const char *position = xml_attribute(attributes, "r");
    const char *type = xml_attribute(attributes, "t");
    const char *style = xml_attribute(attributes, "s");
    uint32_t number = position ? 0 : reader->next_column + 1;
    uint32_t style_number = 0;

    for (; position && is_letter(*position) && number <= MAX_SHEET_COLUMNS; position++)
        number = number * LETTERS + (uint32_t)(lower(*position) - 'a' + 1);
    reader->stored_as = AS_NUMBER;
    while (type && reader->stored_as < AS_UNKNOWN && strcmp(type, STORED[reader->stored_as].name) != 0)
        reader->stored_as++;
    if (number <= reader->next_column || number > MAX_SHEET_COLUMNS || reader->stored_as == AS_UNKNOWN)
        refuse(xml, C_BAD_WORKBOOK, -1, "the sheet is damaged: a cell of this row has a wrong position or type");
    reader->next_column = number;
    reader->is_date = style && parse_bits(span_of(style), &style_number) &&
                      style_number < reader->book->is_date_style.count &&
                      reader->book->is_date_style.items[style_number];
    reader->has_formula = false;
    reader->has_value = false;
    reader->value.size = 0;
}

static void open_in_sheet(struct xml *xml, const char *tag, const char **attributes)
{
    struct cell_reader *reader = xml->context;

    if (xml->depth == DATA_DEPTH)
        reader->is_in_data = is_tag(tag, "sheetData");
    if (!reader->is_in_data)
        return;
    if (xml->depth == ROW_DEPTH) {
        open_row(xml, attributes);
    } else if (xml->depth == CELL_DEPTH && is_tag(tag, "c")) {
        open_cell(xml, attributes);
    } else if (is_tag(tag, "v")) {
        xml->text = reader->stored_as == AS_INLINE && reader->value.size > 0 ? NULL : &reader->value;
        reader->has_value = true;
    } else if (is_tag(tag, "f")) {
        reader->has_formula = true;
    } else {
        open_text(xml, tag);
    }
}

/* Its start is NULL if the cell is damaged. */
static struct span cell_text(struct cell_reader *reader)
{
    const struct span value = span_trim((struct span){reader->value.data, reader->value.size});
    const text_list *strings = &reader->book->strings;
    uint32_t index = 0;

    if (reader->stored_as == AS_INLINE || reader->stored_as == AS_RESULT)
        return span_of(text_cell(reader));
    if (value.length == 0)
        return span_of("");
    if (reader->stored_as == AS_SHARED)
        return parse_bits(value, &index) && index < strings->count ? span_of(strings->items[index])
                                                                   : (struct span){NULL, 0};

    return (struct span){arena_copy(reader->value.heap, value.start, value.length), value.length};
}

/* Libraries that write formulas cannot compute them. They store nothing, or 0 and a request to compute it. */
static bool lacks_result(const struct cell_reader *reader, struct span text)
{
    double number = 0;

    if (reader->book->awaits_calculation)
        return text.length == 0 || (parse_real(text, &number) && number == 0);
    return text.length == 0 && !(reader->has_value && STORED[reader->stored_as].type == CELL_TEXT);
}

static void close_cell(struct xml *xml)
{
    struct cell_reader *reader = xml->context;
    const struct span text = cell_text(reader);
    struct cell_tag tag = {(uint16_t)(reader->next_column - 1), (uint8_t)STORED[reader->stored_as].type};
    char letters[COLUMN_LETTERS_SIZE];

    if (tag.type == CELL_NUMBER && reader->is_date)
        tag.type = CELL_DATE;
    if (!text.start)
        refuse(xml, C_BAD_WORKBOOK, tag.column,
               arena_format(xml->map->heap, "cell %s%u is damaged: its value is not what its type says",
                            column_letters(tag.column, letters), (unsigned)reader->row));
    else if (text.length > LONGEST_CELL)
        refuse(xml, C_TOO_LARGE, tag.column, "the cell is longer than any that a spreadsheet holds");
    else if (reader->stored_as == AS_SHARED && !parts_spend(&reader->book->parts, text.length))
        xml->has_failed = true;
    else if (reader->has_formula && lacks_result(reader, text))
        sheet_add_cell(reader->sheet, reader->row, (struct cell_tag){tag.column, CELL_UNCOMPUTED}, "=");
    else if (text.length > 0)
        sheet_add_cell(reader->sheet, reader->row, tag, text.start);
    reader->stored_as = AS_NUMBER;
}

static void close_in_sheet(struct xml *xml, const char *tag)
{
    if (((const struct cell_reader *)xml->context)->is_in_data && xml->depth == CELL_DEPTH && is_tag(tag, "c"))
        close_cell(xml);
}

static bool read_with(struct workbook *book, const char *part, struct xml_handlers handlers, struct sheet *sheet)
{
    struct cell_reader reader = {book, sheet, {book->map->heap}, {book->map->heap}};
    const bool is_read = parts_read(&book->parts, part, handlers, &reader);

    buffer_release(&reader.value);
    buffer_release(&reader.plain);
    return is_read;
}

bool strings_read(struct workbook *book, const char *part)
{
    return read_with(book, part, (struct xml_handlers){open_in_strings, close_in_strings, STRING_DEPTH}, NULL);
}

bool cells_read(struct workbook *book, const char *part, struct sheet *sheet)
{
    return read_with(book, part, (struct xml_handlers){open_in_sheet, close_in_sheet, CELL_DEPTH}, sheet);
}
