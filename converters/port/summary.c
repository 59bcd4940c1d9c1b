#include "port/summary.h"

#include "dialects/asset_facts.h"
#include "map/lineage.h"
#include "repack/model_files.h"
#include "save/save.h"

#include <math.h>
#include <stdlib.h>

enum { MODELS_SHOWN = 4 };

/* Where an IDE section has the same name, the IPL's is called as --section has it. */
static void add_rows(struct heap *heap, fact_list *facts, enum topic topic, enum section_id section, size_t count)
{
    const char *name = section == S_OBJECTS ? "object.dat" : SECTIONS[section].name;
    const bool has_namesake = SECTIONS[section].kind == KIND_IPL && section_named(KIND_IDE, name) != NO_SECTION;

    add_count_fact(heap, facts, topic, has_namesake ? arena_format(heap, "ipl.%s", name) : name, count);
}

/* The target's own rows in a merged file were not carried, nor are those that it does not load. */
static size_t rows_carried(const struct map *map, enum section_id section)
{
    size_t count = 0;

    FOR_EACH (const struct file *, file, map->files) {
        if (file->is_unloaded)
            continue;
        if (SECTIONS[section].shape == SHAPE_FLAT && !file->is_merged)
            count += file->records[section].count;
        else
            FOR_EACH_RECORD (record, file, section)
                count += record->layout->part == PART_HEAD && !(file->is_merged && record->origin->is_merged);
    }
    return count;
}

/* The fact's name is the plural for any count, since programs go by it. */
static void add_things(struct heap *heap, fact_list *facts, const char *one, const char *several, size_t count)
{
    if (count == 1)
        add_fact(heap, facts, (struct ide_fact){TOPIC_CARRIED, several, arena_format(heap, "1 %s", one), {1}});
    else
        add_count_fact(heap, facts, TOPIC_CARRIED, several, count);
}

static void add_surroundings(const struct map *map, fact_list *facts)
{
    static const char *const NAMES[WORLD_KIND_COUNT][2] = {[WORLD_WATER_ROWS] = {"water file", "water files"},
                                                           [WORLD_WATER_CELLS] = {"water file", "water files"},
                                                           [WORLD_NODES] = {"nodes file", "nodes files"},
                                                           [WORLD_FXT] = {"file of zone names", "files of zone names"},
                                                           [WORLD_TILE] = {"radar tile", "radar tiles"}};
    size_t counts[WORLD_KIND_COUNT] = {0};

    add_things(map->heap, facts, "path link", "path links", map->lineage->landing.path_links);
    FOR_EACH (const struct world_file *, file, map->world_files)
        counts[file->kind] += world_file_is_written(file);
    for (enum world_kind kind = WORLD_WATER_ROWS; kind < WORLD_KIND_COUNT; kind++)
        if (NAMES[kind][0])
            add_things(map->heap, facts, NAMES[kind][0], NAMES[kind][1], counts[kind]);
}

static void add_carried(struct session *session, const struct plan *plan, fact_list *facts)
{
    const struct map *map = session->map;
    const struct lineage *lineage = map->lineage;
    const enum section_id chosen = chosen_section(session);
    size_t converted = 0;
    size_t relit = 0;
    size_t effects = 0;

    FOR_EACH (const struct model_mapping *, mapping, lineage->mappings.models) {
        if (!plan->holds_assets || !mapping->file || !is_defined_in_result(mapping) ||
            (lineage->server && !hash_get_number(&plan->server_models, mapping->new_id)))
            continue;
        converted++;
        relit += mapping->file->is_relit;
        effects += mapping->file->request.effects.count;
    }
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        if (chosen == NO_SECTION || section == chosen)
            add_rows(map->heap, facts, TOPIC_CARRIED, section,
                     rows_carried(map, section) - plan->omitted[section] + (section == S_2DFX ? effects : 0));
        add_rows(map->heap, facts, TOPIC_LEFT_OUT, section, map->rows_left_out[section] + plan->omitted[section]);
    }
    if (!lineage->server || lineage->server->has_lods)
        add_things(map->heap, facts, "LOD link", "LOD links", lineage->links);
    add_surroundings(map, facts);
    add_count_fact(map->heap, facts, TOPIC_MODELS, "converted", converted);
    add_count_fact(map->heap, facts, TOPIC_MODELS, "relit", relit);
    add_count_fact(map->heap, facts, TOPIC_MODELS, "borrowed", lineage->borrowed);
    add_count_fact(map->heap, facts, TOPIC_MODELS, "renamed", lineage->renamed);
    add_count_fact(map->heap, facts, TOPIC_MODELS, "left out", lineage->mappings.dropped.count);
}

