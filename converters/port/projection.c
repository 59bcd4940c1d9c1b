#include "port/projection.h"

#include "dialects/meanings.h"
#include "map/leave_out.h"
#include "port/row_passes.h"
#include "support/numbers.h"
#include "text/printer.h"
#include "text/writer.h"

enum { MAX_PASSES = 4, NAMED_LEFTOVERS = 4 };

/* These see flags and enumerations as the target has them. */
static row_pass *const PASSES[SECTION_COUNT][MAX_PASSES] = {
    [S_OBJS] = {adapt_distances, adapt_bounds, adapt_door, adapt_behaviour},
    [S_TOBJ] = {adapt_distances, adapt_bounds, adapt_hours, adapt_behaviour},
    [S_ANIM] = {adapt_distances, adapt_bounds, adapt_behaviour},
    [S_TANM] = {adapt_distances, adapt_hours},
    [S_CARS] = {adapt_vehicle},
    [S_PEDS] = {adapt_ped},
    [S_OCCL] = {adapt_occluder},
    [S_INST] = {adapt_placement},
    [S_CULL] = {adapt_cull_box},
    [S_ZONE] = {adapt_zone},
};

/* Where a model goes if the target lacks its section. SA's animations live in files that no other game reads. */
static enum section_id section_in_target(struct route route, enum section_id section)
{
    const bool exists = game_in(route.to, section_games(section));

    if ((section == S_ANIM && (!exists || GAMES[route.from].has_own_animations)) || (section == S_WEAP && !exists))
        return S_OBJS;
    return section == S_TANM ? S_TOBJ : section;
}

static const char *as_text(struct map *map, const struct ide_record *record)
{
    struct buffer text = {map->heap};

    print_record(&(struct printer){&text, ENCODING_UTF8}, record);
    return buffer_finish(&text);
}

/* The row becomes a comment: in place if its source line still shows it, or else at the end of the file. */
static void turn_into_comment(struct map *map, struct ide_record *record)
{
    const bool has_slot = record_has_slot(record, record->home);

    if (has_slot &&
        (!record->layout || !map->edited || span_is(file_line_text(record->home, record->line), as_text(map, record))))
        file_line_info(record->home, record->line)->role = LINE_DROPPED;
    else if (record->layout)
        LIST_PUSH(map->heap, record->home->remarks,
                  arena_format(map->heap, " %s: %s", SECTIONS[record->section].name, as_text(map, record)));
    else if (record->origin->lines.count > 0)
        LIST_PUSH(map->heap, record->home->remarks,
                  arena_copy(map->heap, file_line(record->origin, record->line).start,
                             file_line_text(record->origin, record->line).length));
    record->home = NULL;
}

static bool is_neutral(enum field_id field, union value value)
{
    const struct field *facts = &FIELDS[field];

    if (facts->fallback != FALLBACK_NEUTRAL)
        return false;
    return type_is_text(facts->type) ? same_name(value.text, facts->fallback_value.text)
                                     : value.number == facts->fallback_value.number;
}

static void add_field(struct buffer *list, enum field_id field, union value value)
{
    buffer_add_item(list, ", ", FIELDS[field].name);
    buffer_add_char(list, ' ');
    if (type_is_text(FIELDS[field].type))
        buffer_add_text(list, value.text);
    else
        buffer_add_real(list, value.number);
}

static void report_leftovers(const struct row_port *porting, const struct fit *fit)
{
    const struct row *row = &porting->row;
    struct map *map = porting->map;
    struct buffer list = {map->heap};
    struct buffer idle = {map->heap};
    size_t count = 0;
    bool has_bounds = false;

    for (size_t i = 0; i < row->count; i++) {
        const enum field_id field = row->fields[i];
        if (!row->has[field] || is_neutral(field, row->values[field]) || layout_find(fit->layout, field) >= 0)
            continue;
        if (field_is_idle(field, porting->record->section, porting->route.from))
            add_field(&idle, field, row->values[field]);
        else if (field >= F_BBOX_MIN_X && field <= F_SPHERE_RADIUS)
            has_bounds = true;
        else if (count++ < NAMED_LEFTOVERS)
            add_field(&list, field, row->values[field]);
    }
    if (has_bounds)
        buffer_add_item(&list, ", ", "the bounds");
    if (porting->record->has_extra)
        buffer_add_item(&idle, ", ", "the extra fields");
    if (idle.size > 0)
        report(map, C_VALUE_UNUSED, row_place(porting), "%s does nothing with %s, and %s has no column for that",
               source_name(porting->route), buffer_text(&idle), target_name(porting->route));
    buffer_release(&idle);
    if (list.size > 0)
        report(map, C_VALUE_DROPPED, row_place(porting), "%s has no column for %s%s", target_name(porting->route),
               buffer_text(&list), count > NAMED_LEFTOVERS ? " and more" : "");
    buffer_release(&list);
}

