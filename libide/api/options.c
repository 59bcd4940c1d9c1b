#include "api/options.h"

#include "api/call.h"
#include "api/lists.h"
#include "session/limits.h"
#include "support/numbers.h"

#include <math.h>

struct setting {
    const char *name;
    const char *value;
};

/* The position of `name` in one of ide_list()'s lists, or SIZE_MAX after an error. */
static size_t find_listed(struct session *session, const char *list, const char *name)
{
    struct suggestion suggestion = {name};

    for (size_t i = 0; list_name(session->formats, list, i); i++) {
        if (same_name(name, list_name(session->formats, list, i)))
            return i;
        suggest(&suggestion, list_name(session->formats, list, i));
    }
    report(session->map, C_USAGE, NOWHERE, "'%s' is not one of the %s%s", name, list,
           suggestion_text(&session->heap, &suggestion));
    return SIZE_MAX;
}

static void set_from(struct session *session, const char *value)
{
    session->options.from = game_named(value);
    if (session->options.from == NO_GAME)
        find_listed(session, "games", value);
}

/* It is given once for a game, and once for a format. */
static void set_to(struct session *session, const char *value)
{
    struct options *options = &session->options;
    const struct format *format = NULL;
    const enum game game = game_named(value);
    struct suggestion suggestion = {value};

    for (format_table known = session->formats; *known; known++) {
        format = (*known)->plan && same_name(value, (*known)->name) ? *known : format;
        if ((*known)->plan)
            suggest(&suggestion, (*known)->name);
    }
    for (enum game known = FIRST_GAME; known < GAME_COUNT; known++)
        suggest(&suggestion, GAMES[known].name);
    if (!format && game == NO_GAME)
        report(session->map, C_USAGE, NOWHERE, "--to %s names no game and no format%s", value,
               suggestion_text(&session->heap, &suggestion));
    else if (format ? options->to.format && options->to.format != format
                    : options->to.game != NO_GAME && options->to.game != game)
        report(session->map, C_USAGE, NOWHERE, "--to takes one game and one format, but %s is a second", value);
    else if (format)
        options->to.format = format;
    else
        options->to.game = game;
}

static void add_with(struct session *session, const char *value)
{
    LIST_PUSH(&session->lasting, session->options.with, (struct input){value});
}

static void add_target(struct session *session, const char *value)
{
    LIST_PUSH(&session->lasting, session->options.target, (struct input){value});
}

static void set_ids(struct session *session, const char *value)
{
    double first = 0;
    const bool is_number = parse_real(span_of(value), &first);

    if (is_number ? is_whole(first) && first >= 0 && first <= 1e9
                  : name_in(value, "keep auto") || strpbrk(value, "./\\"))
        session->options.ids = value;
    else
        report(session->map, C_USAGE, NOWHERE, "--ids is '%s'; it takes keep, auto, the first id, or a CSV file",
               value);
}

/* How many numbers the list has; 0 if it has more than `most`, or anything but numbers up to a million. */
static size_t parse_numbers(const char *list, double *numbers, size_t most)
{
    struct span rest = span_of(list);
    size_t count = 0;

    for (struct span item; span_next(&rest, ", ", &item); count++)
        if (count == most || !parse_real(item, &numbers[count]) || fabs(numbers[count]) > 1e6)
            return 0;
    return count;
}

static void set_move(struct session *session, const char *value)
{
    struct shift move = {true, .is_auto = same_name(value, "auto")};

    if (move.is_auto || parse_numbers(value, move.by, 3) == 3)
        session->options.move = move;
    else
        report(session->map, C_USAGE, NOWHERE,
               "--move is '%s'; it takes auto, or three numbers up to a million, such as 100,-200.5,0", value);
}

static void set_area(struct session *session, const char *value)
{
    double at[4];

    if (parse_numbers(value, at, 4) == 4)
        session->options.area =
            (struct area){true, {fmin(at[0], at[2]), fmin(at[1], at[3])}, {fmax(at[0], at[2]), fmax(at[1], at[3])}};
    else
        report(session->map, C_USAGE, NOWHERE,
               "--area is '%s'; it takes x and y of two opposite corners, such as -500,100,0,600", value);
}

