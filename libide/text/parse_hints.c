#include "text/parse_hints.h"

static size_t stored_tokens(const struct tokens *tokens)
{
    return tokens->count < MAX_TOKENS ? tokens->count : MAX_TOKENS;
}

static struct span gap_before(const struct tokens *tokens, size_t i)
{
    return span_between(span_end(tokens->items[i - 1]), tokens->items[i].start);
}

struct span find_empty_field(const struct tokens *tokens)
{
    for (size_t i = 1; i < stored_tokens(tokens); i++) {
        const struct span gap = gap_before(tokens, i);
        const char *comma = memchr(gap.start, ',', gap.length);
        if (comma && memchr(comma + 1, ',', (size_t)(span_end(gap) - comma - 1)))
            return span_trim(gap);
    }
    return (struct span){NULL, 0};
}

static bool is_decimal_comma(const struct tokens *tokens, size_t i)
{
    const struct span gap = gap_before(tokens, i);
    const struct span left = tokens->items[i - 1];

    return span_is(gap, ",") && is_digit(gap.start[-1]) && is_digit(gap.start[1]) &&
           !memchr(left.start, '.', left.length) && (is_digit(left.start[0]) || left.start[0] == '-');
}

size_t count_decimal_commas(const struct tokens *tokens)
{
    size_t count = 0;
    bool has_spaces = false;

    for (size_t i = 1; i < stored_tokens(tokens); i++) {
        count += is_decimal_comma(tokens, i);
        has_spaces |= !span_is(gap_before(tokens, i), ",");
    }
    return has_spaces ? count : 0;
}

static struct span first_decimal_comma(const struct tokens *tokens)
{
    size_t i = 1;

    while (!is_decimal_comma(tokens, i))
        i++;
    return span_between(tokens->items[i - 1].start, span_end(tokens->items[i]));
}

static struct span find_broken_number(const struct tokens *tokens)
{
    for (size_t i = 0; i < stored_tokens(tokens); i++) {
        const struct span token = tokens->items[i];
        const char *hash = memchr(token.start, '#', token.length);
        if (hash && hash > token.start && hash[-1] == '.')
            return token;
    }
    return (struct span){NULL, 0};
}

static const char *games_that_read(struct map *map, const struct file *file, struct matcher *matcher, enum part part,
                                   const struct tokens *tokens)
{
    struct buffer names = {map->heap};
    struct match match;

    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++) {
        matcher_select(matcher, file, matcher->section, 1U << game);
        if (game != map->game && match_exactly(matcher, part, tokens, &match) &&
            !game_in(game, match.layout->tolerated) && layout_find(match.layout, F_TOKENS) < 0)
            buffer_add_item(&names, " or ", GAMES[game].name);
    }
    matcher_select(matcher, file, matcher->section, 1U << map->game);
    return buffer_finish(&names);
}

static const char *expected_text(uint32_t column)
{
    static const char *const BY_TYPE[] = {
        [TYPE_INTEGER] = "a whole number",           [TYPE_UNSIGNED] = "a whole number",
        [TYPE_HEX] = "a hexadecimal number",         [TYPE_FLAGS] = "a whole number",
        [TYPE_LINK] = "a row index or -1",           [TYPE_REAL] = "a number",
        [TYPE_QUOTED] = "one word in double quotes", [TYPE_NUMBERS] = "numbers"};

    return column & COLUMN_FIXED ? "a value that agrees with the number of fields"
                                 : BY_TYPE[FIELDS[column_field(column)].type];
}

/* The layout that got farthest before a wrong token is the one that was meant. */
static struct parse_hint find_wrong_token(struct map *map, struct matcher *matcher, enum part part,
                                          const struct tokens *tokens)
{
    struct parse_hint cause = {NULL};
    struct match match;
    int farthest = -1;

    for (size_t i = 0; i < matcher->candidate_count; i++) {
        const struct layout *layout = matcher->candidates[i].layout;
        if (!candidate_takes(&matcher->candidates[i], tokens->count) ||
            (part != (enum part)ANY_PART && layout->part != part) || match_layout(matcher, layout, tokens, &match) ||
            match.bad_column <= farthest)
            continue;
        farthest = match.bad_column;
        const uint32_t column = layout->columns[farthest];
        cause.mark = token_of_field(tokens, layout, column_field(column));
        cause.text = arena_format(map->heap, "%s is '%.*s', but must be %s", FIELDS[column_field(column)].name,
                                  SPAN_SHOWN(cause.mark), expected_text(column));
    }
    return cause;
}

static const char *expected_counts(struct map *map, const struct matcher *matcher, size_t *fewest)
{
    struct buffer counts = {map->heap};

    *fewest = SIZE_MAX;
    for (size_t count = MAX_COLUMNS; count > 0; count--)
        for (size_t i = 0; i < matcher->candidate_count; i++)
            if (candidate_takes(&matcher->candidates[i], count))
                *fewest = count;
    for (size_t count = *fewest; count <= MAX_COLUMNS; count++) {
        size_t i = 0;
        while (i < matcher->candidate_count && matcher->candidates[i].most != count &&
               matcher->candidates[i].fewest != count)
            i++;
        if (i < matcher->candidate_count)
            buffer_add_item(&counts, " or ", arena_format(map->heap, "%zu", count));
    }
    return buffer_finish(&counts);
}

struct parse_hint parse_hint_for(struct map *map, const struct file *file, struct matcher *matcher, enum part part,
                                 const struct tokens *tokens)
{
    const struct section *section = &SECTIONS[matcher->section];
    const char *game = GAMES[map->game].name;
    size_t fewest = 0;

    if (matcher->candidate_count == 0)
        return (struct parse_hint){arena_format(map->heap, "%s has no section %s", game, section->name),
                                   .game_skips = true};
    struct span mark = find_empty_field(tokens);
    if (mark.length > 0)
        return (struct parse_hint){"a field is empty, so the game would shift the later ones; fill it in", mark};
    mark = find_broken_number(tokens);
    if (mark.length > 0)
        return (struct parse_hint){
            arena_format(map->heap, "%.*s is an exporter's way to print no number at all; put in a real one",
                         SPAN_SHOWN(mark)),
            mark};
    const char *counts = expected_counts(map, matcher, &fewest);
    if (tokens->count > fewest && count_decimal_commas(tokens) > 0)
        return (struct parse_hint){"it seems to have decimal commas, which split each number in two; write points",
                                   first_decimal_comma(tokens)};
    const char *others = games_that_read(map, file, matcher, part, tokens);
    if (*others)
        return (struct parse_hint){
            arena_format(map->heap, "it has the columns of %s, not of %s; port it with --from and --to", others, game)};
    const struct parse_hint wrong = find_wrong_token(map, matcher, part, tokens);
    if (wrong.text)
        return wrong;
    const size_t skipped_below = section->defines_models && !section->skips_short ? 4 : 0;
    const bool is_skipped = (tokens->count < fewest && game_in(map->game, section->skips_short)) ||
                            (tokens->count < skipped_below && GAMES[map->game].skips_short_definitions);
    return (struct parse_hint){arena_format(map->heap, "its %zu fields fit no %s row of %s, which has %s",
                                            tokens->count, section->name, game, counts),
                               .game_skips = is_skipped};
}
