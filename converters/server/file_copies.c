#include "server/file_copies.h"

#include "assets/bytes.h"

enum { COPIED_BYTES = 16 << 20 };

struct copy {
    const struct source *source;
    const char *name;
};

static void write_copy(struct map *map, const void *subject, struct buffer *out)
{
    const struct copy *copy = subject;
    const uint64_t size = source_examine(map, copy->source, copy->name).size;

    for (uint64_t done = 0; done < size && !map_failed(map); done += COPIED_BYTES) {
        const size_t count = size - done < COPIED_BYTES ? (size_t)(size - done) : COPIED_BYTES;
        char *bytes = source_read_part(map, copy->source, copy->name, done, count);
        if (bytes)
            put_span(out, (struct span){bytes, count});
        heap_release(map->heap, bytes);
    }
}

const char *path_beside(const struct server_text *text, const char *name)
{
    const struct document *document = &text->document;
    const size_t whole = strlen(document->name);
    const size_t inner = strlen(document->path);

    if (inner > whole || strncmp(name, document->name, whole - inner) != 0)
        return NULL;
    return path_stays_inside(name + whole - inner) ? name + whole - inner : NULL;
}

struct hash planned_paths(struct heap *heap, const struct plan *plan)
{
    struct hash paths = {.exact_case = true};

    FOR_EACH_ITEM (const struct output_item *, item, plan->items)
        hash_add(heap, &paths, item->path);
    return paths;
}

void plan_copy(struct session *session, struct plan *plan, struct hash *planned, const struct server_text *text,
               const char *name)
{
    struct map *map = session->map;
    const struct copy copy = {text->document.source, name};
    const char *path = path_beside(text, name);

    if (!path || session->options.changed_only || hash_get(planned, path))
        return;

    const struct path_facts there = source_examine(map, &session->io.disk, path_join(map->heap, plan->path, path));
    if (!session->io.file_sink && copy.source == &session->io.disk && there.type == PATH_FILE &&
        there.identity == source_examine(map, copy.source, name).identity)
        return;
    hash_add(map->heap, planned, path);
    LIST_PUSH(map->heap, plan->items,
              ((struct output_item){path, write_copy, arena_clone(map->heap, &copy, sizeof copy)}));
}
