/* What a modder needs to know after a port, on one screen. */
#include "port/asset_port.h"
#include "port/port.h"
#include "save/save.h"

#include <stdlib.h>

enum { LINE_WIDTH = 100, LABEL_WIDTH = 12, MODELS_SHOWN = 5 };

struct page {
    struct buffer text;
    const char *label; /* not yet written, because its list may stay empty */
    size_t line_start;
};

static void start_list(struct page *page, const char *label)
{
    page->label = label;
}

static void add_item(struct page *page, const char *item, bool on_own_line)
{
    if (page->label || on_own_line || page->text.size - page->line_start + strlen(item) > LINE_WIDTH) {
        buffer_add_text(&page->text, page->label || on_own_line ? "\n" : ",\n");
        page->line_start = page->text.size;
        buffer_format(&page->text, "  %-*s", LABEL_WIDTH, page->label ? page->label : "");
    } else {
        buffer_add_text(&page->text, ", ");
    }
    buffer_add_text(&page->text, item);
    page->label = NULL;
}

static void add_count(struct page *page, size_t count, const char *what)
{
    if (count > 0)
        add_item(page, arena_format(page->text.heap, "%zu %s", count, what), false);
}

/* Where an IDE section has the same name, the IPL's is called as --section has it. */
static void add_rows(struct page *page, size_t count, enum section_id section)
{
    const char *name = section == S_OBJECTS ? "object.dat" : SECTIONS[section].name;
    const bool has_namesake = SECTIONS[section].kind == KIND_IPL && section_named(KIND_IDE, name) != NO_SECTION;

    add_count(page, count, has_namesake ? arena_format(page->text.heap, "ipl.%s", name) : name);
}

static void add_codes(struct page *page, const size_t counts[CODE_COUNT], enum severity severity)
{
    for (enum code_id code = C_USAGE; code < CODE_COUNT; code++)
        if (CODES[code].severity == severity && code != C_ROW_DROPPED)
            add_count(page, counts[code], CODES[code].name);
}

static void add_limits(struct page *page, const struct store_use use[STORE_COUNT])
{
    start_list(page, "Over limits");
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        if (use[store].is_exceeded)
            add_item(page,
                     arena_format(page->text.heap, "%s by %zu (%zu of %u)", STORES[store].name,
                                  use[store].used - use[store].allowed, use[store].used, use[store].allowed),
                     false);
}

static void add_task(struct page *page, bool applies, const char *task)
{
    if (applies)
        add_item(page, task, true);
}

static bool has_line(const struct map *map, const char *keyword)
{
    for (size_t i = 0; i < map->entries.count; i++)
        if (strcmp(map->entries.items[i].keyword, keyword) == 0)
            return true;
    return false;
}

static bool lacks_folders(const struct map *map)
{
    for (size_t i = 0; i < map->entries.count; i++)
        if (path_name(map->entries.items[i].argument) == map->entries.items[i].argument)
            return true;
    return false;
}