static void report_guesses(const struct row_port *porting, const struct fit *fit)
{
    struct buffer list = {porting->map->heap};

    for (size_t i = 0; i < fit->count; i++) {
        const enum field_id field = column_field(fit->layout->columns[i]);
        if (!porting->row.has[field] && FIELDS[field].fallback == FALLBACK_GUESS)
            add_field(&list, field, fit->values[i]);
    }
    if (list.size > 0)
        report(porting->map, C_VALUE_GUESSED, row_place(porting), "%s needs more columns, and gets %s",
               target_name(porting->route), buffer_text(&list));
    buffer_release(&list);
}

static void select_layouts(struct row_port *porting)
{
    const enum game game = porting->route.to;
    const struct layout_list *layouts = SECTIONS[porting->section].layouts;
    const enum medium medium = GAMES[game].compiles_placements && porting->section == S_INST ? MEDIUM_OPL : MEDIUM_TEXT;

    porting->layouts.count = 0;
    FOR_EACH_ITEM (const struct layout *, layout, *layouts)
        if (game_in(game, layout->games & ~layout->tolerated) && layout->medium == medium)
            LIST_PUSH(porting->map->heap, porting->layouts, layout);
}

/* The layout that holds the most and makes up the least. */
static bool find_best_fit(const struct row_port *porting, struct fit *best)
{
    struct fit other;
    bool is_found = false;

    FOR_EACH (const struct layout *, layout, porting->layouts) {
        if (layout->part != porting->record->layout->part)
            continue;
        if (!is_found)
            is_found = row_fit(&porting->row, layout, FILL_ALL_AND_GUESS, best);
        else if (row_fit(&porting->row, layout, FILL_ALL_AND_GUESS, &other) &&
                 (other.used > best->used || (other.used == best->used && other.filled < best->filled)))
            *best = other;
    }
    return is_found;
}

static void start_row(struct row_port *porting, struct ide_record *record)
{
    /* Placements are most of a map, and looking up their models is much of the work on them. */
    const bool stays = record->section == S_INST && !porting->changes_ids && !porting->has_target;

    porting->record = record;
    porting->mapping = stays || record->section == S_OBJECTS ? NULL : mapping_of(porting->mappings, record);
    porting->refusal = NULL;
    row_load(&porting->row, record);
    if (!stays)
        apply_mappings(porting);
}

/* Gives the reason if the record cannot cross. */
static const char *project(struct row_port *porting, struct ide_record *record)
{
    struct map *map = porting->map;
    const enum section_id section = record->section;
    const size_t reported = map->log->diagnostics.count;
    struct fit fit;

    start_row(porting, record);
    if (section == S_INST)
        prepare_rotation(porting);
    else if (SECTIONS[section].defines_models && porting->mapping && porting->mapping->file)
        take_mesh_flags(porting);
    translate_values(porting);
    for (size_t i = 0; i < MAX_PASSES && PASSES[section][i] && !porting->refusal; i++)
        PASSES[section][i](porting);
    if (porting->refusal || !find_best_fit(porting, &fit)) {
        /* The loss of the row covers what the passes said of its values. */
        map->log->diagnostics.count = reported;
        return porting->refusal ? porting->refusal : "there is no such kind of row there";
    }
    if (fit.used < porting->row.present || record->has_extra)
        report_leftovers(porting, &fit);
    if (fit.has_guesses)
        report_guesses(porting, &fit);
    record_assign(map, record, fit.layout, fit.values, fit.count);
    record_set_extra(map, record, NULL);
    if (porting->section != section) {
        report(map, C_VALUE_CHANGED, row_place(porting), "this %s row becomes a plain %s row in %s",
               SECTIONS[section].name, SECTIONS[porting->section].name, target_name(porting->route));
        record->section = (uint8_t)porting->section;
        record_append(map, record->home, record);
    }
    return NULL;
}

