#include "text/detect.h"

#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "support/numbers.h"
#include "text/groups.h"
#include "text/match.h"

/* What speaks against a game, from the strongest to the weakest. */
enum objection { MISFIT_ROWS, OTHER_LEVEL_NAME, TOLERATED_ROWS, UNREAD_FLAGS, FOREIGN_KEYWORDS, OBJECTION_COUNT };

static const char *const REASONS[OBJECTION_COUNT] = {
    "the columns and sections fit no other game as well", "the level file's name",
    "the columns are its own, which other games only tolerate", "flag bits that the other candidates lack",
    "section keywords that the other candidates lack"};

struct evidence {
    size_t against[OBJECTION_COUNT][GAME_COUNT];
    unsigned differs_from[GAME_COUNT];
    uint32_t reach[FLAGS_UNNAMED + 1][GAME_COUNT];
    unsigned allow_negative; /* the games where a draw distance can be */
    unsigned need_evidence;
    struct matcher matcher;
};

static bool same_flag_names(enum flag_set set, enum game a, enum game b, uint32_t bits)
{
    uint32_t lost = 0;

    return flags_translate(set, a, b, bits, &lost) == bits;
}

static bool reads_the_same(const struct match *match, enum game a, enum game b)
{
    for (size_t i = 0; i < match->count; i++) {
        const enum field_id field = column_field(match->layout->columns[i]);
        if (FIELDS[field].type == TYPE_FLAGS &&
            !same_flag_names(FIELDS[field].flags, a, b, bits_of(match->values[i].number)))
            return false;
        if (!FIELDS[field].by_meaning)
            continue;
        const struct meaning *in_a = meaning_of(field, a, match->values[i]);
        const struct meaning *in_b = meaning_of(field, b, match->values[i]);
        if (in_a && in_b && strcmp(in_a->name, in_b->name) != 0)
            return false;
    }
    return true;
}

/* Weighs a row that `games` read with one layout, and gives those that it really fits. */
static unsigned weigh_match(struct evidence *evidence, const struct match *match, unsigned games)
{
    const int distance = evidence->matcher.section <= S_TOBJ ? layout_find(match->layout, F_DRAW_DISTANCE) : -1;
    unsigned fitting = layout_find(match->layout, F_TOKENS) < 0 ? games : 0;

    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++) {
        if (!game_in(game, games))
            continue;
        evidence->differs_from[game] |= ALL_GAMES & ~games;
        evidence->against[TOLERATED_ROWS][game] += game_in(game, match->layout->tolerated);
        if (distance >= 0 && match->values[distance].number < 0 && games & evidence->allow_negative &&
            !GAMES[game].negative_is_solid)
            fitting &= ~(1U << game);
        for (size_t i = 0; i < match->count; i++) {
            const struct field *field = &FIELDS[column_field(match->layout->columns[i])];
            if (field->type == TYPE_FLAGS && bits_of(match->values[i].number) & ~evidence->reach[field->flags][game])
                evidence->against[UNREAD_FLAGS][game]++;
        }
        for (enum game other = game + 1; other < GAME_COUNT; other++)
            if (game_in(other, games & ~evidence->differs_from[game]) && !reads_the_same(match, game, other))
                evidence->differs_from[game] |= 1U << other;
    }
    return fitting;
}

static void weigh_row(struct evidence *evidence, enum part part, const struct tokens *tokens)
{
    struct matcher *matcher = &evidence->matcher;
    unsigned unmatched = ALL_GAMES;
    unsigned have_section = 0;
    unsigned fitting = 0;
    struct match match;

    for (size_t i = 0; i < matcher->candidate_count; i++) {
        const struct layout *layout = matcher->candidates[i].layout;
        const unsigned games = layout->games & unmatched;
        have_section |= layout->games;
        if (layout->takes_serial && tokens->count == matcher->candidates[i].most + 1 &&
            match_layout(matcher, layout, tokens, &match) && match_has_serial(&match, tokens)) {
            fitting = weigh_match(evidence, &match, layout->games);
            break;
        }
        if (games && candidate_takes(&matcher->candidates[i], tokens->count) &&
            (part == (enum part)ANY_PART || layout->part == part) && match_layout(matcher, layout, tokens, &match)) {
            fitting |= weigh_match(evidence, &match, games);
            unmatched &= ~games;
        }
    }
    if (!fitting)
        fitting = unmatched == ALL_GAMES ? ALL_GAMES : have_section;
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        evidence->against[MISFIT_ROWS][game] += !game_in(game, fitting);
}

static void object_to_others(struct evidence *evidence, enum objection objection, unsigned games, size_t weight)
{
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        evidence->against[objection][game] += game_in(game, games) ? 0 : weight;
}

