#include "session/format.h"

const struct format *format_of_name(format_table formats, const char *name)
{
    for (; *formats; formats++)
        if (name_in(path_extension(name), (*formats)->extensions))
            return *formats;
    return NULL;
}

/* The strongest are asked first, since a weak bid may take a look at every line. */
const struct format *format_of(struct heap *heap, format_table formats, const struct document *document)
{
    for (enum bid bid = BID_SIGNATURE; bid > BID_NONE; bid--) {
        if (bid == BID_NAME && format_of_name(formats, document->name))
            return format_of_name(formats, document->name);
        for (format_table format = formats; *format; format++)
            if ((*format)->bid == bid && (*format)->recognises(heap, document))
                return *format;
    }
    return NULL;
}

const struct format *format_to_write(struct session *session, const char *name, bool is_own)
{
    struct suggestion suggestion = {name};

    for (format_table format = session->formats; *format; format++) {
        if (!(*format)->plan || (is_own && !(*format)->load))
            continue;
        if (same_name(name, (*format)->name))
            return *format;
        suggest(&suggestion, (*format)->name);
    }
    report(session->map, C_USAGE, NOWHERE, "there is no format %s%s", name,
           suggestion_text(&session->heap, &suggestion));
    return NULL;
}

void plan_bytes(struct plan *plan, const char *path, struct buffer *bytes)
{
    const struct span content = {buffer_text(bytes), bytes->size};

    LIST_PUSH(bytes->heap, plan->items,
              ((struct output_item){path, output_bytes, arena_clone(bytes->heap, &content, sizeof content)}));
}

void plan_one_file(struct session *session, struct plan *plan, const char *extension, output_writer *write,
                   const void *subject)
{
    const struct map *map = plan->map;
    const char *stem = map->files.count == 1 ? path_stem(map->heap, map->files.items[0]->path) : "map";

    LIST_PUSH(&session->heap, plan->items,
              ((struct output_item){arena_format(map->heap, "%s%s", stem, extension), write, subject}));
}