static void set_rotate(struct session *session, const char *value)
{
    double numbers[3] = {0};
    const size_t count = parse_numbers(value, numbers, 3);

    if (count == 1 || count == 3)
        session->options.rotate = (struct turn){true, numbers[0], numbers[1], numbers[2]};
    else
        report(session->map, C_USAGE, NOWHERE,
               "--rotate is '%s'; it takes degrees, and x and y of the centre unless that is 0,0, such as 90,100,-200",
               value);
}

static void set_split(struct session *session, const char *value)
{
    double most = 0;

    if (same_name(value, "auto"))
        session->options.split = SPLIT_AUTO;
    else if (parse_real(span_of(value), &most) && is_whole(most) && most >= 1 && most <= 1e9)
        session->options.split = (unsigned)most;
    else
        report(session->map, C_USAGE, NOWHERE, "--split is '%s'; it takes a number of placements, or auto", value);
}

static void set_tolerance(struct session *session, const char *value)
{
    double tolerance = 0;

    if (parse_numbers(value, &tolerance, 1) == 1 && tolerance >= 0)
        session->options.tolerance = tolerance;
    else
        report(session->map, C_USAGE, NOWHERE, "--tolerance is '%s'; it takes a number from 0 up, such as 0.01", value);
}

static void add_replacement(struct session *session, const char *value)
{
    const char *equals = strchr(value, '=');

    if (equals && equals > value && equals[1] && !strchr(equals + 1, '='))
        LIST_PUSH(&session->lasting, session->options.replace, value);
    else
        report(session->map, C_USAGE, NOWHERE,
               "--replace is '%s'; it takes two names or ids, such as lamppost1=lamppost2", value);
}

static void add_only(struct session *session, const char *value)
{
    LIST_PUSH(&session->lasting, session->options.only, value);
}

static void add_dropped(struct session *session, const char *value)
{
    LIST_PUSH(&session->lasting, session->options.drop, value);
}

static void set_csv_style(struct session *session, const char *value)
{
    if (name_in(value, "comma semicolon"))
        session->options.semicolons = same_name(value, "semicolon");
    else
        report(session->map, C_USAGE, NOWHERE, "--csv-style is '%s'; it takes comma or semicolon", value);
}

static void add_allowed(struct session *session, const char *value)
{
    struct span rest = span_of(value);

    for (struct span item; span_next(&rest, ",", &item);) {
        const size_t code = find_listed(session, "codes", arena_copy(&session->heap, item.start, item.length));
        if (code != SIZE_MAX)
            session->options.allowed[code] = true;
    }
}

static void set_limit(struct session *session, const char *value)
{
    const char *equals = strchr(value, '=');
    unsigned size = 0;

    if (!equals || !limit_parse(span_of(equals + 1), &size)) {
        report(session->map, C_USAGE, NOWHERE,
               "--limit is '%s'; it takes a name and a size, such as objs=20000, objs=unlimited or world=12000", value);
        return;
    }

    const char *name = arena_copy(&session->heap, value, (size_t)(equals - value));
    const size_t store = same_name(name, WORLD_LIMIT) ? SIZE_MAX : find_listed(session, "limits", name);
    if (same_name(name, WORLD_LIMIT))
        session->options.limits.world = size;
    else if (store != SIZE_MAX)
        session->options.limits.stores[store] = size;
}

static void add_limit_file(struct session *session, const char *value)
{
    LIST_PUSH(&session->lasting, session->options.limit_files, value);
}

static void add_unwanted(struct session *session, const char *value)
{
    LIST_PUSH(&session->lasting, session->options.without, value);
}

static void add_reused(struct session *session, const char *value)
{
    LIST_PUSH(&session->lasting, session->options.reuse, value);
}

#define STORED_IN(member) offsetof(struct options, member), sizeof((struct options *)NULL)->member
#define READERS "convert port check info"
#define WRITERS "convert port"
#define JUDGES "convert port check"

