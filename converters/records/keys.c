#include "records/keys.h"

#include "load/media.h"
#include "map/models.h"

#include <inttypes.h>

struct keyed_row {
    const struct ide_record *record;
    const char *model; /* as the key spells it; NULL for a row that could not be parsed */
};

/* A text file that is as it was read needs no rows, so a port pays nothing for keys that nobody asks for. */
struct keyed_file {
    const struct file *file;
    const char *tag;
    struct span text; /* start is NULL if it has rows instead */
    enum medium medium;
    LIST(struct keyed_row) rows;
};

struct input_keys {
    enum game game;
    LIST(struct keyed_file) files;
};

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

static void take_rows(struct binary_names *names, struct keyed_file *keyed)
{
    FOR_EACH (const struct ide_record *, record, keyed->file->records[S_INST]) {
        const char *model = record->layout && keyed->medium != MEDIUM_BINARY ? record_text(record, F_MODEL) : NULL;
        const struct keyed_row row = {record, model || !record->layout ? model : binary_name(names, record)};
        LIST_PUSH(names->map->heap, keyed->rows, row);
    }
}

static struct input_keys *take_keys(const struct session *session, bool may_use_text)
{
    const struct map *map = session->map;
    struct input_keys *keys = arena_clone(map->heap, &(struct input_keys){map->game}, sizeof *keys);
    struct binary_names names = {map, session->context};
    const char **tags = file_tags(map);

    FOR_EACH (const struct file *, file, map->files) {
        struct keyed_file keyed = {file, tags[file_at], .medium = file->medium};
        if (may_use_text && file->records[S_INST].count > 0 && file->lines.count > 0 && !medium_is_binary(file->medium))
            keyed.text = file->source;
        else
            take_rows(&names, &keyed);
        LIST_PUSH(map->heap, keys->files, keyed);
    }
    return keys;
}

const struct input_keys *keys_take(const struct session *session)
{
    return take_keys(session, !session->map->edited && session->documents.count == 0);
}

/* The key of the row on each line, or NULL. */
static text_list *keys_by_line(const struct map *map, enum game game, const struct keyed_file *keyed)
{
    struct map *copy = map_new(map, game, MAP_COPY);
    struct file *file = map_add_file(copy, keyed->tag, KIND_IPL);

    file_accept(copy, file, keyed->text);
    file->medium = keyed->medium;
    file_parse(copy, file);

    text_list *keys = arena_take(map->heap, sizeof *keys);
    *keys = (text_list){heap_zeroed(map->heap, file->lines.count + 1, sizeof *keys->items), file->lines.count + 1};
    FOR_EACH_RECORD (record, file, S_INST)
        keys->items[record->line] = key_text(map->heap, record_text(record, F_MODEL), keyed->tag, record_at);
    return keys;
}

/* Of several rows from one line, the first is the original. */
static void add_keys_of_lines(const struct map *map, const struct hash *by_origin, struct hash *by_record)
{
    FOR_EACH_IN_SECTION (record, map, S_INST) {
        const text_list *keys = hash_get_number(by_origin, (intptr_t)record->origin);
        if (keys && record->line < keys->count && keys->items[record->line]) {
            *hash_slot_number(map->heap, by_record, (intptr_t)record) = (void *)keys->items[record->line];
            keys->items[record->line] = NULL;
        }
    }
}

struct hash keys_by_record(const struct session *session)
{
    const struct map *map = session->map;
    const struct input_keys *keys = session->input_keys ? session->input_keys : take_keys(session, false);
    struct hash by_record = {0}, by_origin = {0};

    FOR_EACH_ITEM (const struct keyed_file *, file, keys->files) {
        if (file->text.start)
            *hash_slot_number(map->heap, &by_origin, (intptr_t)file->file) = keys_by_line(map, keys->game, file);
        for (size_t i = 0; i < file->rows.count; i++)
            if (file->rows.items[i].model)
                *hash_slot_number(map->heap, &by_record, (intptr_t)file->rows.items[i].record) =
                    (void *)key_text(map->heap, file->rows.items[i].model, file->tag, i);
    }
    add_keys_of_lines(map, &by_origin, &by_record);
    return by_record;
}

const char *key_text(struct heap *heap, const char *model, const char *tag, size_t index)
{
    char number[NUMBER_SIZE];

    *print_integer(number, (int64_t)index) = '\0';
    return arena_format(heap, "%s@%s:%s", model, tag, number);
}
