/* The values of JSON and CSV, as values of fields. */
#include "records/raw_record.h"

#include "dialects/flags.h"
#include "support/numbers.h"

#include <math.h>

enum { LONGEST_NUMBER = 80, GROUP_DIGITS = 3 };

static const struct fault NO_FAULT = {C_BAD_VALUE, NULL};

static struct fault bad(const char *why)
{
    return (struct fault){C_BAD_VALUE, why};
}

const struct datum *raw_find(const struct raw_record *raw, const char *name)
{
    for (size_t i = 0; i < raw->count; i++)
        if (raw->data[i].name[0] == name[0] && strcmp(raw->data[i].name, name) == 0)
            return &raw->data[i];
    return NULL;
}

const char *datum_text(struct heap *heap, const struct datum *datum)
{
    static const char *const SHAPES[] = {
        [DATUM_EMPTY] = "empty", [DATUM_LIST] = "a list", [DATUM_OTHER] = "of another type"};

    if (datum->kind == DATUM_NUMBER)
        return real_text(heap, datum->number);
    return datum_as_text(datum) ? arena_format(heap, "'%.*s'", SPAN_SHOWN(span_of(datum_as_text(datum))))
                                : SHAPES[datum->kind];
}

const char *datum_as_text(const struct datum *datum)
{
    if (datum->kind == DATUM_CELL)
        return datum->text + (datum->text[0] == '\'');
    return datum->kind == DATUM_TEXT ? datum->text : NULL;
}

/* Whether every `mark` is followed by exactly three digits, and the first group could start a large number. */
static bool is_grouped_by(const char *text, char mark)
{
    text += *text == '-' || *text == '+';
    const size_t lead = strspn(text, "0123456789");
    if (lead == 0 || lead > GROUP_DIGITS || text[0] == '0' || text[lead] != mark)
        return false;
    for (text += lead; *text == mark; text += 1 + GROUP_DIGITS)
        if (strspn(text + 1, "0123456789") != GROUP_DIGITS)
            return false;
    return *text == '\0' || *text == '.' || *text == ',';
}

static char other_mark(char mark)
{
    return mark == '.' ? ',' : '.';
}

/* Reads the cell with `mark` as its decimal mark, and the other between thousands. */
static bool parse_with_mark(const char *cell, char mark, double *number)
{
    char plain[LONGEST_NUMBER];
    size_t length = 0;

    if (strlen(cell) >= sizeof plain || (strchr(cell, other_mark(mark)) && !is_grouped_by(cell, other_mark(mark))))
        return false;
    for (; *cell; cell++)
        if (*cell != other_mark(mark))
            plain[length++] = (char)(*cell == mark ? '.' : *cell);
    return parse_real((struct span){plain, length}, number);
}

/* The cell without white space beside it. One that has some is copied to `room`, if it fits. */
static const char *bare_number(const char *cell, char room[LONGEST_NUMBER])
{
    const struct span whole = span_of(cell);
    const struct span bare = without_spaces(whole);

    if (bare.length == whole.length || bare.length >= LONGEST_NUMBER)
        return cell;
    memcpy(room, bare.start, bare.length);
    room[bare.length] = '\0';
    return room;
}

char cell_decimal_mark(const char *cell)
{
    char room[LONGEST_NUMBER];
    double number = 0;

    if (!strpbrk(cell, ".,"))
        return 0;
    cell = bare_number(cell, room);
    const bool as_point = parse_with_mark(cell, '.', &number);
    return (char)(as_point == parse_with_mark(cell, ',', &number) ? 0 : as_point ? '.' : ',');
}

/* Spreadsheets show fewer digits than JSON tools keep. */
static inline bool agrees(const struct raw_record *raw, double number, const union value *old)
{
    if (!old)
        return false;
    const double gap = fabs(number - old->number);
    if (!raw->is_table)
        return gap <= 1e-14 * fabs(old->number);
    return gap <= 1e-8 || (fits_float(number) && (float)number == (float)old->number &&
                           !(is_whole(number) && is_whole(old->number) && fits_32_bits(number)));
}

/* 162.059 read as 162059, or 162.0593 as 1620593. */
static bool lost_its_point(double number, const union value *old)
{
    if (!old || !is_whole(number) || round_to(old->number, GROUP_DIGITS - 1) == old->number)
        return false;
    for (int decimals = GROUP_DIGITS; decimals <= 12; decimals++)
        if (round_to(old->number, decimals) == old->number)
            return round(old->number * pow(10, decimals)) == number;
    return false;
}

static struct fault cell_as_number(const struct raw_record *raw, const char *cell, const union value *old,
                                   double *number)
{
    double with_comma = 0;
    const bool as_point = parse_with_mark(cell, '.', number);
    const bool as_comma = strpbrk(cell, ".,") && parse_with_mark(cell, ',', &with_comma);

    if (!as_point && !as_comma)
        return bad("it must be a number");
    if (!as_point || (as_comma && agrees(raw, with_comma, old))) {
        *number = with_comma;
    } else if (as_comma && !agrees(raw, *number, old)) {
        const char mark = strchr(cell, ',') ? ',' : '.';
        const bool is_sure = raw->decimal_mark == mark || (raw->decimal_mark == 0 && mark == '.');
        if (!is_sure)
            return (struct fault){C_NUMBER_DAMAGED, "its mark may be a decimal one or stand between thousands; write "
                                                    "it as the table's other decimals, or add a 0"};
        if (mark == ',')
            *number = with_comma;
    }
    if (lost_its_point(*number, old))
        return (struct fault){
            C_NUMBER_DAMAGED,
            "that is the source's value without its decimal point, which a spreadsheet took for a thousands separator; "
            "export again with --csv-style semicolon"};
    return NO_FAULT;
}

