#include "records/keys.h"

#include "map/models.h"

#include <inttypes.h>

const char **file_tags(const struct map *map)
{
    const char **tags = heap_zeroed(map->heap, map->files.count, sizeof *tags);
    struct hash taken = {0};

    FOR_EACH (const struct file *, file, map->files) {
        const char *tag = path_stem(map->heap, file->path);
        while (file->records[S_INST].count > 0 && !hash_add(map->heap, &taken, tag))
            tag = arena_format(map->heap, "%s~%zu", tag, file->position + 1);
        tags[file->position] = tag;
    }
    return tags;
}

/* Set the maps and leave the rest zero. */
struct binary_names {
    const struct map *map, *context;
    struct models models;
    struct hash by_id;
};

/* id/model, or only the id. */
static const char *binary_name(struct binary_names *names, const struct ide_record *record)
{
    struct heap *heap = names->map->heap;
    const int64_t id = (int64_t)record_number(record, F_MODEL_ID);

    if (names->by_id.count == 0)
        models_index(names->map, names->context, &names->models);

    void **slot = hash_slot_number(heap, &names->by_id, id);
    const char *model = *slot ? NULL : placed_name(&names->models, record);
    if (!*slot)
        *slot = arena_format(heap, "%" PRId64 "%s%s", id, model ? "/" : "", model ? model : "");
    return *slot;
}

const struct input_keys *keys_take(const struct map *map, const struct map *context)
{
    struct input_keys *keys = arena_zeroed(map->heap, sizeof *keys);
    struct binary_names names = {map, context};
    const char **tags = file_tags(map);

    FOR_EACH (const struct file *, file, map->files) {
        const size_t count = file->records[S_INST].count;
        const struct keyed_file keyed = {tags[file_at],
                                         {heap_zeroed(map->heap, count, sizeof(struct keyed_row)), count, count}};
        FOR_EACH_RECORD (record, file, S_INST) {
            const char *model = file->medium == MEDIUM_BINARY ? NULL : record_text(record, F_MODEL);
            keyed.rows.items[record_at] = (struct keyed_row){record, model ? model : binary_name(&names, record)};
        }
        LIST_PUSH(map->heap, keys->files, keyed);
    }
    return keys;
}

const char *key_text(struct heap *heap, const char *model, const char *tag, size_t index)
{
    char number[NUMBER_SIZE];

    *print_integer(number, (int64_t)index) = '\0';
    return arena_format(heap, "%s@%s:%s", model, tag, number);
}
