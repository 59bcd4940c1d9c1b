/* From the inputs as they were named to files of known formats. */
#include "load/loader.h"

bool load_is_new(struct loader *loader, const struct source *source, const char *name)
{
    const struct path_facts facts = source_examine(loader->map, source, name);

    if (facts.type != PATH_FILE)
        return true;
    if (loader->inputs && hash_get_number(&loader->inputs->seen, facts.identity))
        return false;
    return hash_add_number(loader->map->heap, &loader->seen, facts.identity);
}

static void hand_over(struct loader *loader, struct document document)
{
    struct session *session = loader->session;

    document.format =
        document.format ? document.format : format_of(loader->map->heap, loader->session->formats, &document);
    /* The text reader says best why something is no map. */
    if (!document.format || (document.format->stays_unread && !document.source) ||
        !(document.format->load || document.format->open))
        document.format = &TEXT_FORMAT;
    if (document.format->load)
        document.format->load(loader, &document);
    else if (loader->map == session->map)
        LIST_PUSH(&session->heap, session->documents, document);
    else
        report(loader->map, C_USAGE, place_at(document.name, 0),
               "--%s takes the game's own files; convert this one first", loader->inputs ? "with" : "target");
}

void load_document(struct loader *loader, struct document document)
{
    const struct format *named = format_of_name(loader->session->formats, document.name);
    const bool stays_unread =
        named && named->stays_unread && source_examine(loader->map, document.source, document.name).type == PATH_FILE;

    if (!load_is_new(loader, document.source, document.name) ||
        !io_progress(loader->map, &loader->session->io, document.name, loader->map->files.count, 0))
        return;
    if (stays_unread)
        document.format = named;
    else
        document.bytes = source_read(loader->map, document.source, document.name);
    if (stays_unread || document.bytes.start)
        hand_over(loader, document);
}

/* NULL unless the input names a map file by its path. */
static const char *absolute_path(const struct loader *loader, struct input input)
{
    const struct map *map = loader->map;
    const struct source *source = input.bytes.start ? NULL : io_source_of(map, &loader->session->io, input.name);

    if (!source || kind_of_any_name(input.name) == KIND_COUNT ||
        source_examine(map, source, input.name).type != PATH_FILE)
        return NULL;

    const char *folder = source_real_path(map, source, path_folder(map->heap, input.name));
    return folder ? path_join(map->heap, folder, path_name(input.name)) : path_name(input.name);
}

/* The length of the deepest folder, with its slash, that holds all the paths that are not NULL. */
static size_t common_folder_length(const char *const *paths, size_t count)
{
    const char *first = NULL;
    size_t length = 0;

    for (size_t i = 0; i < count; i++) {
        if (paths[i] && !first) {
            first = paths[i];
            length = (size_t)(path_name(first) - first);
        }
        while (paths[i] && length > 0 && (strncmp(first, paths[i], length) != 0 || first[length - 1] != '/'))
            length--;
    }
    return length;
}

static void load_bytes(struct loader *loader, struct input input)
{
    const struct source *memory = &loader->session->io.memory;
    const char *name = input.name ? input.name : UNNAMED_INPUT;
    const char *path = path_stays_inside(name) ? path_plain(loader->map->heap, name) : path_name(name);
    const bool is_stored = input.name && memory_holds(memory, loader->map->heap, name, input.bytes.start);

    /* A level file among the inputs may have listed it. */
    if (!is_stored || load_is_new(loader, memory, name))
        hand_over(loader, (struct document){NULL, is_stored ? memory : NULL, name, path, input.bytes});
}

static void load_path(struct loader *loader, const char *name, const char *path)
{
    const struct source *source = io_source_of(loader->map, &loader->session->io, name);

    if (source_examine(loader->map, source, name).type == PATH_FOLDER && *name)
        load_folder(loader, source, name);
    else
        load_document(loader,
                      (struct document){NULL, source, name, path && path_stays_inside(path) ? path : path_name(name)});
}

void load_inputs(struct loader *loader, const input_list *inputs)
{
    /* A progress callback may add to the list meanwhile. */
    const size_t count = inputs->count;
    const char **paths = heap_zeroed(loader->map->heap, count, sizeof *paths);

    for (size_t i = 0; i < count; i++)
        paths[i] = absolute_path(loader, inputs->items[i]);

    const size_t common_length = common_folder_length(paths, count);
    for (size_t i = 0; i < count && i < inputs->count; i++) {
        if (inputs->items[i].bytes.start)
            load_bytes(loader, inputs->items[i]);
        else
            load_path(loader, inputs->items[i].name, paths[i] ? paths[i] + common_length : NULL);
    }
    heap_release(loader->map->heap, (void *)paths);
}