static int by_placements(const void *a, const void *b)
{
    const struct model_mapping *first = *(const struct model_mapping *const *)a;
    const struct model_mapping *second = *(const struct model_mapping *const *)b;

    if (first->placements != second->placements)
        return first->placements > second->placements ? -1 : 1;
    return first->old_id != second->old_id ? (first->old_id > second->old_id) - (first->old_id < second->old_id)
                                           : strcmp(first->name, second->name);
}

/* The models that are placed most often come first. */
static void add_models(struct heap *heap, const struct mappings *mappings, enum topic topic, fact_list *facts)
{
    mapping_list hurt = {0};

    for (int i = 0; i < 2; i++)
        FOR_EACH (struct model_mapping *, mapping, *(i == 0 ? &mappings->dropped : &mappings->models))
            if (mapping->losses > 0 && mapping->placements > 0 && mapping->is_missed == (topic == TOPIC_MISSING))
                LIST_PUSH(heap, hurt, mapping);
    if (hurt.count > 1)
        qsort((void *)hurt.items, hurt.count, sizeof *hurt.items, by_placements);
    for (size_t i = 0; i < hurt.count && i < MODELS_SHOWN; i++) {
        const struct model_mapping *mapping = hurt.items[i];
        const char *title = mapping_title(heap, mapping);
        const char *more = mapping->losses > 1 ? arena_format(heap, " (and %u more)", mapping->losses - 1) : "";
        const char *loss = strncmp(mapping->worst_loss, title, strlen(title)) == 0
                               ? mapping->worst_loss
                               : arena_format(heap, "%s: %s", title, mapping->worst_loss);
        add_fact(heap, facts,
                 (struct ide_fact){topic,
                                   title,
                                   arena_format(heap, "%u x %s%s", mapping->placements, loss, more),
                                   {mapping->placements, mapping->losses}});
    }
    if (hurt.count > MODELS_SHOWN)
        add_fact(heap, facts,
                 (struct ide_fact){topic,
                                   "",
                                   arena_format(heap, "and %zu more", hurt.count - MODELS_SHOWN),
                                   {(double)(hurt.count - MODELS_SHOWN)}});
}

static void add_codes(struct heap *heap, const size_t counts[CODE_COUNT], fact_list *facts)
{
    for (int is_missed = 1; is_missed >= 0; is_missed--)
        for (enum code_id code = C_USAGE; code < CODE_COUNT; code++)
            if (CODES[code].severity == SEVERITY_LOSS && code != C_ROW_DROPPED && loss_is_missed(code) == is_missed)
                add_count_fact(heap, facts, TOPIC_LOST, CODES[code].name, counts[code]);
    for (enum code_id code = C_USAGE; code < CODE_COUNT; code++)
        if (CODES[code].severity == SEVERITY_GUESS)
            add_count_fact(heap, facts, TOPIC_GUESSED, CODES[code].name, counts[code]);
}

static void add_move(struct heap *heap, const double by[3], fact_list *facts)
{
    if (by[0] != 0 || by[1] != 0 || by[2] != 0)
        add_fact(heap, facts,
                 (struct ide_fact){TOPIC_MOVE,
                                   "by",
                                   arena_format(heap, "by %s,%s,%s", real_text(heap, by[0]), real_text(heap, by[1]),
                                                real_text(heap, by[2])),
                                   {by[0], by[1], by[2]}});
}

static void add_place(struct heap *heap, const struct landing *landing, fact_list *facts)
{
    const struct box box = landing->ground;
    const double *spot = landing->spot;

    if (!landing->has_spot)
        return;

    const double x[2] = {floor(box.west) + 0.0, ceil(box.east) + 0.0};
    const double y[2] = {floor(box.south) + 0.0, ceil(box.north) + 0.0};
    add_fact(heap, facts,
             (struct ide_fact){TOPIC_PLACE,
                               "middle",
                               arena_format(heap, "%sat x %.0f to %.0f, y %.0f to %.0f",
                                            landing->is_chosen ? "in open sea, " : "", x[0], x[1], y[0], y[1]),
                               {(x[0] + x[1]) / 2, (y[0] + y[1]) / 2}});
    add_fact(heap, facts,
             (struct ide_fact){TOPIC_PLACE,
                               "teleport",
                               arena_format(heap, "teleport to %.0f, %.0f, %.0f", spot[0], spot[1], spot[2]),
                               {spot[0], spot[1], spot[2]}});
}

