#include "install/offers.h"

#include "install/level.h"
#include "world/world_files.h"

#include <stdlib.h>

/* One that is only being tried out has no priority yet, and would not be seen if it lost. */
static bool is_on_trial(const struct package *mod)
{
    return !mod->is_installed && is_input(mod->loader->map);
}

/* Among equals, Mod Loader installs the mods in the order of their names, each over the last. */
static int compare_mods(const void *a, const void *b)
{
    const struct package *first = *(const struct package *const *)a;
    const struct package *second = *(const struct package *const *)b;
    size_t at = 0;

    if (is_on_trial(first) != is_on_trial(second))
        return is_on_trial(first) ? 1 : -1;
    if (first->priority != second->priority)
        return first->priority - second->priority;
    while (first->mod[at] && lower(first->mod[at]) == lower(second->mod[at]))
        at++;

    const int order = (unsigned char)lower(first->mod[at]) - (unsigned char)lower(second->mod[at]);
    return order != 0 ? order : strcmp(first->root, second->root);
}

void mods_rank(package_list *mods)
{
    if (mods->count > 1)
        qsort((void *)mods->items, mods->count, sizeof *mods->items, compare_mods);
}

static const char *why_it_wins(struct heap *heap, const struct package *winner, const struct package *loser)
{
    if (is_on_trial(winner) != is_on_trial(loser))
        return "if it is given the higher priority";
    if (winner->priority == loser->priority)
        return "because its name sorts later";
    return arena_format(heap, "with priority %d over %d", winner->priority, loser->priority);
}

void report_conflict(const struct package *winner, const struct package *loser, const char *losing_file)
{
    struct map *map = !is_input(loser->loader->map) ? winner->loader->map : loser->loader->map;
    const bool is_merged =
        kind_is_merged(kind_of_name(losing_file)) || world_file_named(losing_file).kind == WORLD_WATER_ROWS;

    report(map, C_MOD_CONFLICT, place_at(losing_file, 0), "the mods %s and %s both have %s; %s%s wins, %s", loser->mod,
           winner->mod, path_name(losing_file),
           is_merged ? "the two are merged, and where both change a row, " : "only one is loaded, and ", winner->mod,
           why_it_wins(map->heap, winner, loser));
}

static bool has_path_of(const struct offer *offer, const struct level_line *line)
{
    const size_t length = strlen(offer->path);

    return strchr(line->path, '/') && name_ends(offer->path, line->path) &&
           (length == strlen(line->path) || offer->path[length - strlen(line->path) - 1] == '/');
}

static void add_offer(struct install *install, struct package *mod, const char *path)
{
    struct offer *offer = arena_take(install->heap, sizeof *offer);
    void **first = hash_slot(install->heap, &install->offers, path_name(path));

    *offer = (struct offer){mod, path, .next = *first};
    *first = offer;
    /* Map files and archives meet only if one line leads to both. */
    if (offer->next && offer->next->mod != mod && asset_kind_of(path) < ASSET_PLACEMENTS)
        report_conflict(mod, offer->next->mod, package_path(offer->next->mod, offer->next->path));
}

static void report_world_conflicts(struct install *install)
{
    struct hash last = {0};

    FOR_EACH (struct package *, mod, install->mods) {
        FOR_EACH (const char *, path, mod->paths) {
            if (!replaces_world_file(install->heap, path))
                continue;
            struct offer *offer =
                slot_value(install->heap, hash_slot(install->heap, &last, path_name(path)), sizeof *offer);
            if (offer->mod && offer->mod != mod)
                report_conflict(mod, offer->mod, package_path(offer->mod, offer->path));
            *offer = (struct offer){mod, path};
        }
    }
    hash_release(install->heap, &last);
}

void offers_collect(struct install *install)
{
    report_world_conflicts(install);
    FOR_EACH (struct package *, mod, install->mods)
        for (size_t i = mod->paths.count; i-- > 0;)
            if (is_mod_file(mod->paths.items[i]))
                add_offer(install, mod, mod->paths.items[i]);
    FOR_EACH (const struct level_line *, line, install->lines)
        for (struct offer *offer = hash_get(&install->offers, path_name(line->path)); offer && !line->is_repeat;
             offer = offer->next)
            offer->has_own_line |= has_path_of(offer, line);
}

offer_list offers_for(struct install *install, const struct level_line *line)
{
    offer_list offers = {0};

    for (struct offer *offer = hash_get(&install->offers, path_name(line->path)); offer; offer = offer->next) {
        struct offer **last = offers.count > 0 ? &offers.items[offers.count - 1] : NULL;
        if (offer->has_own_line && strchr(line->path, '/') && !has_path_of(offer, line))
            continue;
        if (!last || (*last)->mod != offer->mod)
            LIST_PUSH(install->heap, offers, offer);
        else if (offer->has_own_line && !(*last)->has_own_line)
            *last = offer;
    }
    return offers;
}
