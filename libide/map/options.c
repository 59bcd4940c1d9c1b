/* Options and inputs: what a caller says before the work starts. */
#include "map/map.h"
#include "support/numbers.h"

struct setting {
    const char *name;
    const char *value;
};

struct option {
    const char *name;
    void (*set)(struct ide_map *map, const char *value); /* NULL for a switch */
    size_t offset;                                       /* of a switch in struct options */
};

struct new_input {
    const char *name;
    const void *data;
    size_t size;
};

const char *ide_version(void)
{
    return IDE_VERSION;
}

const char *ide_list(const char *list, size_t index)
{
    if (strcmp(list, "games") == 0)
        return index < GAME_COUNT ? GAMES[index].name : NULL;
    if (strcmp(list, "codes") == 0)
        return index < CODE_COUNT ? CODES[index].name : NULL;
    if (strcmp(list, "limits") == 0)
        return index < STORE_COUNT ? STORES[index].name : NULL;
    if (strcmp(list, "sections") == 0)
        return index < SECTION_COUNT ? SECTIONS[index].name : NULL;
    return NULL;
}

const char *ide_game_name(const char *name)
{
    return game_named(name) == NO_GAME ? NULL : GAMES[game_named(name)].name;
}

const char *ide_suggest(const char *typed, const char *const *candidates, size_t count)
{
    struct suggestion suggestion = {typed};

    for (size_t i = 0; i < count; i++)
        suggest(&suggestion, candidates[i]);
    return suggestion.best;
}

/* The position of `name` in one of ide_list()'s lists, or SIZE_MAX after an error. */
static size_t find_listed(struct ide_map *map, const char *list, const char *name)
{
    struct suggestion suggestion = {name};

    for (size_t i = 0; ide_list(list, i); i++) {
        if (same_name(name, ide_list(list, i)))
            return i;
        suggest(&suggestion, ide_list(list, i));
    }
    report(map, C_USAGE, NOWHERE, "'%s' is not one of the %s%s", name, list, suggestion_text(map->heap, &suggestion));
    return SIZE_MAX;
}

static void set_from(struct ide_map *map, const char *value)
{
    map->session->options.from = game_named(value);
    if (map->session->options.from == NO_GAME)
        find_listed(map, "games", value);
}

static void add_with(struct ide_map *map, const char *value)
{
    LIST_PUSH(map->heap, map->session->options.with, (struct input){value});
}

static void add_target(struct ide_map *map, const char *value)
{
    LIST_PUSH(map->heap, map->session->options.target, (struct input){value});
}

static void set_base(struct ide_map *map, const char *value)
{
    map->session->options.base = value;
}

static void set_section(struct ide_map *map, const char *value)
{
    map->session->options.section = value;
}

static void set_ids(struct ide_map *map, const char *value)
{
    double first = 0;
    const bool is_number = parse_real(span_of(value), &first);

    if (is_number ? is_whole(first) && first >= 0 && first <= 1e9
                  : name_in(value, "keep auto") || strpbrk(value, "./\\"))
        map->session->options.ids = value;
    else
        report(map, C_USAGE, NOWHERE, "--ids is '%s'; it takes keep, auto, the first id, or a CSV file", value);
}

static void set_move(struct ide_map *map, const char *value)
{
    struct options *options = &map->session->options;
    struct span rest = span_of(value);
    double move[3];
    size_t count = 0;
    bool is_valid = true;

    for (struct span item; is_valid && span_next(&rest, ", ", &item); count++)
        is_valid = count < 3 && parse_real(item, &move[count]) && move[count] >= -1e6 && move[count] <= 1e6;
    if (!is_valid || count != 3) {
        report(map, C_USAGE, NOWHERE, "--move is '%s'; it takes three numbers up to a million, such as 100,-200.5,0",
               value);
        return;
    }
    memcpy(options->move, move, sizeof move);
    options->has_move = true;
}