/* clang-format off */
const struct option OPTIONS[] = {
    {"from", "GAME", READERS " flags diff", "the game of the input, where the files do not tell", STORED_IN(from), set_from, "@games"},
    {"to", "GAME|FORMAT", WRITERS " info flags diff", "the game to port to, or the format to write; once for each", STORED_IN(to), set_to, "@games @outputs", .is_repeatable = true},
    {"output", "OUT", WRITERS " diff", "where the result goes: a file, or a folder if it ends in / or takes several files; also -o", STORED_IN(output)},
    {"with", "INPUT", READERS " diff", "context of the same game, never written: definitions, parents of streams, assets", STORED_IN(with), add_with, .is_repeatable = true},
    {"target", "INPUT", WRITERS, "the game that the result will join, with its mods; never written", STORED_IN(target), add_target, .is_repeatable = true, .starts_port = true},
    {"ids", "HOW", WRITERS, "how models get their ids: keep, auto, the first id, or an ids.csv", STORED_IN(ids), set_ids, "keep auto", .starts_port = true},
    {"rename", NULL, WRITERS, "give new names to models and TXDs that clash, and to LODs that need one; --target implies it", STORED_IN(rename), .starts_port = true},
    {"no-rename", NULL, WRITERS, "keep the names that clash with the target's", STORED_IN(no_rename)},
    {"reuse", "PATTERN", WRITERS, "use the target's model of the same name in place of the map's", STORED_IN(reuse), add_reused, .is_repeatable = true, .starts_port = true},
    {"assets", NULL, WRITERS, "convert the models, textures and collision too", STORED_IN(assets), .starts_port = true},
    {"no-assets", NULL, READERS, "port only the text, without models, textures and collision; in a check, do not open those", STORED_IN(no_assets)},
    {"loose", NULL, WRITERS, "write models, textures and collision as loose files, not as an archive; without a map, open an archive", STORED_IN(loose)},
    {"keep-colours", NULL, WRITERS, "copy vertex colours as they are, without relighting them for San Andreas", STORED_IN(keep_colours)},
    {"without", "PART", WRITERS, "leave out a section such as occl or ipl.zone, or paths, water, radar or zone-names", STORED_IN(without), add_unwanted, "@sections " WORLD_PARTS, .is_repeatable = true, .starts_port = true},
    {"replace", "OLD=NEW", WRITERS, "place another model in place of one, by name or id", STORED_IN(replace), add_replacement, .is_repeatable = true, .starts_port = true},
    {"area", "X1,Y1,X2,Y2", WRITERS, "keep what lies in this box, with its LODs and definitions", STORED_IN(area), set_area, .starts_port = true},
    {"only", "PATTERN", WRITERS, "keep the placements of these models, with their LODs and definitions; or these entries of an archive", STORED_IN(only), add_only, .is_repeatable = true, .starts_port = true},
    {"drop", "PATTERN", WRITERS, "remove the placements of these models, with their LODs", STORED_IN(drop), add_dropped, .is_repeatable = true, .starts_port = true},
    {"rotate", "DEGREES[,X,Y]", WRITERS, "turn the map counter-clockwise about a point", STORED_IN(rotate), set_rotate, .starts_port = true},
    {"move", "X,Y,Z|auto", WRITERS, "shift everything that has a world position; auto finds open sea, as a port across games does", STORED_IN(move), set_move, "auto", .starts_port = true},
    {"merge", NULL, WRITERS, "make one IDE and one text IPL, streams included", STORED_IN(merge), .starts_port = true},
    {"split", "N|auto", WRITERS, "leave no text IPL with more placements than N, or than the game allows", STORED_IN(split), set_split, "auto", .starts_port = true},
    {"changed-only", NULL, WRITERS, "write only the files that differ from those that were read", STORED_IN(changed_only)},
    {"tolerance", "D", "diff", "differences below this are no change; 0.001 unless it is given", STORED_IN(tolerance), set_tolerance},
    {"section", "NAME", "convert diff", "write or compare only this section, such as inst or ipl.cars", STORED_IN(section), .choices = "@sections"},
    {"no-source", NULL, WRITERS, "export values only, without the original lines", STORED_IN(no_source)},
    {"euler", NULL, WRITERS " diff", "export rotations as angles in degrees", STORED_IN(euler)},
    {"csv-style", "STYLE", WRITERS, "how CSV is written: comma, or semicolon with decimal commas", STORED_IN(semicolons), set_csv_style, "comma semicolon"},
    {"as-loaded", NULL, READERS " diff", "read a folder as the game with Mod Loader does; check, info, port and SVG always do", STORED_IN(as_loaded)},
    {"base", "FILE", READERS, "the map that an edited table or glb was exported from, which gives back all that it lacks", STORED_IN(base)},
    {"limit", "NAME=N", READERS, "raise one of the engine's limits, or the world's width; N may be unlimited", STORED_IN(limits), set_limit, .is_repeatable = true},
    {"limits", "FILE", READERS, "take raised limits from a limits.ini, or from an adjuster's settings", STORED_IN(limit_files), add_limit_file, .is_repeatable = true},
    {"report", "FILE", READERS " diff", "write every diagnostic to FILE as JSON, also when the run fails; - is standard output", STORED_IN(report)},
    {"strict", NULL, JUDGES " diff", "fail on any warning or loss", STORED_IN(strict)},
    {"allow", "CODE", READERS " diff", "hide the warnings and losses with this code, and let them pass --strict", STORED_IN(allowed), add_allowed, "@codes", .is_repeatable = true},
    {"dry-run", NULL, WRITERS, "write nothing but the report", STORED_IN(dry_run)},
    {"force", NULL, WRITERS " diff", "let the output replace an input, or files in a game or mod that gtamap did not write", STORED_IN(force)},
    {"set", "NAME", "flags", "the kind of row that the flags belong to: object (the default), inst, cull, mirror, light or car_mask", STORED_IN(flag_set), .choices = "object inst cull mirror light car_mask"},
    {"help", NULL, READERS " flags diff", "show examples and options; also -h"},
};
/* clang-format on */

