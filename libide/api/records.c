/* The public functions that read and change records. */
#include "api/call.h"
#include "dialects/flags.h"
#include "map/links.h"
#include "map/rotation.h"
#include "support/numbers.h"
#include "text/game_misreads.h"
#include "text/reader.h"

#include <math.h>

struct edit {
    struct ide_record *record;
    const char *name; /* of a field, a flag or a section */
    double number;
    const char *text;
    const char *file;
    struct ide_record *lod;
    struct ide_record **result;
};

static struct ide_record *first_from(const struct map *map, enum section_id section, size_t file, size_t index)
{
    for (; file < map->files.count; file++, index = 0) {
        const record_list *rows = &map->files.items[file]->records[section];
        for (; index < rows->count; index++)
            if (rows->items[index]->layout && rows->items[index]->home)
                return rows->items[index];
    }
    return NULL;
}

static void find_first(struct session *session, const void *arguments)
{
    struct map *map = session->map;
    const struct edit *edit = arguments;
    const enum section_id section = session_is_read(session) ? map_section_named(map, edit->name) : NO_SECTION;

    if (section != NO_SECTION)
        *edit->result = first_from(map, section, 0, 0);
}

ide_record *ide_first(ide_map *map, const char *section)
{
    struct ide_record *first = NULL;

    session_call(map, CALL_SETS, find_first, &(struct edit){.name = section, .result = &first});
    return first;
}

ide_record *ide_next(ide_map *map, const ide_record *record)
{
    if (record->home)
        return first_from(&map->map, record->section, record->home->position, record->index + 1);
    return record->removed_from && !record->has_label
               ? first_from(&map->map, record->section, record->removed_from - 1, record->index + 1)
               : NULL;
}

const char *ide_record_file(const ide_record *record)
{
    return record->home ? record->home->path : NULL;
}

const char *ide_record_origin(const ide_record *record, size_t *line)
{
    *line = record->line;
    return record->origin->shown;
}

static const union value *named_value(const struct ide_record *record, const char *field, bool is_text)
{
    const int column = layout_find_name(record->layout, field);

    if (column < 0 || column >= record->count ||
        type_is_text(FIELDS[record_field(record, (size_t)column)].type) != is_text)
        return NULL;
    return &record->values[column];
}

/* Which of a placement's three angles the name stands for, or -1. */
static int angle_named(const struct ide_record *record, const char *field)
{
    for (int axis = 0; axis < 3 && record->section == S_INST && field[0] == 'a'; axis++)
        if (strcmp(field, ANGLE_NAMES[axis]) == 0)
            return axis;
    return -1;
}

double ide_get_number(const ide_record *record, const char *field)
{
    const union value *value = named_value(record, field, false);
    const int axis = value ? -1 : angle_named(record, field);
    double angles[3];

    if (axis < 0)
        return value ? value->number : (double)NAN;
    record_angles(record, angles);
    return angles[axis];
}

const char *ide_get_text(const ide_record *record, const char *field)
{
    const union value *value = named_value(record, field, true);

    return value ? value->text : NULL;
}

static enum flag_set flag_set_of(const struct ide_record *record)
{
    const union value *flags = named_value(record, "flags", false);

    return flags ? FIELDS[record_field(record, (size_t)(flags - record->values))].flags : FLAGS_NONE;
}

bool ide_has_flag(const ide_map *map, const ide_record *record, const char *flag)
{
    uint32_t mask = 0;

    return flag_set_of(record) != FLAGS_NONE && flag_parse(flag_set_of(record), map->map.game, span_of(flag), &mask) &&
           (bits_of(ide_get_number(record, "flags")) & mask) != 0;
}

ide_record *ide_get_lod(const ide_record *record)
{
    return record->lod && record->lod->layout && record->lod->home ? record->lod : NULL;
}

/* The record may need another layout: one with the field, or one that accepts the new value. */
static const char *try_layout(struct map *map, const struct edit *edit, struct row *row, const struct layout *layout)
{
    struct ide_record *record = edit->record;
    const int column = layout_find_name(layout, edit->name);
    struct fit fit;

    if (column < 0 || !game_in(map->game, layout->games) || layout->part != record->layout->part ||
        layout->medium != record->layout->medium)
        return "the record has no such field";
    const enum field_id field = column_field(layout->columns[column]);
    if (field == F_LOD || field == F_ROOM_ENTITIES || type_is_text(FIELDS[field].type) != (edit->text != NULL))
        return "this function cannot set a field of its type";
    const union value value =
        edit->text ? (union value){.text = arena_string(map->heap, edit->text)} : (union value){edit->number};
    const char *complaint = value_complaint(record->section, layout, (size_t)column, value);
    if (complaint)
        return complaint;
    row_load(row, record);
    row_set(row, field, value);
    if (!row_fit(row, layout, FILL_NEEDED, &fit) || fit.used < row->present ||
        (record->has_extra && fit.count != record->count))
        return "no layout of the game has it beside the record's other fields";
    record_assign(map, record, layout, fit.values, fit.count);
    if (edit->text)
        warn_of_misread_record(map, record, place_of(record, field));
    map->edited = true;
    return NULL;
}

static void set_value(struct session *session, const void *arguments)
{
    struct map *map = session->map;
    const struct edit *edit = arguments;
    const struct layout_list *layouts = SECTIONS[edit->record->section].layouts;
    struct row row = {0};
    const char *complaint = try_layout(map, edit, &row, edit->record->layout);

    for (size_t i = 0; complaint && i < layouts->count; i++)
        if (!try_layout(map, edit, &row, &layouts->items[i]))
            return;
    if (complaint)
        report(map, C_BAD_VALUE, place_of(edit->record, NO_FIELD), "cannot set %s: %s", edit->name, complaint);
}

