/* --area, --only and --drop: which rows of the world stay. */
#include "edit/edit.h"

#include "dialects/meanings.h"
#include "edit/files.h"
#include "edit/footprint.h"
#include "edit/lod_pairs.h"
#include "map/links.h"
#include "map/token_view.h"
#include "support/numbers.h"
#include "support/patterns.h"

#include <math.h>

/* What is known of one placement. */
struct mark {
    bool has_child : 1;
    bool is_lod : 1;     /* links lead to it from a placement that has no child */
    bool is_wanted : 1;  /* by the area and --only */
    bool is_dropped : 1; /* by --drop */
    bool stays : 1;
};

struct pattern {
    const char *text;
    bool matches_object, matches_lod;
};

struct selector {
    struct session *session;
    const struct options *options;
    struct map *map;
    struct models models;
    struct mark **marks; /* by file and row */
    struct pattern *only, *drop;
};

static struct mark *mark_of(const struct selector *selector, const struct ide_record *record)
{
    return &selector->marks[record->home->position][record->index];
}

static void find_lods(struct selector *selector)
{
    struct map *map = selector->map;

    selector->marks = heap_zeroed(map->heap, map->files.count + 1, sizeof *selector->marks);
    FOR_EACH (struct file *, file, map->files) {
        file_sweep(file, S_INST);
        selector->marks[file_at] = heap_zeroed(map->heap, file->records[S_INST].count + 1, sizeof(struct mark));
    }
    FOR_EACH_IN_SECTION (record, map, S_INST)
        if (record->lod)
            mark_of(selector, record->lod)->has_child = true;
    /* Placements that only point at each other are nobody's LODs. */
    FOR_EACH_IN_SECTION (record, map, S_INST)
        for (const struct ide_record *lod = mark_of(selector, record)->has_child ? NULL : record->lod;
             lod && !mark_of(selector, lod)->is_lod; lod = lod->lod)
            mark_of(selector, lod)->is_lod = true;
}

static struct pattern *patterns_of(struct heap *heap, const text_list *texts)
{
    struct pattern *patterns = arena_zeroed(heap, (texts->count + 1) * sizeof *patterns);

    FOR_EACH (const char *, text, *texts)
        patterns[text_at].text = text;
    return patterns;
}

static bool matches_any(const struct selector *selector, struct pattern *patterns, const struct ide_record *record)
{
    const char *name = patterns->text ? placed_name(&selector->models, record) : NULL;
    const bool is_lod = mark_of(selector, record)->is_lod;
    bool is_found = false;

    for (struct pattern *pattern = patterns; pattern->text; pattern++) {
        const bool is_match = (name && pattern_matches(name, pattern->text)) || places_exactly(record, pattern->text);
        *(is_lod ? &pattern->matches_lod : &pattern->matches_object) |= is_match;
        is_found |= is_match;
    }
    return is_found;
}

static void judge_placement(struct selector *selector, const struct ide_record *record)
{
    const struct area *area = &selector->options->area;
    struct mark *mark = mark_of(selector, record);

    mark->is_wanted = (!selector->only->text || matches_any(selector, selector->only, record)) &&
                      (!area->is_set || record_in_area(record, area) == INSIDE);
    mark->is_dropped = matches_any(selector, selector->drop, record);
}

static void keep_with_lods(const struct selector *selector, const struct ide_record *record)
{
    for (; record && !mark_of(selector, record)->stays && !mark_of(selector, record)->is_dropped; record = record->lod)
        mark_of(selector, record)->stays = true;
}

static void remove_placements(struct selector *selector, struct file *file, bool has_streams)
{
    bool is_shifted = false;
    bool has_gap = false;

    FOR_EACH (struct ide_record *, record, file->records[S_INST]) {
        const struct mark *mark = &selector->marks[file->position][record_at];
        const bool stays = mark->stays || (!record->layout && !mark->is_lod && !is_cut(selector->options));
        if (!stays && !record->layout && !mark->is_lod)
            report_unselectable(selector->map, record);
        record->home = stays ? file : NULL;
        is_shifted |= stays && has_gap;
        has_gap |= !stays;
    }
    if (is_shifted)
        warn_of_stale_indices(selector->session, file, has_streams);
}

static void select_placements(struct selector *selector)
{
    struct map *map = selector->map;
    const bool by_names = goes_by_names(map->game);
    const file_list *streams = streams_by_parent(map);

    if (by_names)
        pair_lods_by_name(map, &selector->models);
    find_lods(selector);
    FOR_EACH_IN_SECTION (record, map, S_INST)
        judge_placement(selector, record);
    FOR_EACH_IN_SECTION (record, map, S_INST)
        if (mark_of(selector, record)->is_wanted && !mark_of(selector, record)->is_lod)
            keep_with_lods(selector, record);
    FOR_EACH (struct file *, file, map->files)
        remove_placements(selector, file, streams[file_at].count > 0);
    FOR_EACH_IN_SECTION (record, map, S_INST) {
        if (by_names)
            record->lod = NULL;
        else if (record->lod && !record->lod->home)
            link_clear(record);
    }
}

static void warn_of_unused(struct selector *selector, const char *option, const struct pattern *patterns)
{
    for (const struct pattern *pattern = patterns; pattern->text; pattern++) {
        if (!pattern->matches_object && !pattern->matches_lod)
            warn_of_no_match(selector->map, &selector->models, option, pattern->text);
        else if (!pattern->matches_object && patterns == selector->only)
            report(selector->map, C_NO_MATCH, NOWHERE,
                   "--only %s matches nothing but LODs, which stay only with their objects", pattern->text);
    }
}

