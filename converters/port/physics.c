#include "port/physics.h"

#include "map/leave_out.h"
#include "port/files.h"
#include "text/writer.h"

static bool is_not_physics(const struct file *file)
{
    return file->kind != KIND_OBJECT_DAT;
}

static bool has_same_values(const struct ide_record *ported, const struct ide_record *installed)
{
    for (size_t i = 0; i < ported->count; i++) {
        const enum field_id field = record_field(ported, i);
        const union value *other = record_value(installed, field);
        if (field != F_MODEL && !same_value(field, ported->values[i], other ? *other : FIELDS[field].fallback_value))
            return false;
    }
    return true;
}

static bool has_only_physics(const struct map *map)
{
    return !map_has_kind(map, KIND_IDE) && !map_has_kind(map, KIND_IPL);
}

static void merge_file(struct map *map, const struct target *target, const struct file *file, struct file *merged,
                       const struct hash *installed)
{
    FOR_EACH (struct ide_record *, record, file->records[S_OBJECTS]) {
        const struct ide_record *rival = record->layout ? hash_get(installed, record_text(record, F_MODEL)) : NULL;
        if (rival && !has_same_values(record, rival) &&
            (has_only_physics(map) || !model_named(&target->models, record_text(record, F_MODEL))))
            report(map, C_PHYSICS_CONFLICT, place_of(record, NO_FIELD),
                   "the target has other physics for %s, at %s, and keeps them", record_text(record, F_MODEL),
                   place_text(map, place_of(rival, NO_FIELD)));
        if (!record->layout)
            report(map, C_ROW_DROPPED, place_of(record, NO_FIELD),
                   "this row could not be read, so it does not join the target's object.dat");
        record->home = NULL;
        if (record->layout && !rival) {
            /* A copy without its spelling, whose comment may hold a * that would end this file. */
            struct ide_record *copy = record_copy(map, record);
            copy->spelling = NULL;
            record_append(map, merged, copy);
        }
    }
}

enum { LONGEST_ROW = 256 };

static size_t written_size(struct map *map, const struct file *file)
{
    struct buffer text = {map->heap};

    text_write(map, file, &text);

    const size_t size = text.size;
    buffer_release(&text);
    return size;
}

static struct file *without_spelling(struct map *map, const struct file *file)
{
    struct file *bare = file_new(map, file->path, KIND_OBJECT_DAT);

    FOR_EACH_RECORD (record, file, S_OBJECTS) {
        record->spelling = NULL;
        record_append(map, bare, record);
    }
    bare->position = file->position;
    bare->is_merged = file->is_merged;
    bare->encoding = held_encoding(file->encoding);
    map->files.items[bare->position] = bare;
    return bare;
}

/* III and VC read the whole file into one buffer. A whole mod does without comments and padding, and then without rows.
 */
static void fit_buffer(struct map *map, struct route route, struct file *file)
{
    const unsigned allowed = GAMES[route.to].object_dat_bytes;
    const size_t whole_size = allowed > 0 ? written_size(map, file) : 0;

    if (allowed == 0 || whole_size < allowed)
        return;
    if (!route.is_whole_mod) {
        report(map, C_LIMIT, place_at(file->shown, 0),
               "object.dat has %zu bytes, and %s reads %u; remove comments and unused rows", whole_size,
               target_name(route), allowed);
        return;
    }

    struct file *bare = without_spelling(map, file);
    record_list *rows = &bare->records[S_OBJECTS];
    const struct file *installed = file->is_merged ? file : NULL;
    for (size_t size = written_size(map, bare); size >= allowed; size = written_size(map, bare)) {
        if (rows->count == 0 || rows->items[rows->count - 1]->origin == installed) {
            report(map, C_TOO_LARGE, place_at(file->shown, 0),
                   "its rows alone take %zu bytes, and %s reads %u; remove unused ones", size, target_name(route),
                   allowed);
            return;
        }
        /* No more than must go, if each is as long as a row can be. */
        for (size_t count = (size - allowed) / LONGEST_ROW + 1;
             count > 0 && rows->count > 0 && rows->items[rows->count - 1]->origin != installed; count--) {
            struct ide_record *last = rows->items[--rows->count];
            report(map, C_ROW_DROPPED, place_of(last, NO_FIELD),
                   "%s reads only %u bytes of object.dat, so %s has no physics", target_name(route), allowed,
                   record_text(last, F_MODEL));
            leave_out(map, last);
        }
    }
}

