#include "text/match.h"

#include "support/numbers.h"

#include <assert.h>
#include <math.h>

static struct candidate candidate_of(const struct layout *layout)
{
    struct candidate candidate = {layout, 0, 0};

    for (size_t i = 0; i < layout->count; i++)
        candidate.most += column_has_token(layout->columns[i]);
    candidate.fewest = candidate.most - layout->optional;
    const uint32_t last = layout->columns[layout->count - 1];
    if (type_is_list(FIELDS[column_field(last)].type))
        candidate.most = SIZE_MAX;
    return candidate;
}

void matcher_select(struct matcher *matcher, const struct file *file, enum section_id section, unsigned games)
{
    const struct layout_list *layouts = SECTIONS[section].layouts;

    assert(layouts->count <= MAX_CANDIDATES);
    matcher->encoding = held_encoding(file->encoding);
    matcher->section = section;
    matcher->candidate_count = 0;
    for (int own = 1; own >= 0; own--)
        FOR_EACH_ITEM (const struct layout *, layout, *layouts)
            if (layout->games & games && layout->medium != MEDIUM_BINARY &&
                (layout->medium == layout_medium(file->medium)) == own)
                matcher->candidates[matcher->candidate_count++] = candidate_of(layout);
}

static bool parse_short_integer(struct span token, double *number)
{
    const bool negative = token.start[0] == '-';
    int32_t value = 0;

    if (token.length > 9 || token.length == negative)
        return false;
    for (size_t i = negative; i < token.length; i++) {
        if (!is_digit(token.start[i]))
            return false;
        value = value * 10 + (token.start[i] - '0');
    }
    *number = negative ? -value : value;
    return true;
}

bool token_number(enum field_type type, struct span token, double *number, bool *is_odd)
{
    if (type == TYPE_HEX) {
        const bool negative = token.start[0] == '-';
        const bool is_hex = parse_hex((struct span){token.start + negative, token.length - negative}, number);
        if (is_hex && negative)
            *number = 0 - bits_of(*number);
        return is_hex;
    }
    if (type == TYPE_REAL || !parse_short_integer(token, number)) {
        if (lower(token.start[token.length - 1]) == 'f') {
            token.length--;
            *is_odd = true;
        }
        if (!parse_real(token, number))
            return false;
        if (type == TYPE_REAL)
            return fits_float(*number);
        if (!fits_32_bits(*number))
            return false;
        for (size_t i = 1; i < token.length; i++)
            *is_odd |= !is_digit(token.start[i]);
    }
    *number =
        type == TYPE_INTEGER || type == TYPE_LINK ? (double)signed_bits(bits_of(*number)) : (double)bits_of(*number);
    return true;
}

struct span token_unquoted(struct span token)
{
    const bool is_quoted = token.length >= 2 && token.start[0] == '"' && token.start[token.length - 1] == '"';

    return is_quoted ? (struct span){token.start + 1, token.length - 2} : token;
}

static bool read_list(struct matcher *matcher, enum field_type type, struct span rest)
{
    bool is_first = true;

    for (struct span token; next_token(&rest, &token); is_first = false) {
        double number = 0;
        bool is_odd = false;
        if (!is_first)
            buffer_add_char(&matcher->scratch, ' ');
        if (type == TYPE_TOKENS)
            decode_text(&matcher->scratch, token, matcher->encoding);
        else if (token_number(TYPE_REAL, token, &number, &is_odd))
            buffer_add_real(&matcher->scratch, number + 0.0);
        else
            return false;
    }
    return true;
}

static bool read_text(struct matcher *matcher, enum field_type type, const struct tokens *tokens, struct match *match,
                      bool *is_odd)
{
    struct span token = tokens->items[match->tokens_used];
    bool is_valid = true;

    match->values[match->count].text = matcher->scratch.data + matcher->scratch.size;
    if (type_is_list(type)) {
        is_valid = read_list(matcher, type, span_between(token.start, tokens->end));
        match->tokens_used = tokens->count - 1;
    } else {
        if (type == TYPE_QUOTED) {
            *is_odd = token_unquoted(token).length == token.length;
            token = token_unquoted(token);
            is_valid = !memchr(token.start, '"', token.length);
        }
        decode_text(&matcher->scratch, token, matcher->encoding);
    }
    buffer_add_char(&matcher->scratch, '\0');
    return is_valid;
}

