#include "mod/mod.h"

#include "load/media.h"
#include "map/lineage.h"
#include "map/links.h"
#include "mod/destination.h"
#include "mod/load_list.h"
#include "mod/packing.h"
#include "mod/tables.h"
#include "mod/verdict.h"
#include "save/changed_only.h"
#include "text/level_file.h"
#include "world/world_files.h"

/* The mod as a game would find it, with just the files that the plan writes, in the form that it gives them. */
static struct map *planned_map(const struct plan *plan)
{
    struct map *mod = arena_clone(plan->map->heap, plan->map, sizeof *mod);

    memset(&mod->files, 0, sizeof mod->files);
    memset(&mod->entries, 0, sizeof mod->entries);
    mod->level = NULL;
    mod->assets = (struct assets){0};
    FOR_EACH_ITEM (const struct output_item *, item, plan->items)
        if (item->write == file_write)
            LIST_PUSH(mod->heap, mod->files, (struct file *)item->subject);
    return mod;
}

static void require_whole(struct session *session, const struct map *mod)
{
    const struct options *options = &session->options;

    if (options->changed_only || options->section)
        report(session->map, C_USAGE, NOWHERE, "a mod needs all of its files, so --%s cannot be used for one",
               options->changed_only ? "changed-only" : "section");
    FOR_EACH (const struct file *, file, mod->files)
        if (file->medium == MEDIUM_BINARY && !file->parent && !map_failed(mod))
            report(session->map, C_USAGE, place_at(file->shown, 0),
                   "the game reads the file of an IPL line as text, so a mod cannot have it as a binary IPL; leave out "
                   "--to binary");
}

/* Mod Loader goes by names alone. A mod's own files are the user's to replace. */
static void warn_of_kept_names(struct map *map, const struct map *mod)
{
    if (mod->files.count > 0 && !(map->level && is_readme(map->level)))
        report(
            map, C_CUT_REPLACES, NOWHERE,
            "as a mod, the cut's %s%s would replace the game's whole file of that name; --target gives them names of "
            "their own",
            path_name(mod->files.items[0]->path), and_more(map->heap, mod->files.count - 1));
}

static void plan_mod(struct session *session, struct plan *plan)
{
    const struct lineage *lineage = plan->map->lineage;

    plan_files(session, plan->form, plan);
    struct map *mod = planned_map(plan);
    plan->holds_assets = plan->map->assets.are_produced;
    plan->is_whole = plan->holds_assets || !lineage || lineage->is_whole_mod;
    plan->replaces_port = !session->options.changed_only && !session->options.section;
    if (plan->is_whole)
        require_whole(session, mod);
    if (map_failed(mod))
        return;

    const struct packed_assets packed =
        plan->holds_assets ? pack_assets(session, mod, plan) : (struct packed_assets){0};
    const struct world_file *carriers = world_file_of(mod, WORLD_CARRIER_COLLISION, 0);
    list_level_lines(mod, links_mark_parents(plan->map), packed.archive,
                     carriers ? carriers->path : packed.collision_file);
    if (plan_fills_folder(plan))
        plan_load_list(mod, plan);
    if (plan_fills_folder(plan) && lineage)
        plan_tables(session, plan);
    if (plan_fills_folder(plan) && lineage && lineage->is_cut && !session->target)
        warn_of_kept_names(plan->map, mod);
    if (plan->is_whole && plan->path)
        require_loaded_folder(session, plan);
    if (session->log.status <= IDE_BAD_DATA)
        judge_mod(session, mod, plan);
}

const struct format MOD_FORMAT = {
    "mod",
    "",
    "the game's files with load.txt, and any converted assets; what a port writes",
    .plan = plan_mod,
};
