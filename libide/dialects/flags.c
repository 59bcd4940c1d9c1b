#include "dialects/flags.h"

#include "support/numbers.h"

static bool applies(const struct flag *flag, enum flag_set set, enum game game)
{
    return flag->set == set && game_in(game, flag->games);
}

static const struct flag *flag_named(enum flag_set set, enum game game, struct span name)
{
    for (size_t i = 0; i < FLAG_COUNT; i++)
        if (applies(&FLAGS[i], set, game) && FLAGS[i].name && span_is_name(name, FLAGS[i].name))
            return &FLAGS[i];
    return NULL;
}

static const char *numbered_name(enum game game, unsigned bit, char spare[FLAG_NAME_SIZE])
{
    const size_t length = strlen(GAMES[game].bit_prefix);

    memcpy(spare, GAMES[game].bit_prefix, length);
    memcpy(spare + length, "_BIT_", sizeof "_BIT_");
    *print_integer(spare + length + strlen("_BIT_"), bit) = '\0';
    return spare;
}

const struct flag *flag_find(enum flag_set set, enum game game, unsigned bit)
{
    for (size_t i = 0; i < FLAG_COUNT; i++)
        if (FLAGS[i].mask == UINT32_C(1) << bit && applies(&FLAGS[i], set, game))
            return &FLAGS[i];
    return NULL;
}

const char *flag_name(enum flag_set set, enum game game, unsigned bit, char spare[FLAG_NAME_SIZE])
{
    const struct flag *flag = flag_find(set, game, bit);

    return flag && flag->name ? flag->name : numbered_name(game, bit, spare);
}

bool flag_parse(enum flag_set set, enum game game, struct span word, uint32_t *mask)
{
    const struct flag *flag = flag_named(set, game, word);
    char spare[FLAG_NAME_SIZE];

    if (flag) {
        *mask = flag->mask;
        return true;
    }
    /* A bit's number is always accepted, so that files stay readable when the bit gets a name. */
    for (unsigned bit = 0; bit < FLAG_BITS; bit++) {
        if (span_is_name(word, numbered_name(game, bit, spare))) {
            *mask = UINT32_C(1) << bit;
            return true;
        }
    }
    return parse_bits(word, mask);
}

const char *flag_complaint(struct heap *heap, enum flag_set set, enum game game, struct span word)
{
    struct suggestion suggestion = {arena_copy(heap, word.start, word.length)};
    uint32_t mask = 0;

    for (enum game other = FIRST_GAME; other < GAME_COUNT; other++)
        if (flag_parse(set, other, word, &mask))
            return arena_format(heap, "%.*s is a flag of %s, but not of %s", SPAN_SHOWN(word), GAMES[other].name,
                                GAMES[game].name);
    for (size_t i = 0; i < FLAG_COUNT; i++)
        if (applies(&FLAGS[i], set, game) && FLAGS[i].name)
            suggest(&suggestion, FLAGS[i].name);
    return arena_format(heap, "%s has no flag %.*s%s", GAMES[game].name, SPAN_SHOWN(word),
                        suggestion.best ? suggestion_text(heap, &suggestion) : "; `gtamap flags` lists the names");
}

uint32_t flags_translate(enum flag_set set, enum game from, enum game to, uint32_t bits, uint32_t *lost)
{
    uint32_t translated = 0;

    *lost = 0;
    if (from == to)
        return bits;
    for (unsigned bit = 0; bit < FLAG_BITS && bits >> bit != 0; bit++) {
        if (!(bits >> bit & 1))
            continue;
        const struct flag *flag = flag_find(set, from, bit);
        const struct flag *twin = flag && flag->name ? flag_named(set, to, span_of(flag->name)) : NULL;
        if (twin)
            translated |= twin->mask;
        else
            *lost |= UINT32_C(1) << bit;
    }
    return translated;
}

uint32_t flags_idle(enum flag_set set, enum game game, uint32_t bits)
{
    /* Too little is known of the others to say that a bit is not read. */
    if (!game_in(game, WITH_IDS) || set == FLAGS_UNNAMED)
        return 0;
    for (size_t i = 0; i < FLAG_COUNT; i++)
        if (applies(&FLAGS[i], set, game) && !game_in(game, FLAGS[i].idle_in))
            bits &= ~FLAGS[i].mask;
    return bits;
}

uint32_t flags_reach(enum flag_set set, enum game game)
{
    uint32_t reach = 0;

    for (size_t i = 0; i < FLAG_COUNT; i++)
        if (applies(&FLAGS[i], set, game))
            reach |= FLAGS[i].mask | (FLAGS[i].mask - 1);
    return reach;
}

void flags_add_names(struct buffer *out, enum flag_set set, enum game game, uint32_t bits, const char *separator)
{
    char spare[FLAG_NAME_SIZE];

    for (unsigned bit = 0; bit < FLAG_BITS && bits >> bit != 0; bit++) {
        if (!(bits >> bit & 1))
            continue;
        buffer_add_text(out, flag_name(set, game, bit, spare));
        if (bits >> bit > 1)
            buffer_add_text(out, separator);
    }
}