static void add_tasks(struct page *page, const struct port *port, const size_t counts[CODE_COUNT])
{
    const struct map *map = port->map;
    const struct game_facts *to = &GAMES[port->to];
    const bool is_partial = !port->is_whole_mod;

    start_list(page, "To do");
    add_task(page, !port->assets && port->changes_game,
             arena_format(map->heap, "Convert the models, textures and collision for %s%s.", to->title,
                          has_portable_assets(port->from) && has_portable_assets(port->to)
                              ? (is_partial ? "; `gtamap port` can" : ", or leave out --no-assets")
                              : ""));
    add_task(page, !port->assets && port->renamed > 0, "Rename their files and collision entries as ids.csv says.");
    add_task(page, to->compiles_placements, "Load the files in load.txt.");
    add_task(page, is_partial && !to->compiles_placements,
             "Add the files to the game's level file; an output folder has the lines in load.txt.");
    add_task(page, is_partial && to->has_ids && lacks_folders(map),
             "For Mod Loader, move the files into a folder; `gtamap port` does.");
    add_task(page, strcmp(to->map_zone_keyword, "IPL") != 0 && has_line(map, to->map_zone_keyword),
             arena_format(map->heap, "Add the %s line to the game's level file, since Mod Loader skips it.",
                          to->map_zone_keyword));
    add_task(page, has_store(port->to, STORE_VISIBILITY) && map_count(map, S_CULL) > 0,
             "Remove data/cullzone.dat, which overrides every cull box.");
    add_task(page, is_partial && counts[C_LIMIT] > 0, "Install a limit adjuster, or remove rows.");
    add_task(page, !port->options->rename && counts[C_NAME_CLASH] + counts[C_LOD_DROPPED] > 0,
             "Run again with --rename, for clashing names and lost LODs.");
    add_task(page, counts[C_STOCK_MISSING] > 0,
             "Add the source game with --with, to bring the models that the target lacks.");
    add_task(page, counts[C_OUTSIDE_WORLD] > 0, "Bring the map inside the world with --move.");
    add_task(page, !port->has_merged_physics && map_count(map, S_OBJECTS) > 0,
             "Add the rows of object.dat to the game's own, before its * line.");
    add_task(page, !port->target && to->has_ids, "Run again with --target to avoid the game's own ids and names.");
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

/* What a player is most likely to see: the losses of the models that are placed most often. */
static void add_models(struct page *page, const struct port *port)
{
    struct heap *heap = port->map->heap;
    mapping_list hurt = {0};

    for (int i = 0; i < 2; i++)
        FOR_EACH (struct model_mapping *, mapping, *(i == 0 ? &port->dropped : &port->mappings))
            if (mapping->losses > 0 && mapping->placements > 0)
                LIST_PUSH(heap, hurt, mapping);
    if (hurt.count > 1)
        qsort((void *)hurt.items, hurt.count, sizeof *hurt.items, by_placements);
    start_list(page, "Most seen");
    for (size_t i = 0; i < hurt.count && i < MODELS_SHOWN; i++) {
        const struct model_mapping *mapping = hurt.items[i];
        add_item(page,
                 arena_format(heap, "%u x %s: %s%s", mapping->placements, mapping_title(heap, mapping),
                              mapping->first_loss,
                              mapping->losses > 1 ? arena_format(heap, " (and %u more)", mapping->losses - 1) : ""),
                 true);
    }
    add_task(page, hurt.count > MODELS_SHOWN,
             arena_format(heap, "and %zu more models with losses", hurt.count - MODELS_SHOWN));
}

static bool is_empty(const struct map *map)
{
    FOR_EACH (const struct file *, file, map->files)
        if (file_has_records(file))
            return false;
    return true;
}

void summarise(struct port *port, const struct store_use use[STORE_COUNT])
{
    struct map *map = port->map;
    struct page page = {{map->heap}};
    const enum section_id chosen = chosen_section(port->session);
    size_t counts[CODE_COUNT] = {0};

    for (size_t i = port->first_diagnostic; i < map->log->diagnostics.count; i++)
        counts[map->log->diagnostics.items[i]->code]++;
    buffer_format(&page.text, "%s to %s", GAMES[port->from].title, GAMES[port->to].title);
    add_limits(&page, use);
    start_list(&page, "Carried");
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (chosen == NO_SECTION || section == chosen)
            add_rows(&page, port->rows_before[section] - port->rows_dropped[section], section);
    add_count(&page, port->links, port->links == 1 ? "LOD link" : "LOD links");
    start_list(&page, "Models");
    add_count(&page, port->assets ? port->assets->model_count : 0, "converted");
    add_count(&page, port->borrowed, "borrowed");
    add_count(&page, port->renamed, "renamed");
    add_count(&page, port->dropped.count, "left out");
    start_list(&page, "Left out");
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        add_rows(&page, port->rows_dropped[section], section);
    start_list(&page, "Lost");
    add_codes(&page, counts, SEVERITY_LOSS);
    add_models(&page, port);
    start_list(&page, "Guessed");
    add_codes(&page, counts, SEVERITY_GUESS);
    add_tasks(&page, port, counts);
    start_list(&page, "Verdict");
    add_task(&page, port->is_whole_mod && is_empty(map), "Nothing is left of it.");
    add_task(&page, port->is_whole_mod && !is_empty(map),
             arena_format(map->heap, "%s %s", port->assets || !port->changes_game ? "It" : "Once it has its models, it",
                          limits_verdict(port, use)));
    buffer_add_char(&page.text, '\n');
    port->session->summary = buffer_finish(&page.text);
}
