/* The game reads one object.dat, so the result's is the target's own with the ported rows added. */
#include "port/port.h"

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

static void merge_file(struct port *port, const struct file *file, struct file *merged, const struct hash *installed)
{
    FOR_EACH (struct ide_record *, record, file->records[S_OBJECTS]) {
        const struct ide_record *rival = record->layout ? hash_get(installed, record_text(record, F_MODEL)) : NULL;
        if (rival && !has_same_values(record, rival))
            report(port->map, C_PHYSICS_CONFLICT, place_of(record, NO_FIELD),
                   "the target has other physics for %s, at %s, and keeps them", record_text(record, F_MODEL),
                   place_text(port->map, place_of(rival, NO_FIELD)));
        if (!record->layout)
            report(port->map, C_ROW_DROPPED, place_of(record, NO_FIELD),
                   "this row could not be read, so it does not join the target's object.dat");
        record->home = NULL;
        if (record->layout && !rival) {
            /* A copy without its spelling, whose comment may hold a * that would end this file. */
            struct ide_record *copy = memcpy(arena_take(port->map->heap, sizeof *copy), record, sizeof *copy);
            copy->spelling = NULL;
            record_append(port->map, merged, copy);
        }
    }
}

/* III and VC read the whole file into one buffer. */
static void check_size(struct port *port, const struct file *file)
{
    const unsigned allowed = GAMES[port->to].object_dat_bytes;
    struct buffer text = {port->map->heap};

    if (allowed > 0)
        text_write(port->map, file, &text);
    if (text.size > allowed)
        report(port->map, C_LIMIT, place_at(file->shown, 0),
               "object.dat has %zu bytes, and %s reads %u; remove comments and unused rows", text.size,
               target_name(port), allowed);
    buffer_release(&text);
}

static struct file *first_physics(const struct map *map)
{
    FOR_EACH (struct file *, file, map->files)
        if (file->kind == KIND_OBJECT_DAT)
            return file;
    return NULL;
}

void merge_physics(struct port *port)
{
    struct map *map = port->map;
    const struct file *own = first_physics(map);
    struct file *merged = own && port->target ? first_physics(port->target) : NULL;
    struct hash installed = {0};

    if (merged) {
        FOR_EACH_RECORD (record, merged, S_OBJECTS)
            *hash_slot(map->heap, &installed, record_text(record, F_MODEL)) = record;
        FOR_EACH (const struct file *, file, map->files)
            merge_file(port, file, merged, &installed);
        merged->path = path_join(map->heap, path_folder(map->heap, own->path), "object.dat");
        port->merged_physics = merged->path;
        map_keep_files(map, is_not_physics);
        map_keep_files(port->target, is_not_physics);
        map_attach_file(map, merged);
    }
    if (own)
        check_size(port, merged ? merged : own);
}