static void project_section(struct row_port *porting, struct file *file, enum section_id section, const char *barrier)
{
    const char *refusal = barrier;
    const size_t dropped_before = porting->map->rows_left_out[section];
    const bool is_idle = section_is_idle(section, porting->route.from);

    FOR_EACH (struct ide_record *, record, file->records[section]) {
        const bool is_head = !record->layout || record->layout->part == PART_HEAD;
        const size_t reported = porting->map->log->diagnostics.count;
        if (!record->layout)
            refusal = "it could not be read";
        else if (is_head || !refusal)
            refusal = barrier ? barrier : project(porting, record);
        if (refusal && is_head)
            report(porting->map, is_idle ? C_VALUE_UNUSED : C_ROW_DROPPED, place_of(record, NO_FIELD),
                   "this %s row does not cross to %s: %s", SECTIONS[section].name, target_name(porting->route),
                   refusal);
        if (porting->map->log->diagnostics.count > reported && is_head && record->layout)
            blame_model(porting->map, refusal ? mapping_of(porting->mappings, record) : porting->mapping, reported);
        if (!refusal)
            continue;
        porting->map->rows_left_out[section] += is_head;
        turn_into_comment(porting->map, record);
    }
    if (porting->map->rows_left_out[section] > dropped_before || porting->section != section)
        file_sweep(file, section);
}

static const char *why_section_fails(struct route route, bool has_files, enum section_id section,
                                     enum section_id in_target)
{
    if (!game_in(route.to, section_games(in_target)))
        return "there is no such section there";
    if (game_in(route.from, SECTIONS[section].crosses) && game_in(route.to, SECTIONS[section].crosses))
        return NULL;
    if (section == S_2DFX && GAMES[route.to].effects_in_models)
        return has_files ? "effects live inside its model files, and this model is not the map's own"
                         : "effects live inside its model files, which --assets converts";
    return "the section has another meaning there";
}

static void drop_stray_lines(struct map *map, struct file *file)
{
    for (uint32_t line = 1; line <= file->lines.count; line++) {
        struct line *info = file_line_info(file, line);
        if (info->role != LINE_STRAY && info->role != LINE_UNREAD)
            continue;
        report(map, C_ROW_DROPPED, place_of_line(file, line), "no game reads this line, so it becomes a comment");
        info->role = LINE_DROPPED;
    }
}

static void adapt_within_game(struct row_port *porting)
{
    const size_t reported = porting->map->log->diagnostics.count;
    struct model_mapping *mapping = porting->mapping;

    if (mapping->new_name != mapping->name && porting->section == S_OBJS)
        adapt_door(porting);
    if (mapping->new_name != mapping->name || porting->route.server)
        adapt_behaviour(porting);
    if (mapping->file)
        adapt_meshes(porting);
    keep_solid(porting);
    blame_model(porting->map, mapping, reported);
}

static void renumber_section(struct row_port *porting, const struct file *file, enum section_id section)
{
    const bool has_ids = SECTIONS[section].defines_models ||
                         section_field(section, 1U << porting->route.from, PART_HEAD, "id") != NO_FIELD;
    struct fit fit;

    FOR_EACH (struct ide_record *, record, file->records[section]) {
        if (!record->layout && porting->route.is_whole_mod) {
            report(porting->map, C_ROW_DROPPED, place_of(record, NO_FIELD),
                   "this row could not be read, so it becomes a comment");
            porting->map->rows_left_out[section]++;
            turn_into_comment(porting->map, record);
        } else if (!record->layout && has_ids && porting->changes_ids)
            report(porting->map, C_NOT_UPDATED, place_of(record, NO_FIELD),
                   "this row could not be read, so it keeps its old id");
        if (!record->layout)
            continue;
        start_row(porting, record);
        if (section == S_INST && porting->route.is_whole_mod)
            prepare_rotation(porting);
        if (record_has(record, F_DRAW_DISTANCE) && porting->mapping)
            adapt_within_game(porting);
        porting->links += record->lod != NULL;
        if ((row_fit(&porting->row, record->layout, FILL_NEEDED, &fit) && fit.used == porting->row.present) ||
            find_best_fit(porting, &fit))
            record_assign(porting->map, record, fit.layout, fit.values, fit.count);
    }
}

size_t project_records(struct map *map, struct route route, const struct mappings *mappings,
                       struct bounds_index *bounds, bool has_target)
{
    struct row_port *porting = arena_zeroed(map->heap, sizeof *porting);

    *porting = (struct row_port){map, route, has_target, mappings_differ(mappings), bounds, mappings};
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        porting->section = changes_game(route) ? section_in_target(route, section) : section;
        const char *barrier = why_section_fails(route, map->assets.are_produced, section, porting->section);
        select_layouts(porting);
        FOR_EACH (struct file *, file, map->files) {
            if (file->records[section].count > 0 && changes_game(route))
                project_section(porting, file, section, barrier);
            else if (file->records[section].count > 0)
                renumber_section(porting, file, section);
        }
    }
    FOR_EACH (struct file *, file, map->files) {
        file->tidy |= changes_game(route) || route.is_whole_mod;
        if (changes_game(route) || route.is_whole_mod)
            drop_stray_lines(map, file);
    }
    if (!changes_game(route))
        sweep_left_out(map);
    return porting->links;
}