struct fault datum_as_number(const struct raw_record *raw, const struct datum *datum, const union value *old,
                             double *number)
{
    struct fault fault = NO_FAULT;
    char room[LONGEST_NUMBER];

    if (datum->kind == DATUM_CELL)
        fault = cell_as_number(raw, bare_number(datum_as_text(datum), room), old, number);
    else if (datum->kind == DATUM_NUMBER)
        *number = datum->number;
    else
        fault = bad(datum->kind == DATUM_TEXT ? "it must be a number, without quotes" : "it must be a number");
    if (!fault.why && old && agrees(raw, *number, old))
        *number = old->number;
    return fault;
}

static struct fault as_hex(struct heap *heap, const struct raw_record *raw, const struct datum *datum,
                           const union value *old, double *number)
{
    const char *text = datum_as_word(heap, datum);

    if (!text)
        return datum_as_number(raw, datum, old, number);
    if (!parse_hex(span_of(text), number))
        return bad("it must be hexadecimal, such as 0x7f");
    if (*number > 9 && text[strspn(text, "0123456789")] == '\0' && !(old && old->number == *number))
        return bad("it could be decimal or hexadecimal; write 0x before a hexadecimal value");
    return NO_FAULT;
}

static struct fault as_flags(struct map *map, const struct datum *datum, enum flag_set set, double *number)
{
    const char *text = datum->kind == DATUM_LIST ? datum->text : datum_as_word(map->heap, datum);
    uint32_t bits = 0;

    *number = datum->number;
    if (datum->kind == DATUM_NUMBER)
        return NO_FAULT;
    if (!text)
        return bad("it must be a list of names, or a number");
    struct span rest = span_of(text);
    for (struct span word; span_next(&rest, LIST_MARK "| ", &word);) {
        uint32_t mask = 0;
        if (!flag_parse(set, map->game, word, &mask))
            return bad(flag_complaint(map->heap, set, map->game, word));
        bits |= mask;
    }
    *number = bits;
    return NO_FAULT;
}

static struct fault as_list(struct map *map, const struct datum *datum, enum field_type type, const char **list)
{
    const char *text = datum->kind == DATUM_LIST   ? datum->text
                       : datum->kind == DATUM_CELL ? datum_as_word(map->heap, datum)
                                                   : NULL;
    const char *marks = datum->kind == DATUM_LIST ? LIST_MARK : type == TYPE_TOKENS ? " " : "| ";
    struct buffer joined = {map->heap};

    if (!text)
        return bad("it must be a list");
    struct span rest = span_of(text);
    for (struct span item; span_next(&rest, marks, &item);) {
        double number = 0;
        buffer_add_item(&joined, " ", "");
        if (type == TYPE_TOKENS ? memchr(item.start, ' ', item.length) != NULL
                                : !parse_real(item, &number) || !fits_float(number))
            return bad(type == TYPE_TOKENS ? "a token cannot hold a space" : "it must be a list of numbers");
        if (type == TYPE_TOKENS)
            buffer_add(&joined, item.start, item.length);
        else
            buffer_add_real(&joined, number + 0.0);
    }
    *list = buffer_finish(&joined);
    return NO_FAULT;
}

const char *datum_as_word(struct heap *heap, const struct datum *datum)
{
    const char *text = datum_as_text(datum);

    if (datum->kind != DATUM_CELL)
        return text;

    const struct span bare = without_spaces(span_of(text));
    return bare.start == text && text[bare.length] == '\0' ? text : arena_copy(heap, bare.start, bare.length);
}

struct fault datum_as_value(struct map *map, const struct raw_record *raw, const struct datum *datum,
                            enum field_id field, const union value *old, union value *value)
{
    const enum field_type type = FIELDS[field].type;
    struct fault fault;

    if (type_is_list(type))
        return as_list(map, datum, type, &value->text);
    if (type_is_text(type)) {
        value->text = datum_as_text(datum);
        /* Only in quotes, or in the source, can white space be part of a name. */
        if (value->text && type != TYPE_QUOTED && !(old && strcmp(old->text, value->text) == 0))
            value->text = datum_as_word(map->heap, datum);
        return value->text ? NO_FAULT : bad("it must be text, in quotes");
    }
    if (type == TYPE_FLAGS)
        fault = as_flags(map, datum, FIELDS[field].flags, &value->number);
    else if (type == TYPE_HEX)
        fault = as_hex(map->heap, raw, datum, old, &value->number);
    else
        fault = datum_as_number(raw, datum, old, &value->number);
    if (!fault.why && type != TYPE_REAL && fits_32_bits(value->number))
        value->number = type == TYPE_INTEGER || type == TYPE_LINK ? (double)signed_bits(bits_of(value->number))
                                                                  : (double)bits_of(value->number);
    return fault;
}
