#include "session/limits.h"

#include "dialects/adjusters.h"
#include "support/numbers.h"
#include "text/ini.h"

/* One adjuster starts a comment with ; and the other switches a line off with #. */
#define COMMENT_MARKS ";#"

const char *limit_name(unsigned store)
{
    return store == STORE_WORLD ? WORLD_LIMIT : STORES[store].name;
}

bool limit_parse(struct span text, unsigned *size)
{
    double number = UNLIMITED;

    if (!span_is_name(text, "unlimited") &&
        !(parse_real(text, &number) && is_whole(number) && number >= 1 && number <= UNLIMITED))
        return false;
    *size = (unsigned)number;
    return true;
}

static void raise_limit(struct map *map, const struct ini_line *setting, unsigned store, struct limits *limits)
{
    unsigned *limit = store == STORE_WORLD ? &limits->world : &limits->stores[store];
    unsigned size = 0;

    if (!limit_parse(setting->value, &size))
        report(map, C_BAD_VALUE, setting->place, "%.*s must be a whole number from 1 on, or unlimited",
               SPAN_SHOWN(setting->key));
    else if (size > *limit)
        *limit = size;
}

static void take_own_setting(struct map *map, const struct ini_line *setting, struct limits *limits)
{
    struct suggestion suggestion = {arena_copy(map->heap, setting->key.start, setting->key.length)};

    for (unsigned store = 0; store <= STORE_WORLD; store++) {
        const char *name = limit_name(store);
        if (same_name(suggestion.typed, name)) {
            raise_limit(map, setting, store, limits);
            return;
        }
        suggest(&suggestion, name);
    }
    report(map, C_UNKNOWN_FIELD, setting->place, "there is no limit %s%s", suggestion.typed,
           suggestion_text(map->heap, &suggestion));
}

static const struct ini_line *find_setting(const ini_lines *settings, const char *section, const char *key)
{
    for (size_t i = settings->count; i-- > 0;)
        if (settings->items[i].has_value && span_is_name(settings->items[i].section, section) &&
            span_is_name(settings->items[i].key, key))
            return &settings->items[i];
    return NULL;
}

/* The sections of fastman92's files are the same in every game, so only the file's name tells whose it is. */
static bool is_for_other_game(const char *path, enum game game)
{
    for (enum game other = FIRST_GAME; other < GAME_COUNT; other++)
        if (other != game && ADJUSTERS[FASTMAN92].files[other] &&
            same_name(path_name(path), ADJUSTERS[FASTMAN92].files[other]))
            return true;
    return false;
}

/* False if the file has no section of any adjuster for this game. */
static bool take_adjuster_settings(struct map *map, const ini_lines *settings, enum game game, struct limits *limits)
{
    bool is_known = false;

    for (const struct adjuster_setting *known = ADJUSTER_SETTINGS; known < ADJUSTER_SETTINGS + ADJUSTER_SETTING_COUNT;
         known++) {
        if (!game_in(game, known->games))
            continue;
        const char *section = setting_section(known, game);
        const struct ini_line *setting = find_setting(settings, section, known->key);
        const struct ini_line *toggle = known->switched_by ? find_setting(settings, section, known->switched_by) : NULL;
        for (size_t i = 0; i < settings->count; i++)
            is_known |= span_is_name(settings->items[i].section, section);
        if (setting && (!known->switched_by || (toggle && span_is(toggle->value, "1"))))
            raise_limit(map, setting, known->store, limits);
    }
    return is_known;
}

/* Only an adjuster's own file can show that the entry nodes were forgotten. */
static void imply_entry_nodes(struct limits *limits)
{
    if (limits->stores[STORE_DUMMIES] > 0 && limits->stores[STORE_ENTRY_NODES] == 0)
        limits->stores[STORE_ENTRY_NODES] = UNLIMITED;
}

void limits_read(struct map *map, const struct source *source, const char *path, enum game game, struct limits *limits)
{
    const struct span bytes = source_read(map, source, path);

    if (!bytes.start)
        return;

    const ini_lines settings = ini_read(map->heap, path, bytes, COMMENT_MARKS);
    bool is_own = strstr(bytes.start, "[" LIMITS_SECTION "]") != NULL;
    struct limits own = {0};
    for (size_t i = 0; i < settings.count; i++) {
        if (settings.items[i].has_value && span_is_name(settings.items[i].section, LIMITS_SECTION)) {
            take_own_setting(map, &settings.items[i], &own);
            is_own = true;
        }
    }
    imply_entry_nodes(&own);
    raise_limits(limits, &own);
    /* In a limits.ini, the adjusters' lines only repeat the first section. */
    if (!is_own && (is_for_other_game(path, game) || !take_adjuster_settings(map, &settings, game, limits)))
        report(map, C_OPTION_UNUSED, place_at(path, 0), "this file raises no limit of %s", GAMES[game].name);
}

void raise_limits(struct limits *limits, const struct limits *other)
{
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        limits->stores[store] =
            other->stores[store] > limits->stores[store] ? other->stores[store] : limits->stores[store];
    limits->world = other->world > limits->world ? other->world : limits->world;
}

struct limits limits_for(struct session *session, enum game game)
{
    struct limits given = session->options.limits;
    /* After a port, the map lies on its target. */
    const struct map *install = session->target ? session->target : session->map;
    struct limits limits = {0};

    imply_entry_nodes(&given);
    if (install->game == game)
        raise_limits(&limits, &install->limits);
    if (!session->target && session->context && session->context->game == game)
        raise_limits(&limits, &session->context->limits);
    FOR_EACH (const char *, path, session->options.limit_files)
        limits_read(session->map, io_source_of(session->map, &session->io, path), path, game, &limits);
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        limits.stores[store] = given.stores[store] > 0 ? given.stores[store] : limits.stores[store];
    limits.world = given.world > 0 ? given.world : limits.world;
    return limits;
}
