#include "text/reader.h"

#include "support/numbers.h"
#include "text/game_misreads.h"
#include "text/groups.h"
#include "text/parse_hints.h"
#include "text/plain_row.h"
#include "text/printer.h"

enum { LONGEST_HEADER_SURPLUS = 2 };

struct reader {
    struct map *map;
    struct file *file;
    struct matcher matcher;
    struct tokens tokens;
    struct match match;
    enum interior_state interior;
    struct plain_form plain; /* of the last row */
};

static struct span surplus_of(const struct reader *reader)
{
    return span_between(reader->tokens.items[reader->match.tokens_used].start, reader->tokens.end);
}

static bool continues(const struct layout *longer, const struct layout *shorter)
{
    return !longer->types && longer->count > shorter->count &&
           memcmp(longer->columns, shorter->columns, shorter->count * sizeof *shorter->columns) == 0;
}

/* Surplus fields are harmless unless they show that earlier ones have shifted. */
static bool surplus_is_harmless(const struct reader *reader)
{
    const struct tokens *tokens = &reader->tokens;
    const size_t surplus = tokens->count - reader->match.tokens_used;
    const enum section_id section = reader->matcher.section;
    double number = 0;

    if (section == S_INST && parse_real(tokens->items[reader->match.tokens_used], &number) &&
        !match_has_serial(&reader->match, tokens))
        return false;
    if (SECTIONS[section].shape == SHAPE_PATH && reader->match.layout->part == PART_HEAD &&
        surplus > LONGEST_HEADER_SURPLUS)
        return false;
    /* A longer layout with exactly so many fields was meant, and one of them is wrong. */
    for (size_t i = 0; i < reader->matcher.candidate_count; i++) {
        const struct candidate *longer = &reader->matcher.candidates[i];
        if (candidate_takes(longer, tokens->count) && continues(longer->layout, reader->match.layout))
            return false;
    }
    return count_decimal_commas(tokens) < surplus && find_empty_field(tokens).length == 0;
}

/* With an empty field, a row can pass for a shorter layout while its values lie in the wrong columns. */
static bool hides_empty_field(const struct reader *reader)
{
    const struct layout *layout = reader->match.layout;
    const bool is_short = reader->match.count < layout->count || game_in(reader->map->game, layout->tolerated);

    return is_short && find_empty_field(&reader->tokens).length > 0;
}

static bool find_layout(struct reader *reader, enum part part)
{
    if (match_exactly(&reader->matcher, part, &reader->tokens, &reader->match))
        return !hides_empty_field(reader);
    return match_loosely(&reader->matcher, part, &reader->tokens, &reader->match) && surplus_is_harmless(reader);
}

static bool comment_touches_word(const struct tokens *tokens)
{
    return tokens->comment.length > 0 && tokens->comment.start == tokens->end && tokens->comment.start[0] == '#';
}

static bool read_tokens(struct reader *reader, struct ide_record *record, enum part part)
{
    const struct span line = reader->tokens.line;

    if (find_layout(reader, part))
        return true;
    if (!comment_touches_word(&reader->tokens))
        return false;
    /* To the games, a # inside a name is just a letter. */
    lex(line, reader->file->kind, true, &reader->tokens);
    record->hash_in_name = find_layout(reader, part) && reader->match.tokens_used == reader->tokens.count;
    if (!record->hash_in_name)
        lex(line, reader->file->kind, false, &reader->tokens);
    return record->hash_in_name;
}

static void keep_values(struct reader *reader, struct ide_record *record)
{
    struct match *match = &reader->match;
    struct heap *heap = reader->map->heap;

    for (size_t i = 0; i < match->count; i++)
        if (type_is_text(FIELDS[column_field(match->layout->columns[i])].type))
            match->values[i].text = arena_string(heap, match->values[i].text);
    record_assign(reader->map, record, match->layout, match->values, match->count);
    if (match->tokens_used < reader->tokens.count) {
        struct buffer extra = {heap};
        decode_text(&extra, surplus_of(reader), reader->matcher.encoding);
        record_set_extra(reader->map, record, buffer_finish(&extra));
    }
}

/* The games' scan goes wrong only from the next field on, and they read the area code as a real. */
static bool game_misreads(const struct reader *reader, enum field_id field, struct span token)
{
    const bool has_exponent = memchr(token.start, 'e', token.length) || memchr(token.start, 'E', token.length);

    if (FIELDS[field].type == TYPE_QUOTED || (has_exponent && FIELDS[field].type != TYPE_REAL))
        return true;
    if (field == F_INTERIOR && GAMES[reader->map->game].area_is_real && lower(token.start[token.length - 1]) != 'f')
        return false;
    return span_end(token) != span_end(reader->tokens.items[reader->match.tokens_used - 1]);
}