/* A path stays whole if any node that it uses lies in the area. */
static enum verdict group_in_area(const struct file *file, enum section_id section, size_t head, size_t end,
                                  const struct area *area)
{
    struct ide_record *const *rows = file->records[section].items;

    if (!rows[head]->layout)
        return UNPLACED;
    if (SECTIONS[section].shape == SHAPE_FLAT)
        return record_in_area(rows[head], area);
    for (size_t i = head + 1; i < end; i++)
        if (record_number(rows[i], F_NODE_TYPE) != NODE_UNUSED && record_in_area(rows[i], area) == INSIDE)
            return INSIDE;
    return OUTSIDE;
}

static void select_section(struct map *map, struct file *file, enum section_id section, const struct area *area)
{
    const record_list *rows = &file->records[section];

    for (size_t head = 0, end = 0; head < rows->count; head = end) {
        end = group_end(file, section, head);
        if (!is_in_world(rows->items[head]))
            continue;
        const struct ide_record *view = token_view(map->heap, rows->items[head]);
        const enum verdict verdict = view ? record_in_area(view, area) : group_in_area(file, section, head, end, area);
        if (verdict == UNPLACED)
            report_unselectable(map, rows->items[head]);
        for (size_t i = head; i < end && verdict != INSIDE; i++)
            rows->items[i]->home = NULL;
    }
}

/* Of the placements that are left, with the ground that their models cover. */
static struct area area_around(const struct map *map)
{
    enum { MARGIN = 50 };
    struct area area = {true, {INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

    FOR_EACH_IN_SECTION (record, map, S_INST) {
        for (unsigned axis = 0; axis < 2 && record->home; axis++) {
            area.min[axis] = fmin(area.min[axis], floor(record_number(record, F_X + axis)) - MARGIN);
            area.max[axis] = fmax(area.max[axis], ceil(record_number(record, F_X + axis)) + MARGIN);
        }
    }
    return area;
}

/* A zone may be kilometres wide, and would name all of that ground. */
static void clip_zones(struct map *map, const struct area *area)
{
    FOR_EACH_IN_SECTION (zone, map, S_ZONE) {
        if (record_in_area(zone, area) != INSIDE)
            zone->home = NULL;
        for (unsigned i = 0; i < 4 && zone->home; i++) {
            double *edge = &record_value(zone, (i < 2 ? F_MIN_X : F_MAX_X) + i % 2)->number;
            *edge = fmin(fmax(*edge, area->min[i % 2]), area->max[i % 2]);
        }
    }
}

static bool has_rows_of_its_own(const struct file *file)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (section != S_BLOK && file->records[section].count > 0)
            return true;
    return false;
}

/* A file that stays gets the position 1, and any other 0. */
static bool is_marked_to_stay(const struct file *file)
{
    return file->position > 0;
}

static void remove_empty_files(struct map *map)
{
    FOR_EACH (struct file *, file, map->files)
        file->position = has_rows_of_its_own(file);
    FOR_EACH (const struct file *, file, map->files)
        if (file->parent && is_marked_to_stay(file))
            file->parent->position = 1;
    map_keep_files(map, is_marked_to_stay);
}

/* Without such a file the game would load its own, with the rows that were dropped. */
static void note_emptied_files(struct map *map, const bool *had_rows)
{
    FOR_EACH (const struct file *, file, map->files)
        if (had_rows[file_at] && !has_rows_of_its_own(file))
            report(map, C_FILE_EMPTIED, place_at(file->shown, 0),
                   "no row is left; the file is still written, to take the place of the old one");
}

static void sweep_all(const struct map *map)
{
    FOR_EACH (struct file *, file, map->files)
        file_sweep_all(file);
}

static void judge_result(const struct selector *selector, bool had_placements)
{
    struct map *map = selector->map;
    bool has_rows = false;

    FOR_EACH (const struct file *, file, map->files)
        has_rows |= has_rows_of_its_own(file);
    if (selector->only->text ? map_count(map, S_INST) == 0 : !has_rows)
        report(map, C_NOTHING_LEFT, NOWHERE, "%s is left of the map%s",
               selector->only->text ? "no placement" : "nothing",
               selector->options->area.is_set ? "; --area is in the input's coordinates, which -o map.svg shows" : "");
    else if (selector->options->area.is_set && had_placements && map_count(map, S_INST) == 0)
        report(map, C_NO_MATCH, NOWHERE, "--area keeps no placement, only other rows");
}

bool select_rows(struct session *session)
{
    const struct options *options = &session->options;
    struct map *map = session->map;

    if (!is_cut(options) && options->drop.count == 0)
        return false;

    struct selector selector = {session, options, map, .only = patterns_of(map->heap, &options->only),
                                .drop = patterns_of(map->heap, &options->drop)};
    const bool had_placements = map_count(map, S_INST) > 0;
    bool *had_rows = heap_zeroed(map->heap, map->files.count + 1, sizeof *had_rows);
    FOR_EACH (const struct file *, file, map->files)
        had_rows[file_at] = has_rows_of_its_own(file);
    models_index(map, session->context, &selector.models);
    select_placements(&selector);
    warn_of_unused(&selector, "only", selector.only);
    warn_of_unused(&selector, "drop", selector.drop);
    FOR_EACH (struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT && options->area.is_set; section++)
            if (section != S_INST && section != S_BLOK)
                select_section(map, file, section, &options->area);
    if (is_cut(options)) {
        const struct area reach = options->area.is_set ? options->area : area_around(map);
        clip_zones(map, &reach);
    }
    sweep_all(map);
    if (is_cut(options))
        remove_unused(map, &selector.models);
    sweep_all(map);
    judge_result(&selector, had_placements);
    if (is_cut(options))
        remove_empty_files(map);
    else
        note_emptied_files(map, had_rows);
    map->edited = true;
    links_number(map);
    return is_cut(options);
}
