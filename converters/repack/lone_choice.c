#include "repack/lone_choice.h"

#include "support/patterns.h"

static bool is_picked_by(struct heap *heap, const struct asset *asset, const char *pattern)
{
    return pattern_matches(asset->name, pattern) ||
           (!strchr(pattern, '.') && pattern_matches(path_stem(heap, asset->name), pattern));
}

/* `has_matched` has a place for each pattern. */
static bool is_picked(struct heap *heap, const struct asset *asset, const text_list *patterns, bool *has_matched)
{
    bool is_found = patterns->count == 0;

    FOR_EACH (const char *, pattern, *patterns)
        if (is_picked_by(heap, asset, pattern))
            is_found = has_matched[pattern_at] = true;
    return is_found;
}

/* Why an entry of an archive cannot be written, or NULL. */
static const char *why_left_out(const struct map *map, const struct asset *entry)
{
    const struct asset *winner = assets_find(map, entry->name);

    /* A name that starts with a dot may be one that gtamap keeps in a folder for itself. */
    if (path_name(entry->name) != entry->name || entry->name[0] == '.' || !path_stays_inside(entry->name) ||
        path_windows_complaint(entry->name))
        return "no file in the folder can have its name";
    if (entry->is_cut_short)
        return "the archive ends before it does";
    return winner == entry
               ? NULL
               : arena_format(map->heap, "the game would take %s in its place",
                              winner->path == entry->path ? "another of that name" : asset_shown(map->heap, winner));
}

static void warn_of_unmatched(struct map *map, const char *pattern)
{
    struct suggestion suggestion = {pattern};

    FOR_EACH (const struct asset *, asset, map->assets.all)
        suggest(&suggestion, asset->name);
    report(map, C_NO_MATCH, NOWHERE, "--only %s matches no file%s", pattern, suggestion_text(map->heap, &suggestion));
}

chosen_assets choose_lone_assets(struct map *map, const struct options *options)
{
    bool *has_matched = heap_zeroed(map->heap, options->only.count + 1, sizeof *has_matched);
    chosen_assets chosen = {0};

    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (asset->origin == ASSET_PACKED && !options->loose) {
            report(map, C_USAGE, place_at(asset->path, 0),
                   "gtamap changes no archive; add --loose to write its entries as files, or add its map to port it");
            return chosen;
        }
        if (!asset_has_content(asset) || !is_picked(map->heap, asset, &options->only, has_matched))
            continue;
        const char *why = asset->origin == ASSET_PACKED ? why_left_out(map, asset) : NULL;
        if (why)
            report(map, C_FILE_UNREADABLE, place_at(asset->path, 0), "the entry '%s' is left out: %s", asset->name,
                   why);
        else
            LIST_PUSH(map->heap, chosen, asset);
    }
    FOR_EACH (const char *, pattern, options->only)
        if (!has_matched[pattern_at] && !map_failed(map))
            warn_of_unmatched(map, pattern);
    heap_release(map->heap, has_matched);
    return chosen;
}