const struct options DEFAULT_OPTIONS = {.from = NO_GAME, .to.game = NO_GAME, .tolerance = 0.001};

const size_t OPTION_COUNT = COUNT_OF(OPTIONS);

bool options_start_port(const struct options *options)
{
    for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++)
        if (option->starts_port && memcmp((const char *)options + option->offset,
                                          (const char *)&DEFAULT_OPTIONS + option->offset, option->size) != 0)
            return true;
    return false;
}

const struct option *option_named(const char *name)
{
    for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++)
        if (strcmp(option->name, name) == 0)
            return option;
    return NULL;
}

/* NULL after an error. */
static const struct option *library_option(struct session *session, const char *name)
{
    const struct option *option = option_named(name);
    struct suggestion suggestion = {name};

    if (option && option->size > 0)
        return option;
    for (option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++)
        if (option->size > 0)
            suggest(&suggestion, option->name);
    report(session->map, C_USAGE, NOWHERE, "there is no option %s%s", name,
           suggestion_text(&session->heap, &suggestion));
    return NULL;
}

static void set_option(struct session *session, const void *arguments)
{
    const struct setting *setting = arguments;
    const struct option *option = library_option(session, setting->name);

    if (!option)
        return;

    void *stored = (char *)&session->options + option->offset;
    if (!option->value != !setting->value)
        report(session->map, C_USAGE, NOWHERE, "the option %s takes %s value", option->name,
               option->value ? "a" : "no");
    else if (!option->value)
        *(bool *)stored = true;
    else if (option->set)
        option->set(session, arena_string(&session->lasting, setting->value));
    else
        *(const char **)stored = arena_string(&session->lasting, setting->value);
}

ide_status ide_set_option(ide_map *map, const char *name, const char *value)
{
    return session_call(map, CALL_SETS, set_option, &(struct setting){name, value});
}

void option_clear(struct options *options, const struct option *option)
{
    memcpy((char *)options + option->offset, (const char *)&DEFAULT_OPTIONS + option->offset, option->size);
}

static void clear_option(struct session *session, const void *name)
{
    const struct option *option = library_option(session, name);

    if (option)
        option_clear(&session->options, option);
}

ide_status ide_clear_option(ide_map *map, const char *name)
{
    return session_call(map, CALL_SETS, clear_option, name);
}
