/* A date is a number like any other, and only its cell's style tells it. */
#include "xlsx/workbook.h"

#include "support/numbers.h"

/* The built-in formats of dates and times, with those of East Asia and Thailand. */
static const struct id_range DATE_FORMATS[] = {{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}};

struct style_reader {
    struct workbook *book;
    struct hash own_formats; /* from the number to whether it shows a date */
    bool is_in_formats;
    bool is_in_styles;
};

static bool shows_date(const char *code)
{
    for (const char *at = code; *at; at++) {
        const char *end = *at == '"' ? strchr(at + 1, '"') : *at == '[' ? strchr(at, ']') : NULL;
        if (end)
            at = end;
        else if (strchr("\\_*", *at) && at[1])
            at++;
        else if (name_starts(at, "standard"))
            at += strlen("standard") - 1;
        else if (strchr("dmyhs", lower(*at)))
            return true;
    }
    return false;
}

static bool is_built_in_date(uint32_t format)
{
    for (size_t i = 0; i < COUNT_OF(DATE_FORMATS); i++)
        if (range_holds(DATE_FORMATS[i], format))
            return true;
    return false;
}

static void take_element(struct xml *xml, const char *tag, const char **attributes)
{
    static const bool TRUTHS[] = {false, true};
    struct style_reader *reader = xml->context;
    const char *number = xml_attribute(attributes, "numFmtId");
    const char *code = xml_attribute(attributes, "formatCode");
    uint32_t format = 0;

    if (xml->depth == 2) {
        reader->is_in_formats = strcmp(tag, "numFmts") == 0;
        reader->is_in_styles = strcmp(tag, "cellXfs") == 0;
    }
    if (xml->depth != 3)
        return;
    if (number && !parse_bits(span_of(number), &format))
        format = 0;
    if (reader->is_in_formats && code && strlen(code) <= UINT8_MAX)
        *hash_slot_number(xml->map->heap, &reader->own_formats, format) = (void *)&TRUTHS[shows_date(code)];
    const bool *is_own_date = hash_get_number(&reader->own_formats, format);
    if (reader->is_in_styles)
        LIST_PUSH(xml->map->heap, reader->book->is_date_style, is_own_date ? *is_own_date : is_built_in_date(format));
}

bool styles_read(struct workbook *book, const char *part)
{
    return parts_read(&book->parts, part, (struct xml_handlers){take_element}, &(struct style_reader){book});
}
