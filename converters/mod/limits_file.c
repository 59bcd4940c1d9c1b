#include "mod/limits_file.h"

#include "dialects/adjusters.h"
#include "dialects/mod_loader.h"
#include "session/limits.h"

/* An adjuster's figure includes the game's built-in entries, and the game adds some things while it runs. */
static size_t with_room(size_t used)
{
    const size_t step = used < 1000 ? 10 : 100;

    return (used + used / 20 + 5 + step) / step * step;
}

static size_t needed(const struct limits *limits, const struct store_use use[STORE_COUNT], unsigned store)
{
    if (store == STORE_WORLD)
        return limits->world;
    return use[store].is_exceeded ? use[store].used : 0;
}

static void add_adjuster(enum game game, const struct limits *limits, const struct store_use use[STORE_COUNT],
                         enum adjuster_id adjuster, struct buffer *out)
{
    const char *section = NULL;

    for (const struct adjuster_setting *setting = ADJUSTER_SETTINGS;
         setting < ADJUSTER_SETTINGS + ADJUSTER_SETTING_COUNT; setting++) {
        const size_t size = needed(limits, use, setting->store);
        if (setting->adjuster != adjuster || !game_in(game, setting->games) || size == 0 || size == UNLIMITED)
            continue;
        if (!section)
            buffer_format(out, "\r\n; For %s, in %s\r\n", ADJUSTERS[adjuster].title, ADJUSTERS[adjuster].files[game]);
        if (!section || strcmp(section, setting_section(setting, game)) != 0) {
            section = setting_section(setting, game);
            buffer_format(out, "[%s]\r\n", section);
            if (setting->switched_by)
                buffer_format(out, "%s = 1\r\n", setting->switched_by);
        }
        buffer_format(out, "%s = %zu\r\n", setting->key, setting->store == STORE_WORLD ? size : with_room(size));
    }
}

void plan_limits_file(const struct limits *limits, const struct store_use use[STORE_COUNT], struct plan *plan)
{
    const enum game game = plan->map->game;
    struct buffer out = {plan->map->heap};

    buffer_format(&out,
                  "; What this map needs of %s beyond its own limits. `gtamap check --limits` reads this "
                  "file.\r\n[" LIMITS_SECTION "]\r\n",
                  GAMES[game].title);
    for (unsigned store = 0; store <= STORE_WORLD; store++) {
        const char *name = store == STORE_WORLD ? WORLD_LIMIT : STORES[store].name;
        if (needed(limits, use, store) == UNLIMITED)
            buffer_format(&out, "%s = unlimited\r\n", name);
        else if (needed(limits, use, store) > 0)
            buffer_format(&out, "%s = %zu\r\n", name, needed(limits, use, store));
    }
    for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT; adjuster++)
        add_adjuster(game, limits, use, adjuster, &out);
    plan_bytes(plan, LIMITS_FILE, &out);
}
