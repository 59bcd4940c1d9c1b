/* Fits each record to a layout of the target, and reports whatever is left over or made up. */
#include "port/port.h"

#include "dialects/meanings.h"
#include "port/asset_port.h"
#include "support/numbers.h"
#include "text/printer.h"
#include "text/writer.h"

enum { MAX_PASSES = 4, NAMED_LEFTOVERS = 4 };

typedef void row_pass(struct row_port *porting);

/* These see flags and enumerations as the target has them. */
static row_pass *const PASSES[SECTION_COUNT][MAX_PASSES] = {
    [S_OBJS] = {adapt_distances, adapt_bounds, adapt_door},
    [S_TOBJ] = {adapt_distances, adapt_bounds, adapt_hours},
    [S_ANIM] = {adapt_distances, adapt_bounds},
    [S_TANM] = {adapt_distances, adapt_hours},
    [S_CARS] = {adapt_vehicle},
    [S_PEDS] = {adapt_ped},
    [S_OCCL] = {adapt_occluder},
    [S_INST] = {adapt_placement},
    [S_CULL] = {adapt_cull_box},
    [S_ZONE] = {adapt_zone},
};

/* Where a model goes if the target lacks its section. SA's animations live in files that no other game reads. */
static enum section_id section_in_target(const struct port *port, enum section_id section)
{
    const bool exists = game_in(port->to, section_games(section));

    if ((section == S_ANIM && (!exists || GAMES[port->from].has_own_animations)) || (section == S_WEAP && !exists))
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
    struct map *map = porting->port->map;
    struct buffer list = {map->heap};
    struct buffer idle = {map->heap};
    size_t count = 0;
    bool has_bounds = false;

    for (size_t i = 0; i < row->count; i++) {
        const enum field_id field = row->fields[i];
        if (!row->has[field] || is_neutral(field, row->values[field]) || layout_find(fit->layout, field) >= 0)
            continue;
        if (field_is_idle(field, porting->record->section, porting->port->from))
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
               source_name(porting->port), buffer_text(&idle), target_name(porting->port));
    buffer_release(&idle);
    if (list.size > 0)
        report(map, C_VALUE_DROPPED, row_place(porting), "%s has no column for %s%s", target_name(porting->port),
               buffer_text(&list), count > NAMED_LEFTOVERS ? " and more" : "");
    buffer_release(&list);
}

static void report_guesses(const struct row_port *porting, const struct fit *fit)
{
    struct buffer list = {porting->port->map->heap};

    for (size_t i = 0; i < fit->count; i++) {
        const enum field_id field = column_field(fit->layout->columns[i]);
        if (!porting->row.has[field] && FIELDS[field].fallback == FALLBACK_GUESS)
            add_field(&list, field, fit->values[i]);
    }
    if (list.size > 0)
        report(porting->port->map, C_VALUE_GUESSED, row_place(porting), "%s needs more columns, and gets %s",
               target_name(porting->port), buffer_text(&list));
    buffer_release(&list);
}

static void select_layouts(struct row_port *porting)
{
    const enum game game = porting->port->to;
    const struct layout_list *layouts = SECTIONS[porting->section].layouts;
    const enum medium medium = GAMES[game].compiles_placements && porting->section == S_INST ? MEDIUM_OPL : MEDIUM_TEXT;

    porting->layouts.count = 0;
    FOR_EACH_ITEM (const struct layout *, layout, *layouts)
        if (game_in(game, layout->games & ~layout->tolerated) && layout->medium == medium)
            LIST_PUSH(porting->port->map->heap, porting->layouts, layout);
}

bool target_has_field(const struct row_port *porting, enum field_id field)
{
    FOR_EACH (const struct layout *, layout, porting->layouts)
        if (layout_find(layout, field) >= 0)
            return true;
    return false;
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

/* Placements are most of a map, and looking up their models is much of the work on them. */
static bool keeps_mapping(const struct port *port, const struct ide_record *record)
{
    return record->section == S_INST && !port->changes_ids && !port->target;
}

static void start_row(struct row_port *porting, struct ide_record *record)
{
    const struct port *port = porting->port;
    const bool stays = keeps_mapping(port, record);

    porting->record = record;
    porting->mapping = stays || record->section == S_OBJECTS ? NULL : mapping_of(port, record);
    porting->refusal = NULL;
    row_load(&porting->row, record);
    if (!stays)
        mappings_apply(porting);
}

/* Gives the reason if the record cannot cross. */
static const char *project(struct row_port *porting, struct ide_record *record)
{
    struct map *map = porting->port->map;
    const enum section_id section = record->section;
    const size_t reported = map->log->diagnostics.count;
    struct fit fit;

    start_row(porting, record);
    if (section == S_INST)
        prepare_rotation(porting);
    else if (SECTIONS[section].defines_models && porting->mapping && porting->mapping->file)
        assets_take_flags(porting);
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
               SECTIONS[section].name, SECTIONS[porting->section].name, target_name(porting->port));
        record->section = (uint8_t)porting->section;
        record_append(map, record->home, record);
    }
    return NULL;
}