static void warn_of_spelling(struct reader *reader, const struct ide_record *record)
{
    struct map *map = reader->map;
    const struct tokens *tokens = &reader->tokens;
    const enum field_id last = record_field(record, record->count - 1U);

    if (reader->match.odd_column >= 0) {
        const enum field_id field = record_field(record, (size_t)reader->match.odd_column);
        const struct span token = token_of_field(tokens, record->layout, field);
        const union value value = *record_value(record, field);
        if (game_misreads(reader, field, token))
            report(map, C_MISREAD_VALUE, place_of(record, field), "the game would stumble on %.*s for %s; write %s",
                   SPAN_SHOWN(token), FIELDS[field].name,
                   FIELDS[field].type == TYPE_QUOTED ? "it in double quotes" : real_text(map->heap, value.number));
    }
    if (record->has_extra && !match_has_serial(&reader->match, tokens)) {
        struct place place = place_of_line(record->origin, record->line);
        place.mark = surplus_of(reader);
        report(map, C_EXTRA_FIELDS, place, "the game ignores the %zu fields after %s; they are kept as extra",
               tokens->count - reader->match.tokens_used, FIELDS[last].name);
    } else if (tokens->comment.length > 0 && tokens->comment.start == tokens->end && FIELDS[last].type == TYPE_NAME) {
        report(map, C_MISREAD_VALUE, place_of(record, last),
               "the game takes the comment for part of %s; put a space before it", FIELDS[last].name);
    }
}

static void read_line(struct reader *reader, uint32_t line, enum section_id section)
{
    struct map *map = reader->map;
    struct ide_record *record = record_new(map, section, reader->file, line);
    enum part part = (enum part)ANY_PART;

    record_append(map, reader->file, record);
    if (reader->matcher.section != section) {
        matcher_select(&reader->matcher, reader->file, section, 1U << map->game);
        reader->plain.layout = NULL;
    }
    if (reader->plain.layout &&
        plain_read(map->heap, &reader->plain, file_line(reader->file, line), reader->match.values)) {
        record_assign(map, record, reader->plain.layout, reader->match.values, reader->plain.layout->count);
        record->spelling = record->layout;
        return;
    }
    lex(file_line_text(reader->file, line), reader->file->kind, false, &reader->tokens);
    if (SECTIONS[section].shape == SHAPE_INTERIOR)
        part = interior_next_part(&reader->interior, &reader->tokens);
    if (read_tokens(reader, record, part)) {
        keep_values(reader, record);
        record->spelling = record->layout;
        record->has_comment = reader->tokens.comment.length > 0;
        warn_of_spelling(reader, record);
        /* A tolerated layout may hide an empty field, and a line of an interior depends on those before it. */
        if (record->layout != reader->plain.layout && part == (enum part)ANY_PART &&
            !game_in(map->game, record->layout->tolerated))
            plain_form_of(&reader->matcher, record->layout, &reader->plain);
    } else if (is_input(map)) {
        const struct parse_hint cause = parse_hint_for(map, reader->file, &reader->matcher, part, &reader->tokens);
        struct place place = place_of(record, NO_FIELD);
        place.mark = cause.mark;
        report(map, cause.game_skips ? C_ROW_SKIPPED : C_ROW_UNPARSED, place, "%s: %s",
               cause.game_skips ? "the game skips this row" : "cannot read this row", cause.text);
    }
}

void text_read(struct map *map, struct file *file)
{
    struct reader reader = {map, file, {{map->heap}, .section = NO_SECTION}};

    if (is_input(map))
        warn_of_misreads(map, file);
    /* A target that has lost rows seems to have room, ids and names that it does not. */
    if (is_input(map) || map->role == MAP_TARGET)
        warn_if_cut_short(map, file);
    for (uint32_t line = 1; line <= file->lines.count; line++) {
        const struct line *info = file_line_info(file, line);
        if (info->role == LINE_ROW)
            read_line(&reader, line, info->section);
    }
    buffer_release(&reader.matcher.scratch);
    groups_finish(map, file);
}

struct ide_record *text_read_row(struct map *map, struct file *file, enum section_id section, const char *row)
{
    struct reader reader = {map, file, {{map->heap}}};
    struct ide_record *record = record_new(map, section, file, 0);
    const char *complaint = NULL;

    matcher_select(&reader.matcher, file, section, 1U << map->game);
    reader.matcher.encoding = ENCODING_UTF8;
    lex(span_of(row), file->kind, false, &reader.tokens);
    if (!match_exactly(&reader.matcher, PART_HEAD, &reader.tokens, &reader.match) || hides_empty_field(&reader))
        complaint = parse_hint_for(map, file, &reader.matcher, PART_HEAD, &reader.tokens).text;
    else
        keep_values(&reader, record);
    for (size_t i = 0; !complaint && i < record->count; i++)
        complaint = value_complaint(section, record->layout, i, record->values[i]);
    buffer_release(&reader.matcher.scratch);
    if (complaint)
        report(map, C_BAD_VALUE, place_at(file->shown, 0), "cannot add the row: %s", complaint);
    return complaint ? NULL : record;
}

bool text_keeps_extra(struct map *map, const struct ide_record *record)
{
    struct reader reader = {map, record->home, {{map->heap}}};
    struct buffer row = {map->heap};

    print_record(&(struct printer){&row, ENCODING_UTF8, .fresh = true}, record);
    matcher_select(&reader.matcher, record->home, record->section, 1U << map->game);
    reader.matcher.encoding = ENCODING_UTF8;
    lex(span_of(buffer_text(&row)), record->home->kind, false, &reader.tokens);
    const bool keeps = find_layout(&reader, record->layout->part) && reader.match.count == record->count &&
                       reader.match.tokens_used < reader.tokens.count;
    buffer_release(&reader.matcher.scratch);
    buffer_release(&row);
    return keeps;
}
