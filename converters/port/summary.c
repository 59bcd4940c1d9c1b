/* What a modder needs to know after a port, on one screen. */
#include "load/save.h"
#include "port/port.h"

enum { LINE_WIDTH = 100, LABEL_WIDTH = 12 };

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
        if (use[store].first_excess)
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

static void add_tasks(struct page *page, const struct port *port, const size_t counts[CODE_COUNT])
{
    const struct map *map = port->map;

    start_list(page, "To do");
    add_task(page, true,
             arena_format(map->heap, "Convert the models, textures and collision for %s; gtamap does not.",
                          GAMES[port->to].title));
    add_task(page, true,
             GAMES[port->to].compiles_placements
                 ? "Compile each .opl to a WPL, and load the files in load.txt."
                 : "Add the files to the game's level file; an output folder has the lines in load.txt.");
    add_task(page, counts[C_LIMIT] > 0, "Install a limit adjuster, or remove rows.");
    add_task(page, counts[C_NAME_CLASH] + counts[C_LOD_DROPPED] > 0,
             "Rename clashing models and lost LODs in ids.csv, and run again with --ids.");
    add_task(page, counts[C_STOCK_MISSING] > 0, "Port or replace the stock models that the target lacks.");
    add_task(page, counts[C_OUTSIDE_WORLD] > 0, "Bring the map inside the world with --move.");
    add_task(page, !port->merged_physics && map_count(map, S_OBJECTS) > 0,
             "Add the rows of object.dat to the game's own, before its * line.");
    add_task(page, !port->target && GAMES[port->to].has_ids,
             "Run again with --target to avoid the game's own ids and names.");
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
    start_list(&page, "Carried");
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (chosen == NO_SECTION || section == chosen)
            add_rows(&page, port->rows_before[section] - port->rows_dropped[section], section);
    add_count(&page, port->links, port->links == 1 ? "LOD link" : "LOD links");
    start_list(&page, "Left out");
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        add_rows(&page, port->rows_dropped[section], section);
    start_list(&page, "Lost");
    add_codes(&page, counts, SEVERITY_LOSS);
    start_list(&page, "Guessed");
    add_codes(&page, counts, SEVERITY_GUESS);
    add_limits(&page, use);
    add_tasks(&page, port, counts);
    buffer_add_char(&page.text, '\n');
    port->session->summary = buffer_finish(&page.text);
}
