#include "text/printer.h"

#include "support/numbers.h"
#include "text/match.h"

/* The value that a column's token stands for, which takes in a packed neighbour. */
static inline union value token_value(const struct ide_record *record, size_t column)
{
    if (column + 1 < record->count && record->layout->columns[column + 1] & COLUMN_PACKED)
        return (union value){
            signed_bits(bits_of(record->values[column].number) | bits_of(record->values[column + 1].number))};
    return record->values[column];
}

static bool list_means(enum field_type type, struct span source, const char *text)
{
    struct span list = span_of(text);
    struct span old;
    struct span new;

    while (next_token(&source, &old)) {
        double numbers[2];
        bool is_odd = false;
        if (!next_token(&list, &new))
            return false;
        if (old.length == new.length && memcmp(old.start, new.start, old.length) == 0)
            continue;
        if (type == TYPE_TOKENS || !token_number(TYPE_REAL, old, &numbers[0], &is_odd) ||
            !parse_real(new, &numbers[1]) || (float)numbers[0] != (float)numbers[1])
            return false;
    }
    return !next_token(&list, &new);
}

static bool token_means(const struct printer *printer, enum field_type type, struct span token, union value value)
{
    double number = 0;
    bool is_odd = false;

    if (type == TYPE_QUOTED)
        return span_is(token_unquoted(token), value.text) &&
               (!printer->tidy || token_unquoted(token).length < token.length);
    if (type_is_text(type))
        return type == TYPE_NAME ? span_is(token, value.text) : list_means(type, token, value.text);
    if (!token_number(type, token, &number, &is_odd) || (is_odd && printer->tidy))
        return false;
    return type == TYPE_REAL ? number == value.number : bits_of(number) == bits_of(value.number);
}

static void print_text(const struct printer *printer, enum field_type type, const char *text)
{
    struct span rest = span_of(text);
    const char *separator = "";

    if (type == TYPE_QUOTED)
        buffer_add_char(printer->out, '"');
    if (!type_is_list(type))
        encode_text(printer->out, rest, printer->encoding);
    for (struct span token; type_is_list(type) && next_token(&rest, &token); separator = ", ") {
        buffer_add_text(printer->out, separator);
        encode_text(printer->out, token, printer->encoding);
    }
    if (type == TYPE_QUOTED)
        buffer_add_char(printer->out, '"');
}

static inline void print_value(const struct printer *printer, enum field_type type, union value value)
{
    if (type_is_text(type)) {
        if (type == TYPE_NAME && printer->encoding == ENCODING_UTF8)
            buffer_add_text(printer->out, value.text);
        else
            print_text(printer, type, value.text);
        return;
    }
    char *at = buffer_reserve(printer->out, NUMBER_SIZE);
    if (type == TYPE_REAL)
        at = print_real(at, value.number);
    else
        at = type == TYPE_HEX ? print_hex(at, bits_of(value.number)) : print_integer(at, (int64_t)value.number);
    buffer_commit(printer->out, at);
}

/* A name in a latin-1 file differs in bytes from its value, which is UTF-8. */
static bool means_in_latin1(const struct printer *printer, const struct ide_record *record, struct span token,
                            union value value)
{
    if (printer->encoding != ENCODING_LATIN1 || record->origin->encoding != ENCODING_LATIN1 || printer->tidy)
        return false;
    struct buffer decoded = {printer->out->heap};
    decode_text(&decoded, token, ENCODING_LATIN1);
    const bool is_same = list_means(TYPE_TOKENS, token_unquoted((struct span){decoded.data, decoded.size}), value.text);
    buffer_release(&decoded);
    return is_same;
}

static void print_column(const struct printer *printer, const struct ide_record *record, size_t column,
                         struct span token)
{
    const enum field_type type = FIELDS[record_field(record, column)].type;
    const union value value = token_value(record, column);

