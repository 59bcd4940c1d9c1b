#include "save/destination.h"

enum { EXAMINED_BYTES = 64 << 10 };

bool output_is_folder(const struct session *session, const char *path)
{
    return path && *path &&
           (!*path_name(path) ||
            (goes_to_disk(session) && platform_examine(session->map->heap, path).type == PATH_FOLDER));
}

const char *output_identity(const struct session *session, const char *path)
{
    struct heap *heap = session->map->heap;
    enum path_type type = PATH_MISSING;

    if (!goes_to_disk(session))
        return path_plain(heap, path);

    const char *destination = platform_destination(heap, path, &type);
    /* Its folders need not be there yet. */
    for (const char *folder = path_folder(heap, destination); type != PATH_DEVICE; folder = path_folder(heap, folder)) {
        const char *real = platform_real_path(heap, *folder ? folder : ".");
        if (!real && strlen(folder) > 1)
            continue;
        const char *whole = path_join(heap, real ? real : folder, destination + strlen(folder));
        const size_t slashes = strspn(real ? real : folder, "/");
        return arena_format(heap, "%.*s%s", (int)slashes, whole, path_plain(heap, whole));
    }
    return NULL;
}

static bool names_file(struct heap *heap, const input_list *inputs, int64_t identity)
{
    for (size_t i = 0; i < inputs->count; i++)
        if (!inputs->items[i].bytes.start && platform_examine(heap, inputs->items[i].name).identity == identity)
            return true;
    return false;
}

bool output_was_read(const struct session *session, const char *path)
{
    const struct path_facts facts =
        goes_to_disk(session) ? platform_examine(session->map->heap, path) : (struct path_facts){PATH_MISSING};

    return facts.type == PATH_FILE && hash_get_number(&session->io.files_read, facts.identity);
}

bool output_is_input(struct session *session, const char *path)
{
    struct heap *heap = &session->heap;
    const struct path_facts facts = platform_examine(heap, path);

    return goes_to_disk(session) && facts.type == PATH_FILE &&
           (output_was_read(session, path) || names_file(heap, &session->inputs, facts.identity) ||
            names_file(heap, &session->options.with, facts.identity) ||
            names_file(heap, &session->options.target, facts.identity));
}

const struct format *format_on_disk(struct session *session, const char *path, struct span *start)
{
    enum path_type type = PATH_MISSING;
    FILE *stream = NULL;
    char *bytes = arena_zeroed(&session->heap, EXAMINED_BYTES + 1);

    *start = (struct span){bytes, 0};
    if (goes_to_disk(session))
        platform_destination(&session->heap, path, &type);
    /* Not through the source, for which reading a file makes it an input. */
    if (type == PATH_FILE && (stream = platform_open(&session->heap, path)) != NULL) {
        start->length = fread(bytes, 1, EXAMINED_BYTES, stream);
        fclose(stream);
    }
    return start->length > 0 ? format_of(&session->heap, session->formats,
                                         &(struct document){NULL, &session->io.disk, path, path, *start})
                             : NULL;
}
