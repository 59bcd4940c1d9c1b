/* limits.ini, and the verdict: what a limit adjuster must raise for the result to load. */
#include "port/port.h"

#include "dialects/adjusters.h"
#include "session/limits.h"

/* An adjuster's figure includes the game's built-in entries, and the game adds some things while it runs. */
static size_t with_room(size_t used)
{
    const size_t step = used < 1000 ? 10 : 100;

    return (used + used / 20 + 5 + step) / step * step;
}

static size_t needed(const struct port *port, const struct store_use use[STORE_COUNT], unsigned store)
{
    if (store == STORE_WORLD)
        return port->limits.world;
    return use[store].is_exceeded ? use[store].used : 0;
}

static void add_adjuster(const struct port *port, const struct store_use use[STORE_COUNT], enum adjuster_id adjuster,
                         struct buffer *out)
{
    const char *section = NULL;

    for (const struct adjuster_setting *setting = ADJUSTER_SETTINGS;
         setting < ADJUSTER_SETTINGS + ADJUSTER_SETTING_COUNT; setting++) {
        const size_t size = needed(port, use, setting->store);
        if (setting->adjuster != adjuster || !game_in(port->to, setting->games) || size == 0 || size == UNLIMITED)
            continue;
        if (!section)
            buffer_format(out, "\r\n; For %s, in %s\r\n", ADJUSTERS[adjuster].title,
                          ADJUSTERS[adjuster].files[port->to]);
        if (!section || strcmp(section, setting_section(setting, port->to)) != 0) {
            section = setting_section(setting, port->to);
            buffer_format(out, "[%s]\r\n", section);
            if (setting->switched_by)
                buffer_format(out, "%s = 1\r\n", setting->switched_by);
        }
        buffer_format(out, "%s = %zu\r\n", setting->key, setting->store == STORE_WORLD ? size : with_room(size));
    }
}

void limits_attach(struct port *port, const struct store_use use[STORE_COUNT])
{
    struct buffer out = {port->map->heap};

    buffer_format(&out,
                  "; What this map needs of %s beyond its own limits. `gtamap check --limits` reads this "
                  "file.\r\n[" LIMITS_SECTION "]\r\n",
                  GAMES[port->to].title);
    for (unsigned store = 0; store <= STORE_WORLD; store++) {
        const char *name = store == STORE_WORLD ? WORLD_LIMIT : STORES[store].name;
        if (needed(port, use, store) == UNLIMITED)
            buffer_format(&out, "%s = unlimited\r\n", name);
        else if (needed(port, use, store) > 0)
            buffer_format(&out, "%s = %zu\r\n", name, needed(port, use, store));
    }
    for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT; adjuster++)
        add_adjuster(port, use, adjuster, &out);
    add_extra_text(port->session, "limits.ini", &out);
}

static const char *adjusters_for(struct heap *heap, const bool suffices[ADJUSTER_COUNT])
{
    struct buffer names = {heap};

    for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT; adjuster++)
        if (suffices[adjuster])
            buffer_add_item(&names, " or ", ADJUSTERS[adjuster].title);
    return names.size > 0 ? buffer_finish(&names)
                          : arena_format(heap, "both %s and %s", ADJUSTERS[0].title, ADJUSTERS[1].title);
}

const char *limits_verdict(const struct port *port, const struct store_use use[STORE_COUNT])
{
    struct heap *heap = port->map->heap;
    struct buffer fixed = {heap};
    struct buffer doubtful = {heap};
    bool suffices[ADJUSTER_COUNT] = {true, true};
    bool needs_any = false;

    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        bool can_be_raised = false;
        for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT && use[store].is_exceeded;
             adjuster++)
            can_be_raised |= adjuster_setting(adjuster, port->to, store) != NULL;
        for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT && can_be_raised; adjuster++)
            suffices[adjuster] &= adjuster_setting(adjuster, port->to, store) != NULL;
        if (use[store].is_exceeded && !can_be_raised)
            buffer_add_item(STORES[store].advisory ? &doubtful : &fixed, ", ", STORES[store].name);
        needs_any |= can_be_raised;
    }
    if (fixed.size > 0)
        return arena_format(
            heap, "will not load whole: no known limit adjuster raises %s in %s. Port a part of it with --area.",
            buffer_text(&fixed), GAMES[port->to].title);

    if (doubtful.size > 0)
        return arena_format(heap,
                            "may not load%s: by an estimate it overfills %s, which no known limit adjuster raises.",
                            needs_any ? ", even with the settings in limits.ini" : "", buffer_text(&doubtful));
    if (needs_any)
        return arena_format(heap, "loads with %s, set as limits.ini shows.", adjusters_for(heap, suffices));
    if (any_limit_is_raised(&port->limits))
        return "loads within the raised limits that you gave.";
    return GAMES[port->to].unknown_limits
               ? arena_format(heap, "loads as far as is known; not known are %s.", GAMES[port->to].unknown_limits)
               : "loads as it is.";
}