static struct file *first_physics(const struct map *map)
{
    FOR_EACH (struct file *, file, map->files)
        if (file->kind == KIND_OBJECT_DAT)
            return file;
    return NULL;
}

/* Of two rows with one name, the games take the last. */
static void index_rows(const struct map *map, struct hash *rows)
{
    if (map)
        FOR_EACH_IN_SECTION (record, map, S_OBJECTS)
            *hash_slot(map->heap, rows, record_text(record, F_MODEL)) = record;
}

/* The map's own row is renamed in place. One of the context, or one that a namesake has taken, is copied. */
static struct ide_record *claim_row(struct map *map, struct ide_record *row, bool is_own, struct hash *claimed)
{

    if (!is_own || hash_get_number(claimed, (intptr_t)row)) {
        struct file *file = first_physics(map);
        row = record_copy(map, row);
        row->spelling = NULL;
        record_append(map, file ? file : add_result_file(map, map->game, KIND_OBJECT_DAT, "object"), row);
    }
    hash_add_number(map->heap, claimed, (intptr_t)row);
    return row;
}

/* A row binds by name to any model, so one without its model would change the target's objects. */
static void leave_out_unclaimed(struct map *map, const struct hash *claimed)
{
    FOR_EACH_IN_SECTION (row, map, S_OBJECTS) {
        if (hash_get_number(claimed, (intptr_t)row))
            continue;
        report(map, C_VALUE_UNUSED, place_of(row, F_MODEL),
               "the row is left out, since no model of the result takes it");
        row->home = NULL;
    }
    sweep_left_out(map);
}

void physics_follow_models(struct map *map, const struct map *context, struct route route, const struct target *target,
                           const struct mappings *mappings)
{
    /* After an earlier port into this target, the map holds the target's rows already. */
    const struct file *first = first_physics(map);
    const bool has_joined = first && first->is_merged && !map_has_kind(target->map, KIND_OBJECT_DAT);
    const bool joins_other = changes_game(route) || (target->map && !has_joined);
    struct hash own = {0};
    struct hash others = {0};
    struct hash installed = {0};
    struct hash claimed = {0};

    index_rows(map, &own);
    index_rows(context, &others);
    index_rows(target->map, &installed);
    FOR_EACH (struct model_mapping *, mapping, mappings->models) {
        if (!mapping->is_own)
            continue;
        struct ide_record *row = hash_get(&own, mapping->name);
        const bool is_own = row != NULL;
        if (!row && (joins_other || mapping->new_name != mapping->name))
            row = hash_get(&others, mapping->name);
        /* A mod's own copy of one of the game's props has had the game's row. */
        if (!row && !changes_game(route) && mapping->new_name != mapping->name)
            row = hash_get(&installed, mapping->name);
        mapping->has_physics = row != NULL;
        if (row) {
            row = claim_row(map, row, is_own, &claimed);
            if (mapping->new_name != mapping->name || !same_name(record_text(row, F_MODEL), mapping->name))
                record_value(row, F_MODEL)->text = mapping->new_name;
        }
        if ((row || hash_get(&installed, mapping->new_name)) && model_named(&target->models, mapping->new_name))
            report_model(map, mapping, C_PHYSICS_CONFLICT,
                         "the target has a %s too, and only one of the two can have physics; leave out --no-rename",
                         mapping->new_name);
    }
    if (joins_other && own.count > 0 && !has_only_physics(map))
        leave_out_unclaimed(map, &claimed);
}

void merge_physics(struct map *map, struct route route, const struct target *target)
{
    struct file *own = first_physics(map);
    struct file *merged = own && target->map ? first_physics(target->map) : NULL;
    struct hash installed = {0};

    if (merged) {
        FOR_EACH_RECORD (record, merged, S_OBJECTS)
            *hash_slot(map->heap, &installed, record_text(record, F_MODEL)) = record;
        FOR_EACH (const struct file *, file, map->files)
            merge_file(map, target, file, merged, &installed);
        merged->path = path_join(map->heap, path_folder(map->heap, own->path), "object.dat");
        merged->is_merged = true;
        map_keep_files(map, is_not_physics);
        map_keep_files(target->map, is_not_physics);
        map_attach_file(map, merged);
    }
    if (own)
        fit_buffer(map, route, merged ? merged : own);
}
