#include "api/options.h"

#include "api/call.h"
#include "load/limits.h"
#include "support/numbers.h"

struct setting {
    const char *name;
    const char *value;
};

/* The position of `name` in one of ide_list()'s lists, or SIZE_MAX after an error. */
static size_t find_listed(struct session *session, const char *list, const char *name)
{
    struct suggestion suggestion = {name};

    for (size_t i = 0; ide_list(list, i); i++) {
        if (same_name(name, ide_list(list, i)))
            return i;
        suggest(&suggestion, ide_list(list, i));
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

static void set_move(struct session *session, const char *value)
{

    struct span rest = span_of(value);
    struct shift move = {true};
    size_t count = 0;
    bool is_valid = true;

    for (struct span item; is_valid && span_next(&rest, ", ", &item); count++)
        is_valid = count < 3 && parse_real(item, &move.by[count]) && move.by[count] >= -1e6 && move.by[count] <= 1e6;
    if (!is_valid || count != 3) {
        report(session->map, C_USAGE, NOWHERE,
               "--move is '%s'; it takes three numbers up to a million, such as 100,-200.5,0", value);
        return;
    }
    session->options.move = move;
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
    {"from", "GAME", READERS " flags", "the game of the input, where the files do not tell", STORED_IN(from), set_from, "@games"},
    {"to", "GAME|FORMAT", WRITERS " info flags", "the game to port to, or the format to write; once for each", .choices = "@games @outputs", .is_repeatable = true},
    {"output", "OUT", WRITERS, "a file, or a folder if it ends in / or takes several files; also -o"},
    {"with", "INPUT", READERS, "context of the same game, never written: definitions, parents of streams, assets", STORED_IN(with), add_with, .is_repeatable = true},
    {"target", "INPUT", WRITERS, "the install that the result will join, never written", STORED_IN(target), add_target, .is_repeatable = true, .starts_port = true},
    {"ids", "HOW", WRITERS, "keep, auto, the first id, or an ids.csv", STORED_IN(ids), set_ids, "keep auto", .starts_port = true},
    {"rename", NULL, WRITERS, "give new names to models and textures that clash, and to LODs that need one", STORED_IN(rename), .starts_port = true},
    {"reuse", "PATTERN", WRITERS, "use the target's model of the same name in place of the map's", STORED_IN(reuse), add_reused, .is_repeatable = true, .starts_port = true},
    {"assets", NULL, WRITERS, "convert the models, textures and collision too", STORED_IN(assets), .starts_port = true},
    {"no-assets", NULL, WRITERS, "leave them out", STORED_IN(no_assets)},
    {"loose", NULL, WRITERS, "write them as loose files, not as an archive", STORED_IN(loose)},
    {"move", "X,Y,Z", WRITERS, "shift everything that has a world position", STORED_IN(move), set_move, .starts_port = true},
    {"section", "NAME", WRITERS, "only this section, such as inst or ipl.cars", STORED_IN(section), .choices = "@sections"},
    {"no-source", NULL, WRITERS, "export values only, without the original lines", STORED_IN(no_source)},
    {"euler", NULL, WRITERS, "export rotations as angles in degrees", STORED_IN(euler)},
    {"csv-style", "STYLE", WRITERS, "comma, or semicolon with decimal commas", STORED_IN(semicolons), set_csv_style, "comma semicolon"},
    {"base", "FILE", READERS, "the file that one table came from", STORED_IN(base)},
    {"limit", "NAME=N", READERS, "raise one of the engine's limits, or the world's width; N may be unlimited", STORED_IN(limits), set_limit, .is_repeatable = true},
    {"limits", "FILE", READERS, "take raised limits from a limits.ini, or from an adjuster's settings", STORED_IN(limit_files), add_limit_file, .is_repeatable = true},
    {"report", "FILE", READERS, "every diagnostic as JSON, also when the run fails; - is standard output", STORED_IN(report)},
    {"strict", NULL, JUDGES, "fail on any warning or loss", STORED_IN(strict)},
    {"allow", "CODE", JUDGES, "except on those with this code", STORED_IN(allowed), add_allowed, "@codes", .is_repeatable = true},
    {"dry-run", NULL, WRITERS, "write nothing but the report", STORED_IN(dry_run)},
    {"force", NULL, WRITERS, "allow the output to replace an input", STORED_IN(force)},
    {"set", "NAME", "flags", "whose flags: object, inst, cull, mirror, light or car_mask", .choices = "object inst cull mirror light car_mask"},
    {"help", NULL, READERS " flags", "show examples and options; also -h"},
};
/* clang-format on */

const size_t OPTION_COUNT = COUNT_OF(OPTIONS);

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
    static const struct options DEFAULTS = {.from = NO_GAME};

    memcpy((char *)options + option->offset, (const char *)&DEFAULTS + option->offset, option->size);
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
