#include "mod/limits_file.h"

#include "dialects/mod_loader.h"
#include "session/limits.h"

#include <math.h>

struct needs needs_of(const struct store_use use[STORE_COUNT], const struct world_use *world)
{
    struct needs needs = {0};

    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        needs.of[store] = use[store].is_exceeded ? use[store].used : 0;
    needs.of[STORE_WORLD] = (size_t)fmin(2 * ceil(world->reach), UNLIMITED);
    return needs;
}

struct needs measure_needs(struct map *mod, const struct map *target)
{
    const struct limits none = {0};
    const struct world_use world = world_measure(mod, &none);
    struct store_use use[STORE_COUNT];

    capacity_measure(mod, target, &none, use);
    return needs_of(use, &world);
}

/* The game adds some things while it runs. */
static size_t with_room(size_t used)
{
    const size_t step = used < 1000 ? 10 : 100;

    return (used + used / 20 + 5 + step) / step * step;
}

/* The world, and its water, grow only by doubling. */
static size_t world_width(enum game game, size_t needed)
{
    uint64_t width = (uint64_t)(GAMES[game].world.max_x - GAMES[game].world.min_x);

    while (width < needed)
        width *= 2;
    return (size_t)width;
}

struct key {
    const char *section, *name;
    size_t value;
};

typedef LIST(struct key) key_list;

static void add_key(struct heap *heap, key_list *keys, struct key key, unsigned comes_with)
{
    FOR_EACH_ITEM (const struct key *, other, *keys)
        if (strcmp(other->name, key.name) == 0)
            return;
    key.value = key.value > comes_with ? key.value : comes_with;
    LIST_PUSH(heap, *keys, key);
}

static void add_setting(struct heap *heap, key_list *keys, const struct adjuster_setting *setting, enum game game,
                        size_t needed)
{
    const struct companion_key *companion = &setting->companion;
    const char *section = setting_section(setting, game);
    const bool is_width = setting->store == STORE_WORLD || setting->store == STORE_WATER_SIZE;
    const size_t value = is_width ? world_width(game, needed) : with_room(needed);

    if (setting->switched_by)
        add_key(heap, keys, (struct key){section, setting->switched_by, 1}, 0);
    add_key(heap, keys, (struct key){section, setting->key, value}, setting->comes_with);
    if (companion->key)
        add_key(heap, keys,
                (struct key){companion->section ? companion->section : section, companion->key,
                             (size_t)((uint64_t)value * companion->tenths / 10) + companion->more},
                companion->comes_with);
}

static void add_value(struct buffer *out, const char *name, size_t value)
{
    if (value == UNLIMITED)
        buffer_format(out, "%s = unlimited\r\n", name);
    else
        buffer_format(out, "%s = %zu\r\n", name, value);
}

const char *adjuster_lines(struct heap *heap, enum game game, const struct needs *needs, enum adjuster_id adjuster)
{
    struct buffer out = {heap};
    struct hash sections = {0};
    key_list keys = {0};

    for (const struct adjuster_setting *setting = ADJUSTER_SETTINGS;
         setting < ADJUSTER_SETTINGS + ADJUSTER_SETTING_COUNT; setting++)
        if (setting->adjuster == adjuster && game_in(game, setting->games) && needs->of[setting->store] > 0)
            add_setting(heap, &keys, setting, game, needs->of[setting->store]);
    FOR_EACH_ITEM (const struct key *, first, keys) {
        if (!hash_add(heap, &sections, first->section))
            continue;
        buffer_format(&out, "[%s]\r\n", first->section);
        FOR_EACH_ITEM (const struct key *, key, keys)
            if (strcmp(key->section, first->section) == 0)
                add_value(&out, key->name, key->value);
    }
    return buffer_finish(&out);
}

void plan_limits_file(const struct needs *needs, struct plan *plan)
{
    const enum game game = plan->map->game;
    struct buffer out = {plan->map->heap};

    buffer_format(&out,
                  "; What this map needs of %s beyond its own limits. `gtamap check --limits` reads this "
                  "file.\r\n[" LIMITS_SECTION "]\r\n",
                  GAMES[game].title);
    for (unsigned store = 0; store <= STORE_WORLD; store++)
        if (needs->of[store] > 0)
            add_value(&out, limit_name(store),
                      store == STORE_WORLD ? world_width(game, needs->of[store]) : needs->of[store]);
    for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT; adjuster++) {
        const char *lines = adjuster_lines(out.heap, game, needs, adjuster);
        if (*lines)
            buffer_format(&out, "\r\n; For %s, in %s\r\n%s", ADJUSTERS[adjuster].title, ADJUSTERS[adjuster].files[game],
                          lines);
    }
    plan_bytes(plan, LIMITS_FILE, &out);
}
