#include "info/explain_flags.h"

#include "dialects/flags.h"
#include "support/numbers.h"

#include <inttypes.h>

struct question {
    enum flag_set set;
    enum game from;
    enum game to; /* NO_GAME without a translation */
    uint32_t bits;
};

/* SA packs its placement flags above the area code, which is no flag and needs no translation. */
static uint32_t area_bits(enum flag_set set, enum game game)
{
    return set == FLAGS_INSTANCE && GAMES[game].has_areas ? PACKED_LOW_BITS : 0;
}

static const char *mask_text(struct heap *heap, uint32_t mask)
{
    return arena_format(heap, "0x%" PRIX32, mask);
}

static void write_flag(enum flag_set set, enum game game, unsigned bit, struct buffer *out)
{
    const struct flag *flag = flag_find(set, game, bit);
    const uint32_t mask = UINT32_C(1) << bit;
    char spare[FLAG_NAME_SIZE];

    buffer_format(out, "%10" PRIu32 " %10s  %-27s  %s", mask, mask_text(out->heap, mask),
                  flag_name(set, game, bit, spare), flag ? flag->doc : "no known effect");
}

static void write_value(enum flag_set set, enum game game, uint32_t bits, struct buffer *out)
{
    const uint32_t area = bits & area_bits(set, game);

    buffer_format(out, "%s: %" PRIu32 " (%s)%s\n", GAMES[game].name, bits, mask_text(out->heap, bits),
                  bits == 0 ? ", no flags" : "");
    if (area != 0)
        buffer_format(out, "%10" PRIu32 " %10s  the area code\n", area, mask_text(out->heap, area));
    for (unsigned bit = 0; bit < FLAG_BITS; bit++) {
        if (!((bits & ~area) >> bit & 1))
            continue;
        write_flag(set, game, bit, out);
        buffer_add_char(out, '\n');
    }
}

static void write_translation(const struct question *question, struct buffer *out)
{
    const uint32_t area = question->bits & area_bits(question->set, question->from);
    const uint32_t kept_area = area & area_bits(question->set, question->to);
    uint32_t lost = 0;
    const uint32_t bits = flags_translate(question->set, question->from, question->to, question->bits & ~area, &lost);

    write_value(question->set, question->to, bits | kept_area, out);
    if (kept_area != area)
        buffer_format(out, "%s has no area codes\n", GAMES[question->to].name);
    if (lost != 0) {
        buffer_format(out, "%s lacks: ", GAMES[question->to].name);
        flags_add_names(out, question->set, question->from, lost, ", ");
        buffer_add_char(out, '\n');
    }
}

static void write_explanation(struct map *map, const void *subject, struct buffer *out)
{
    const struct question *question = subject;

    (void)map;
    write_value(question->set, question->from, question->bits, out);
    if (question->to != NO_GAME)
        write_translation(question, out);
}

static void write_counterpart(const struct question *question, unsigned bit, struct buffer *out)
{
    uint32_t lost = 0;
    const uint32_t mask = flags_translate(question->set, question->from, question->to, UINT32_C(1) << bit, &lost);

    buffer_format(out, " [%s: %s]", GAMES[question->to].name, mask != 0 ? mask_text(out->heap, mask) : "none");
}

static void write_list(struct map *map, const void *subject, struct buffer *out)
{
    const struct question *question = subject;

    (void)map;
    buffer_format(
        out, flags_reach(question->set, question->from) ? "The %s flags of %s:\n" : "No %s flags of %s are known.\n",
        FLAG_SET_NAMES[question->set], GAMES[question->from].name);
    for (unsigned bit = 0; bit < FLAG_BITS; bit++) {
        if (!flag_find(question->set, question->from, bit))
            continue;
        write_flag(question->set, question->from, bit, out);
        if (question->to != NO_GAME)
            write_counterpart(question, bit, out);
        buffer_add_char(out, '\n');
    }
}

static bool parse_set(struct map *map, const char *name, enum flag_set *set)
{
    struct buffer names = {map->heap};

    for (*set = FLAGS_OBJECT; *set < FLAGS_UNNAMED; ++*set)
        if (!name || same_name(name, FLAG_SET_NAMES[*set]))
            return true;
    for (enum flag_set known = FLAGS_OBJECT; known < FLAGS_UNNAMED; known++)
        buffer_add_item(&names, ", ", FLAG_SET_NAMES[known]);
    report(map, C_USAGE, NOWHERE, "there are no %s flags; the sets are %s", name, buffer_finish(&names));
    return false;
}

static bool parse_games(struct map *map, const char *to_game, struct question *question)
{
    struct suggestion suggestion = {to_game};

    question->to = to_game ? game_named(to_game) : NO_GAME;
    if (question->from == NO_GAME) {
        report(map, C_USAGE, NOWHERE, "flags differ between the games; name one with --from");
        return false;
    }
    if (!to_game || question->to != NO_GAME)
        return true;
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        suggest(&suggestion, GAMES[game].name);
    report(map, C_USAGE, NOWHERE, "%s is not a game%s", to_game, suggestion_text(map->heap, &suggestion));
    return false;
}

/* A ped's mask is pasted from its row, where it is hexadecimal without a prefix. */
static bool parse_word(const struct question *question, struct span word, uint32_t *mask)
{
    double number = 0;

    if (question->set != FLAGS_CAR_CLASS || !parse_hex(word, &number))
        return flag_parse(question->set, question->from, word, mask);
    *mask = bits_of(number);
    return true;
}

static bool parse_value(struct map *map, const char *value, struct question *question)
{
    struct span words = span_of(value);
    struct span word;

    while (span_next(&words, "|,+ ", &word)) {
        uint32_t mask = 0;
        if (!parse_word(question, word, &mask))
            report(map, C_USAGE, NOWHERE, "%s", flag_complaint(map->heap, question->set, question->from, word));
        question->bits |= mask;
    }
    return !map_failed(map);
}

void explain_flags(struct session *session, const struct flags_request *request)
{
    struct map *map = session->map;
    struct question question = {.from = session->options.from};

    if (!parse_set(map, request->set, &question.set) || !parse_games(map, request->to_game, &question))
        return;
    if (!request->value)
        output_to_sink(map, &session->io, write_list, &question);
    else if (parse_value(map, request->value, &question))
        output_to_sink(map, &session->io, write_explanation, &question);
}