static fact_list games_of(struct heap *heap, enum game from, enum game to, const struct server_facts *server)
{
    fact_list facts = {0};

    add_fact(heap, &facts, (struct ide_fact){TOPIC_GAMES, GAMES[from].name, GAMES[from].title});
    add_fact(heap, &facts, (struct ide_fact){TOPIC_GAMES, GAMES[to].name, server ? server->title : GAMES[to].title});
    return facts;
}

static bool has_unmerged_physics(const struct map *map)
{
    FOR_EACH (const struct file *, file, map->files)
        if (!file->is_merged && file->records[S_OBJECTS].count > 0)
            return true;
    return false;
}

static void add_asset_tasks(const struct map *map, fact_list *facts)
{
    const struct lineage *lineage = map->lineage;
    const char *way = lineage->is_whole_mod ? ", or leave out --no-assets" : "; `gtamap port` can";

    add_task(map->heap, facts, lineage->from != map->game, "convert-assets",
             arena_format(map->heap, "Convert the models, textures and collision for %s%s.", GAMES[map->game].title,
                          has_portable_assets(lineage->from) && has_portable_assets(map->game) ? way : ""));
    add_task(map->heap, facts, lineage->renamed > 0, "rename-assets",
             "Rename their files and collision entries as ids.csv says.");
}

static void add_tasks(const struct session *session, const size_t counts[CODE_COUNT], fact_list *facts)
{
    const struct map *map = session->map;
    struct heap *heap = map->heap;

    add_task(heap, facts, !map->lineage->is_whole_mod && counts[C_LIMIT] > 0, "raise-limits",
             "Install a limit adjuster, or remove rows.");
    add_task(heap, facts, !map->lineage->renames && counts[C_NAME_CLASH] + counts[C_LOD_DROPPED] > 0, "rename",
             session->target ? "Leave out --no-rename, for clashing names and lost LODs."
                             : "Run again with --rename, for lost LODs.");
    add_task(heap, facts, counts[C_STOCK_MISSING] > 0, "with",
             "Add the source game with --with, to bring the models that the target lacks.");
    add_task(heap, facts, !map->lineage->is_whole_mod && counts[C_OUTSIDE_WORLD] > 0, "move",
             "Bring the map inside the world with --move.");
    add_task(heap, facts, has_unmerged_physics(map), "merge-physics",
             "Add the rows of object.dat to the game's own, before its * line.");
    add_task(heap, facts, !session->target && GAMES[map->game].has_ids, "target",
             "Run again with --target to avoid the game's own ids and names.");
}

void summarise(struct session *session, const struct plan *plan)
{
    const struct map *map = session->map;
    size_t counts[CODE_COUNT] = {0};
    fact_list facts = games_of(map->heap, map->lineage->from, map->game, map->lineage->server);

    add_carried(session, plan, &facts);
    for (size_t i = map->lineage->first_diagnostic; i < map->log->diagnostics.count; i++)
        counts[map->log->diagnostics.items[i]->code]++;
    add_codes(map->heap, counts, &facts);
    add_models(map->heap, &map->lineage->mappings, TOPIC_MISSING, &facts);
    add_models(map->heap, &map->lineage->mappings, TOPIC_LOOKS, &facts);
    add_move(map->heap, map->lineage->landing.move, &facts);
    add_place(map->heap, &map->lineage->landing, &facts);
    if (!map->assets.are_produced && !map->lineage->server)
        add_asset_tasks(map, &facts);
    FOR_EACH_ITEM (const struct ide_fact *, fact, plan->facts)
        add_fact(map->heap, &facts, *fact);
    if (!map->lineage->server)
        add_tasks(session, counts, &facts);
    summary_set(map->heap, &session->lasting, &facts, &session->summary);
}

void summarise_refusal(struct session *session, enum game from, enum game to, const struct server_facts *server)
{
    struct heap *heap = &session->heap;
    fact_list facts = games_of(heap, from, to, server);

    add_move(heap, session->options.move.by, &facts);
    add_verdict(heap, &facts, NEEDS_WORK, NEEDS_WORK_TEXT);
    summary_set(heap, &session->lasting, &facts, &session->summary);
}
