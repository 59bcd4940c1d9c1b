/* A survey for people to read. */
#include "info/survey.h"

#include "support/numbers.h"

#include <inttypes.h>

enum { RUNS_SHOWN = 12, RUNS_PER_LINE = 6, PARTS_SHOWN = 40 };

#define INDENT "          "

static void write_files(const struct survey *survey, struct buffer *out)
{
    static const char *const KIND_TITLES[KIND_COUNT] = {"IDE", "IPL", "object.dat"};
    struct buffer counts = {out->heap};

    for (enum kind kind = KIND_IDE; kind < KIND_COUNT; kind++)
        if (survey->files[kind] > 0)
            buffer_add_item(&counts, ", ", arena_format(out->heap, "%zu %s", survey->files[kind], KIND_TITLES[kind]));
    if (survey->water_files > 0)
        buffer_add_item(&counts, ", ", arena_format(out->heap, "%zu water", survey->water_files));
    if (survey->nodes_files > 0)
        buffer_add_item(&counts, ", ", arena_format(out->heap, "%zu nodes", survey->nodes_files));
    buffer_format(out, "Files     %s", counts.size > 0 ? buffer_text(&counts) : "none");
    buffer_release(&counts);
    if (survey->context_files > 0)
        buffer_format(out, ", and %zu as context", survey->context_files);
    buffer_add_char(out, '\n');
}

static void write_extent(const struct survey *survey, struct buffer *out)
{
    if (!survey->has_extent)
        return;
    for (size_t axis = 0; axis < 3; axis++)
        buffer_format(out, "%s%c %s to %s", axis == 0 ? "Extent    " : ", ", "xyz"[axis],
                      real_text(out->heap, round_to(survey->min[axis], 1)),
                      real_text(out->heap, round_to(survey->max[axis], 1)));
    buffer_add_char(out, '\n');
}

static int64_t run_length(struct id_run run)
{
    return run.last - run.first + 1;
}

/* The position of the longest run that is not chosen yet. */
static size_t longest_left(const id_runs *runs, const bool *is_chosen)
{
    size_t longest = runs->count;

    for (size_t i = 0; i < runs->count; i++)
        if (!is_chosen[i] && (longest == runs->count || run_length(runs->items[i]) > run_length(runs->items[longest])))
            longest = i;
    return longest;
}

static void write_longest_runs(const id_runs *runs, struct buffer *out)
{
    bool *is_chosen = heap_zeroed(out->heap, runs->count, sizeof *is_chosen);
    size_t shown = 0;

    for (size_t i = 0; i < RUNS_SHOWN && i < runs->count; i++)
        is_chosen[longest_left(runs, is_chosen)] = true;
    for (size_t i = 0; i < runs->count; i++) {
        if (!is_chosen[i])
            continue;
        buffer_add_text(out, shown == 0 ? ": " : shown % RUNS_PER_LINE == 0 ? ",\n" INDENT : ", ");
        buffer_add_integer(out, runs->items[i].first);
        if (run_length(runs->items[i]) > 1)
            buffer_format(out, "-%" PRId64, runs->items[i].last);
        shown++;
    }
    if (shown < runs->count)
        buffer_format(out, ",\n" INDENT "and %zu smaller ranges; --to json lists them all", runs->count - shown);
    heap_release(out->heap, is_chosen);
}

static void write_ids(const char *title, const id_runs *runs, struct buffer *out)
{
    int64_t total = 0;

    for (size_t i = 0; i < runs->count; i++)
        total += run_length(runs->items[i]);
    buffer_format(out, "%-9s %" PRId64, title, total);
    write_longest_runs(runs, out);
    buffer_add_char(out, '\n');
}

static void write_rows(const struct survey *survey, struct buffer *out)
{
    buffer_format(out, "\n%-20s %8s\n", "Section", "Rows");
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        if (survey->records[section] == 0)
            continue;
        const char *name = arena_format(out->heap, "%s.%s", KIND_NAMES[SECTIONS[section].kind], SECTIONS[section].name);
        buffer_format(out, "%-20s %8zu%s\n", name, survey->records[section],
                      SECTIONS[section].shape == SHAPE_FLAT ? "" : " (groups)");
    }
    if (survey->unparsed_rows > 0)
        buffer_format(out, "%-20s %8zu\n", "unparsed", survey->unparsed_rows);
}

static void write_stores(const struct survey *survey, struct buffer *out)
{
    bool has_heading = false;

    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        const struct store_use *use = &survey->stores[store];
        if (use->allowed == 0)
            continue;
        if (!has_heading)
            buffer_format(out, "\n%-20s %8s    %7s\n", "Limit", "Used", "Allowed");
        has_heading = true;
        buffer_format(out, "%-20s %8zu of %-7s  %s", STORES[store].name, use->used,
                      use->allowed == UNLIMITED ? "any" : real_text(out->heap, use->allowed),
                      capacity_contents(store, use));
        if (use->used > use->allowed)
            buffer_format(out, ": %zu TOO MANY", use->used - use->allowed);
        buffer_add_char(out, '\n');
    }
}

static void write_map(const struct map *map, const struct survey *survey, struct buffer *out)
{
    write_files(survey, out);
    write_extent(survey, out);
    if (GAMES[map->game].has_ids) {
        write_ids("Used ids", &survey->used_ids, out);
        write_ids("Free ids", &survey->free_ids, out);
    }
    write_rows(survey, out);
    write_stores(survey, out);
}

static void write_figures(const struct figures *figures, struct buffer *out)
{
    for (const struct figure *figure = figures->items; figure->name; figure++) {
        if (figure > figures->items)
            buffer_format(out, ", %s ", figure->word ? figure->word : figure->name);
        if (figure->text)
            add_printable(out, figure->word ? figure->word : *figure->text ? figure->text : "none");
        else
            buffer_format(out, "%" PRIu64, figure->number);
    }
    buffer_add_char(out, '\n');
}

static void write_asset(const struct asset_survey *asset, struct buffer *out)
{
    buffer_add_char(out, '\n');
    add_printable(out, asset->path);
    buffer_add_text(out, ": ");
    write_figures(&asset->figures, out);
    for (size_t i = 0; i < asset->parts.count && i < PARTS_SHOWN; i++) {
        buffer_add_text(out, "  ");
        write_figures(&asset->parts.items[i], out);
    }
    if (asset->parts.count > PARTS_SHOWN)
        buffer_format(out, "  and %zu more %s; --to json lists them all\n", asset->parts.count - PARTS_SHOWN,
                      asset->parts_name);
}

void survey_write_text(struct map *map, const void *subject, struct buffer *out)
{
    const struct survey *survey = subject;

    buffer_format(out, "Game      %s (%s)", GAMES[map->game].name, GAMES[map->game].title);
    if (map->game_reason)
        buffer_format(out, ": %s", map->game_reason);
    buffer_add_char(out, '\n');
    if (map->files.count > 0 || survey->assets.count == 0)
        write_map(map, survey, out);
    FOR_EACH (const struct asset_survey *, asset, survey->assets)
        write_asset(asset, out);
}