static void weigh_file(struct evidence *evidence, const struct file *file)
{
    enum interior_state interior = BEFORE_INTERIOR;
    struct tokens tokens;

    if (file->medium != MEDIUM_TEXT)
        object_to_others(evidence, MISFIT_ROWS, medium_games(file->medium), 1 + file->source.length / 64);
    evidence->matcher.section = NO_SECTION;
    for (uint32_t line = 1; line <= file->lines.count; line++) {
        const struct line *info = file_line_info(file, line);
        if (info->role == LINE_KEYWORD)
            object_to_others(evidence, FOREIGN_KEYWORDS, section_games(info->section), 1);
        if (info->role != LINE_ROW)
            continue;
        if (evidence->matcher.section != info->section)
            matcher_select(&evidence->matcher, file, info->section, ALL_GAMES);
        lex(file_line_text(file, line), file->kind, false, &tokens);
        weigh_row(evidence, info->section == S_MLO ? interior_next_part(&interior, &tokens) : (enum part)ANY_PART,
                  &tokens);
    }
}

static void weigh_map(struct evidence *evidence, const struct map *map)
{
    unsigned named = 0;

    FOR_EACH (const struct file *, file, map->files)
        weigh_file(evidence, file);
    for (enum game game = FIRST_GAME; game < GAME_COUNT && map->level; game++)
        named |= name_in(path_name(map->level), GAMES[game].level_files) ? 1U << game : 0;
    if (named)
        object_to_others(evidence, OTHER_LEVEL_NAME, named, 1);
}

static unsigned least_opposed(const size_t against[GAME_COUNT], unsigned candidates, bool needs_none)
{
    size_t least = SIZE_MAX;
    unsigned kept = 0;

    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++) {
        if (!game_in(game, candidates) || against[game] > least)
            continue;
        kept = (against[game] < least ? 0 : kept) | 1U << game;
        least = against[game];
    }
    return needs_none && least > 0 ? candidates : kept;
}

static unsigned narrow(struct map *map, const struct evidence *evidence)
{
    unsigned candidates = ALL_GAMES;

    for (enum objection objection = MISFIT_ROWS; objection < OBJECTION_COUNT; objection++) {
        unsigned left = least_opposed(evidence->against[objection], candidates, objection >= UNREAD_FLAGS);
        if (objection == OTHER_LEVEL_NAME && left & ~evidence->need_evidence)
            left &= ~evidence->need_evidence;
        if (left != candidates && (objection != OTHER_LEVEL_NAME || (left | evidence->need_evidence) != candidates))
            map->game_reason = REASONS[objection];
        candidates = left;
    }
    return candidates;
}

static struct evidence gather_evidence(const struct map *map, const struct map *context)
{
    struct evidence evidence = {.matcher = {{map->heap}}};

    for (enum flag_set set = FLAGS_OBJECT; set < FLAGS_UNNAMED; set++)
        for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
            evidence.reach[set][game] = flags_reach(set, game);
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++) {
        evidence.allow_negative |= (unsigned)GAMES[game].negative_is_solid << game;
        evidence.need_evidence |= (unsigned)GAMES[game].needs_evidence << game;
    }
    weigh_map(&evidence, map);
    if (context)
        weigh_map(&evidence, context);
    buffer_release(&evidence.matcher.scratch);
    return evidence;
}

enum game other_game_of(const struct map *map)
{
    const struct evidence evidence = gather_evidence(map, NULL);
    const unsigned fitting = least_opposed(evidence.against[MISFIT_ROWS], ALL_GAMES, false);
    const unsigned named = least_opposed(evidence.against[OTHER_LEVEL_NAME], fitting, false);
    enum game other = FIRST_GAME;

    while (!game_in(other, named))
        other++;
    return game_in(map->game, named) ? NO_GAME : other;
}

bool detect_game(struct map *map, const struct map *context)
{
    const struct evidence evidence = gather_evidence(map, context);
    struct buffer names = {map->heap};
    enum game chosen = NO_GAME;
    unsigned differing = 0;

    const unsigned candidates = narrow(map, &evidence);
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++) {
        if (game_in(game, candidates)) {
            buffer_add_item(&names, ", ", GAMES[game].name);
            differing |= evidence.differs_from[game] & candidates;
            if (chosen == NO_GAME || GAMES[game].preference < GAMES[chosen].preference)
                chosen = game;
        }
    }
    const struct place place =
        place_at(map->level || map->files.count != 1 ? map->level : map->files.items[0]->shown, 0);
    if (differing) {
        report(map, C_GAME_AMBIGUOUS, place,
               "the input fits several games (%s), which read it differently; name one with --from",
               buffer_text(&names));
        return false;
    }
    map->game = chosen;
    if (candidates != 1U << chosen) {
        map->game_reason = arena_format(map->heap, "assumed; %s all read the same values", buffer_text(&names));
        report(map, C_GAME_ASSUMED, place,
               "the input fits several games (%s) alike and is taken as %s; --from names another", buffer_text(&names),
               GAMES[chosen].name);
    }
    return true;
}