static void set_angle(struct session *session, const void *arguments)
{
    const struct edit *edit = arguments;
    const int axis = angle_named(edit->record, edit->name);
    double angles[3];
    double stored[4];

    if (!fits_float(edit->number) || axis < 0) {
        report(session->map, C_BAD_VALUE, place_of(edit->record, NO_FIELD),
               "cannot set %s: it must be a number of degrees", edit->name);
        return;
    }
    record_angles(edit->record, angles);
    if (angles[axis] == edit->number)
        return;
    angles[axis] = edit->number;
    rotation_from_angles(angles, stored);
    for (unsigned i = 0; i < 4; i++)
        record_value(edit->record, F_ROT_X + i)->number = stored[i];
    session->map->edited = true;
}

ide_status ide_set_number(ide_map *map, ide_record *record, const char *field, double value)
{
    return session_call(map, CALL_CHANGES, angle_named(record, field) < 0 ? set_value : set_angle,
                        &(struct edit){record, field, value});
}

ide_status ide_set_text(ide_map *map, ide_record *record, const char *field, const char *value)
{
    return session_call(map, CALL_CHANGES, set_value, &(struct edit){record, field, .text = value});
}

static void set_flag(struct session *session, const void *arguments)
{
    struct map *map = session->map;
    const struct edit *edit = arguments;
    const enum flag_set set = flag_set_of(edit->record);
    uint32_t mask = 0;

    if (set == FLAGS_NONE || !flag_parse(set, map->game, span_of(edit->name), &mask)) {
        report(map, C_BAD_VALUE, place_of(edit->record, NO_FIELD), "%s",
               set == FLAGS_NONE ? "the record has no named flags"
                                 : flag_complaint(map->heap, set, map->game, span_of(edit->name)));
        return;
    }
    const uint32_t bits = bits_of(ide_get_number(edit->record, "flags"));
    set_value(session, &(struct edit){edit->record, "flags", edit->number != 0 ? bits | mask : bits & ~mask});
}

ide_status ide_set_flag(ide_map *map, ide_record *record, const char *flag, bool is_set)
{
    return session_call(map, CALL_CHANGES, set_flag, &(struct edit){record, flag, is_set});
}

static void set_lod(struct session *session, const void *arguments)
{
    struct map *map = session->map;
    const struct edit *edit = arguments;
    struct ide_record *record = edit->record;
    union value *index = record_value(record, F_LOD);

    if (!index || !record->home || (edit->lod && !link_is_possible(record, edit->lod))) {
        report(map, C_BAD_LINK, place_of(record, NO_FIELD),
               "only placements of sa and iv have a LOD, which lies in the same file or in a stream's parent");
        return;
    }
    record->lod = edit->lod;
    index->number = edit->lod ? (double)edit->lod->index : -1;
    map->edited = true;
}

ide_status ide_set_lod(ide_map *map, ide_record *record, ide_record *lod)
{
    return session_call(map, CALL_CHANGES, set_lod, &(struct edit){record, .lod = lod});
}

static struct file *file_at(const struct map *map, const char *path)
{
    FOR_EACH (struct file *, file, map->files)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

static void add_record(struct session *session, const void *arguments)
{
    struct map *map = session->map;
    const struct edit *edit = arguments;
    const char *path =
        path_stays_inside(edit->file) ? path_plain(map->heap, edit->file) : arena_string(map->heap, edit->file);
    struct file *file = file_at(map, path);
    const enum kind kind = file ? file->kind : kind_of_name(path);
    const enum section_id plain = section_named(kind, edit->name);

    if (!session_is_read(session))
        return;
    const enum section_id section = plain != NO_SECTION ? plain : map_section_named(map, edit->name);
    if (section == NO_SECTION)
        return;
    if (SECTIONS[section].kind != kind || SECTIONS[section].shape != SHAPE_FLAT || !path_stays_inside(path)) {
        report(map, C_BAD_PATH, place_at(path, 0), "a row of %s cannot be added to a file of this name", edit->name);
        return;
    }
    struct ide_record *record = text_read_row(map, file ? file : file_new(map, path, kind), section, edit->text);
    if (!record)
        return;
    if (!file)
        map_attach_file(map, record->origin);
    record_append(map, record->origin, record);
    /* A new file may be a stream, or the parent that streams have been waiting for. */
    if (!file && kind == KIND_IPL)
        links_resolve(map);
    else
        link_resolve(record);
    warn_of_misread_record(map, record, place_of(record, NO_FIELD));
    map->edited = true;
    *edit->result = record;
}

ide_record *ide_add_record(ide_map *map, const char *file, const char *section, const char *row)
{
    struct ide_record *record = NULL;

    session_call(map, CALL_CHANGES, add_record,
                 &(struct edit){.name = section, .text = row, .file = file, .result = &record});
    return record;
}

static void remove_record(struct session *session, const void *arguments)
{
    struct map *map = session->map;
    struct ide_record *record = ((const struct edit *)arguments)->record;

    if (!record->home || SECTIONS[record->section].shape != SHAPE_FLAT) {
        report(map, C_USAGE, place_of(record, NO_FIELD), "the record is part of a group, or has been removed already");
        return;
    }
    /* It stays in its file's rows until the map is next used as a whole, so that removing many is linear. */
    record->has_label = false;
    record->removed_from = (uint32_t)record->home->position + 1;
    record->home = NULL;
    map->has_removals = true;
    map->edited = true;
}

ide_status ide_remove_record(ide_map *map, ide_record *record)
{
    return session_call(map, CALL_CHANGES, remove_record, &(struct edit){record});
}