static void project_section(struct row_port *porting, struct file *file, enum section_id section, const char *barrier)
{
    struct port *port = porting->port;
    const char *refusal = barrier;
    const size_t dropped_before = port->rows_dropped[section];
    const bool is_idle = section_is_idle(section, port->from);

    FOR_EACH (struct ide_record *, record, file->records[section]) {
        const bool is_head = !record->layout || record->layout->part == PART_HEAD;
        const size_t reported = port->map->log->diagnostics.count;
        if (!record->layout)
            refusal = "it could not be read";
        else if (is_head || !refusal)
            refusal = barrier ? barrier : project(porting, record);
        port->rows_before[section] += is_head;
        if (refusal && is_head)
            report(port->map, is_idle ? C_VALUE_UNUSED : C_ROW_DROPPED, place_of(record, NO_FIELD),
                   "this %s row does not cross to %s: %s", SECTIONS[section].name, target_name(port), refusal);
        if (port->map->log->diagnostics.count > reported && is_head && record->layout)
            blame_model(port, refusal ? mapping_of(port, record) : porting->mapping, reported);
        if (!refusal)
            continue;
        port->rows_dropped[section] += is_head;
        turn_into_comment(port->map, record);
    }
    if (port->rows_dropped[section] > dropped_before || porting->section != section)
        file_sweep(file, section);
}

static const char *why_section_fails(const struct port *port, enum section_id section, enum section_id in_target)
{
    if (!game_in(port->to, section_games(in_target)))
        return "there is no such section there";
    if (game_in(port->from, SECTIONS[section].crosses) && game_in(port->to, SECTIONS[section].crosses))
        return NULL;
    if (section == S_2DFX && GAMES[port->to].effects_in_models)
        return port->assets ? "effects live inside its model files, and this model is not the map's own"
                            : "effects live inside its model files, which --assets converts";
    return "the section has another meaning there";
}

static void drop_stray_lines(struct port *port, struct file *file)
{
    for (uint32_t line = 1; line <= file->lines.count; line++) {
        struct line *info = file_line_info(file, line);
        if (info->role != LINE_STRAY && info->role != LINE_UNREAD)
            continue;
        report(port->map, C_ROW_DROPPED, place_of_line(file, line), "no game reads this line, so it becomes a comment");
        info->role = LINE_DROPPED;
    }
}

static void renumber_section(struct row_port *porting, const struct file *file, enum section_id section)
{
    struct port *port = porting->port;
    const bool has_ids =
        SECTIONS[section].defines_models || section_field(section, 1U << port->from, PART_HEAD, "id") != NO_FIELD;
    struct fit fit;

    FOR_EACH (struct ide_record *, record, file->records[section]) {
        if (!record->layout && port->is_whole_mod) {
            report(port->map, C_ROW_DROPPED, place_of(record, NO_FIELD),
                   "this row could not be read, so it becomes a comment");
            port->rows_dropped[section]++;
            turn_into_comment(port->map, record);
        } else if (!record->layout && has_ids && port->changes_ids)
            report(port->map, C_NOT_UPDATED, place_of(record, NO_FIELD),
                   "this row could not be read, so it keeps its old id");
        port->rows_before[section] += !record->layout || record->layout->part == PART_HEAD;
        if (!record->layout)
            continue;
        start_row(porting, record);
        if (section == S_INST && port->is_whole_mod)
            prepare_rotation(porting);
        if (section == S_OBJS && porting->mapping->new_name != porting->mapping->name)
            adapt_door(porting);
        if (SECTIONS[section].defines_models && porting->mapping->file)
            assets_adapt_meshes(porting);
        port->links += record->lod != NULL;
        if ((row_fit(&porting->row, record->layout, FILL_NEEDED, &fit) && fit.used == porting->row.present) ||
            find_best_fit(porting, &fit))
            record_assign(port->map, record, fit.layout, fit.values, fit.count);
    }
}

void project_records(struct port *port)
{
    struct row_port *porting = arena_zeroed(port->map->heap, sizeof *porting);

    porting->port = port;
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        porting->section = port->changes_game ? section_in_target(port, section) : section;
        const char *barrier = why_section_fails(port, section, porting->section);
        select_layouts(porting);
        FOR_EACH (struct file *, file, port->map->files) {
            if (file->records[section].count > 0 && port->changes_game)
                project_section(porting, file, section, barrier);
            else if (file->records[section].count > 0)
                renumber_section(porting, file, section);
        }
    }
    FOR_EACH (struct file *, file, port->map->files) {
        file->tidy |= port->changes_game || port->is_whole_mod;
        if (port->changes_game || port->is_whole_mod)
            drop_stray_lines(port, file);
    }
    port->is_projected = true;
    if (!port->changes_game)
        sweep_left_out(port);
}

void add_new_record(struct port *port, struct file *file, enum section_id section, enum part part,
                    const struct row *row, const struct ide_record *origin)
{
    const struct layout_list *layouts = SECTIONS[section].layouts;
    struct fit fit;

    FOR_EACH_ITEM (const struct layout *, layout, *layouts) {
        if (!game_in(port->to, layout->games) || layout->part != part ||
            !row_fit(row, layout, FILL_ALL_AND_GUESS, &fit))
            continue;
        struct ide_record *record = record_new(port->map, section, origin->origin, origin->line);
        record_assign(port->map, record, layout, fit.values, fit.count);
        record_append(port->map, file, record);
        port->rows_before[section] += part == PART_HEAD;
        return;
    }
}