    if (token.length > 0 && (token_means(printer, type, token, value) ||
                             (type_is_text(type) && means_in_latin1(printer, record, token, value))))
        buffer_add(printer->out, token.start, token.length);
    else
        print_value(printer, type, value);
}

static void print_gap(const struct printer *printer, const struct tokens *source, size_t position, bool is_aligned)
{
    if (position == 0)
        return;
    if (is_aligned && position < source->count) {
        const struct span gap = span_between(span_end(source->items[position - 1]), source->items[position].start);
        buffer_add(printer->out, gap.start, gap.length);
    } else {
        buffer_add(printer->out, ", ", 2);
    }
}

static inline bool has_token(const struct ide_record *record, size_t column)
{
    return column_has_token(record->layout->columns[column]) &&
           !(type_is_list(FIELDS[record_field(record, column)].type) && *record->values[column].text == '\0');
}

static inline char *add_comma(char *at)
{
    at[0] = ',';
    at[1] = ' ';
    return at + 2;
}

static void learn_layout(struct printer *printer, const struct layout *layout)
{
    printer->layout = layout;
    for (size_t i = 0; i < layout->count; i++)
        printer->is_real[i] = FIELDS[column_field(layout->columns[i])].type == TYPE_REAL;
}

/* The fast way for a row whose source has nothing to lend. */
static void print_afresh(struct printer *printer, const struct ide_record *record)
{
    struct buffer *out = printer->out;
    const size_t count = record->count;
    const union value *values = record->values;

    if (printer->layout != record->layout)
        learn_layout(printer, record->layout);
    if (record->layout->part != PART_HEAD && record->layout->part != PART_MARKER)
        buffer_add_char(out, '\t');
    print_value(printer, FIELDS[record_field(record, 0)].type, token_value(record, 0));
    for (size_t i = 1; i < count; i++) {
        char *at = buffer_reserve(out, (size_t)MAX_COLUMNS * (NUMBER_SIZE + 2));
        for (; i < count && printer->is_real[i]; i++)
            at = print_in_column(add_comma(at), values[i].number, &printer->last[i], print_real);
        const bool has_other = i < count && has_token(record, i);
        buffer_commit(out, has_other ? add_comma(at) : at);
        if (has_other)
            print_value(printer, FIELDS[record_field(record, i)].type, token_value(record, i));
    }
    if (record->has_extra) {
        buffer_add_text(out, ", ");
        encode_text(out, span_of(record_extra(record)), printer->encoding);
    }
}

static void print_over_source(const struct printer *printer, const struct ide_record *record,
                              const struct tokens *source)
{
    const bool is_aligned = record->spelling == record->layout;
    size_t position = 0;

    buffer_add(printer->out, source->line.start, (size_t)(source->items[0].start - source->line.start));
    for (size_t i = 0; i < record->count; i++) {
        const enum field_id field = record_field(record, i);
        struct span token = {NULL, 0};
        if (!has_token(record, i))
            continue;
        if (!is_aligned)
            token = token_of_field(source, record->spelling, field);
        else if (position < source->count)
            token = source->items[position];
        if (token.length > 0 && type_is_list(FIELDS[field].type))
            token = span_between(token.start, source->end);
        print_gap(printer, source, position++, is_aligned);
        print_column(printer, record, i, token);
    }
    if (record->has_extra) {
        print_gap(printer, source, position, is_aligned);
        encode_text(printer->out, span_of(record_extra(record)), printer->encoding);
    }
}

struct span print_record(struct printer *printer, const struct ide_record *record)
{
    const bool is_fresh = !record->spelling || printer->fresh;
    struct tokens source;

    source.comment = (struct span){NULL, 0};
    if (record->spelling && (!is_fresh || record->has_comment))
        lex_record(record, &source);
    if (is_fresh)
        print_afresh(printer, record);
    else
        print_over_source(printer, record, &source);
    if (!is_fresh && !printer->tidy)
        buffer_add(printer->out, source.end, (size_t)(span_end(source.line) - source.end));
    return printer->tidy ? source.comment : (struct span){NULL, 0};
}