static void set_csv_style(struct ide_map *map, const char *value)
{
    if (name_in(value, "comma semicolon"))
        map->session->options.semicolons = same_name(value, "semicolon");
    else
        report(map, C_USAGE, NOWHERE, "--csv-style is '%s'; it takes comma or semicolon", value);
}

static void add_allowed(struct ide_map *map, const char *value)
{
    struct span rest = span_of(value);

    for (struct span item; span_next(&rest, ",", &item);) {
        const size_t code = find_listed(map, "codes", arena_copy(map->heap, item.start, item.length));
        if (code != SIZE_MAX)
            map->session->options.allowed[code] = true;
    }
}

static void set_limit(struct ide_map *map, const char *value)
{
    const char *equals = strchr(value, '=');
    double size = 0;

    if (!equals || !parse_real(span_of(equals + 1), &size) || !is_whole(size) || size < 1 || size > INT32_MAX) {
        report(map, C_USAGE, NOWHERE, "--limit is '%s'; it takes a name and a size, such as objs=20000", value);
        return;
    }
    const size_t store = find_listed(map, "limits", arena_copy(map->heap, value, (size_t)(equals - value)));
    if (store != SIZE_MAX)
        map->session->options.limits[store] = (unsigned)size;
}

static const struct option OPTIONS[] = {
    {"from", set_from},
    {"with", add_with},
    {"target", add_target},
    {"base", set_base},
    {"section", set_section},
    {"ids", set_ids},
    {"move", set_move},
    {"csv-style", set_csv_style},
    {"allow", add_allowed},
    {"limit", set_limit},
    {"no-source", NULL, offsetof(struct options, no_source)},
    {"euler", NULL, offsetof(struct options, euler)},
    {"strict", NULL, offsetof(struct options, strict)},
    {"force", NULL, offsetof(struct options, force)},
    {"dry-run", NULL, offsetof(struct options, dry_run)},
};

static void set_option(struct ide_map *map, const void *arguments)
{
    const struct setting *setting = arguments;
    struct suggestion suggestion = {setting->name};

    for (const struct option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        suggest(&suggestion, option->name);
        if (strcmp(option->name, setting->name) != 0)
            continue;
        if (!option->set != !setting->value)
            report(map, C_USAGE, NOWHERE, "the option %s takes %s value", option->name, option->set ? "a" : "no");
        else if (option->set)
            option->set(map, arena_string(map->heap, setting->value));
        else
            *(bool *)((char *)&map->session->options + option->offset) = true;
        return;
    }
    report(map, C_USAGE, NOWHERE, "there is no option %s%s", setting->name, suggestion_text(map->heap, &suggestion));
}

ide_status ide_set_option(ide_map *map, const char *name, const char *value)
{
    return map_call(map, set_option, &(struct setting){name, value});
}

void ide_set_sink(ide_map *map, ide_sink *sink, void *context)
{
    map->session->sink = sink;
    map->session->sink_context = context;
}

void ide_set_progress(ide_map *map, ide_progress *progress, void *context)
{
    map->session->progress = progress;
    map->session->progress_context = context;
}

static void add_input(struct ide_map *map, const void *arguments)
{
    const struct new_input *given = arguments;
    struct input input = {given->name ? arena_string(map->heap, given->name) : NULL};

    if (given->size > MAX_FILE_BYTES) {
        report(map, C_TOO_LARGE, place_at(input.name ? input.name : UNNAMED_INPUT, 0), "it is larger than %d MiB",
               MAX_FILE_BYTES >> 20);
        return;
    }
    if (given->data)
        input.bytes = (struct span){arena_copy(map->heap, given->data, given->size), given->size};
    LIST_PUSH(map->heap, map->inputs, input);
}

ide_status ide_add_path(ide_map *map, const char *path)
{
    return map_call(map, add_input, &(struct new_input){path});
}

ide_status ide_add_bytes(ide_map *map, const char *name, const void *data, size_t size)
{
    return map_call(map, add_input, &(struct new_input){name, size ? data : "", size});
}