static void read_tokenless(uint32_t column, struct match *match)
{
    union value *value = &match->values[match->count];

    if (column & COLUMN_PACKED) {
        const uint32_t bits = bits_of(value[-1].number);
        value[-1].number = bits & PACKED_LOW_BITS;
        value->number = bits & ~(uint32_t)PACKED_LOW_BITS;
    } else {
        *value = FIELDS[column_field(column)].fallback_value;
    }
}

bool match_layout(struct matcher *matcher, const struct layout *layout, const struct tokens *tokens,
                  struct match *match)
{
    /* Values point into the scratch, so it must not move. 1e14 is the token that grows most when it is respelled. */
    matcher->scratch.size = 0;
    buffer_reserve(&matcher->scratch, tokens->line.length * 4 + MAX_COLUMNS + NUMBER_SIZE);
    match->layout = layout;
    match->tokens_used = 0;
    match->bad_column = -1;
    match->odd_column = -1;
    for (match->count = 0; match->count < layout->count; match->count++) {
        const uint32_t column = layout->columns[match->count];
        const enum field_type type = FIELDS[column_field(column)].type;
        double *number = &match->values[match->count].number;
        bool is_odd = false;
        if (!column_has_token(column)) {
            read_tokenless(column, match);
            continue;
        }
        if (match->tokens_used == tokens->count)
            break;
        const bool is_valid = type_is_text(type)
                                  ? read_text(matcher, type, tokens, match, &is_odd)
                                  : token_number(type, tokens->items[match->tokens_used], number, &is_odd);
        if (!is_valid || (column & COLUMN_FIXED && *number != column >> COLUMN_VALUE_SHIFT)) {
            match->bad_column = (int)match->count;
            return false;
        }
        if (is_odd && match->odd_column < 0)
            match->odd_column = (int)match->count;
        match->tokens_used++;
    }
    if (match->count + layout->optional < layout->count)
        return false;
    return (!layout->accepts && !layout->types) || layout_accepts(layout, match->values, match->count);
}

static bool is_of_part(const struct candidate *candidate, enum part part)
{
    return part == (enum part)ANY_PART || candidate->layout->part == part;
}

bool match_exactly(struct matcher *matcher, enum part part, const struct tokens *tokens, struct match *match)
{
    for (size_t i = 0; i < matcher->candidate_count; i++) {
        const struct candidate *candidate = &matcher->candidates[i];
        if (candidate_takes(candidate, tokens->count) && is_of_part(candidate, part) &&
            match_layout(matcher, candidate->layout, tokens, match))
            return true;
    }
    return false;
}

bool match_loosely(struct matcher *matcher, enum part part, const struct tokens *tokens, struct match *match)
{
    const struct candidate *best = NULL;

    for (size_t i = 0; i < matcher->candidate_count; i++) {
        const struct candidate *candidate = &matcher->candidates[i];
        /* A tolerated layout is a shorter form of another, so what follows it is a broken column, not a surplus. */
        const bool is_short_form = candidate->layout->tolerated == candidate->layout->games;
        if (candidate->most < tokens->count && is_of_part(candidate, part) && !is_short_form &&
            (!best || candidate->most > best->most) && match_layout(matcher, candidate->layout, tokens, match))
            best = candidate;
    }
    return best && match_layout(matcher, best->layout, tokens, match);
}

/* Such a row has as many columns as III's, or as one with a column too many. Only its rotation tells it from those. */
bool match_has_serial(const struct match *match, const struct tokens *tokens)
{
    static const double MOST_ROUNDING = 0.05;
    double serial = 0;
    double squared = 0;

    if (!match->layout->takes_serial || tokens->count != match->tokens_used + 1 ||
        !parse_short_integer(tokens->items[match->tokens_used], &serial) || serial < -1)
        return false;
    for (size_t i = 0; i < match->count; i++)
        if (FIELDS[column_field(match->layout->columns[i])].role == ROLE_ROTATION)
            squared += match->values[i].number * match->values[i].number;
    return fabs(squared - 1) < MOST_ROUNDING;
}
