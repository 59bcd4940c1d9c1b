/* Hands each file to its format, once. */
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

void load_read_document(struct loader *loader, struct document document)
{
    struct session *session = loader->session;

    document.format =
        document.format ? document.format : format_of(loader->map->heap, loader->session->formats, &document);
    /* The first format, the games' text, says best why something is no map. */
    if (!document.format || (document.format->stays_unread && document.format->load && !document.source) ||
        !format_is_read(document.format))
        document.format = session->formats[0];
    if (document.format->load)
        document.format->load(loader, &document);
    else if (loader->map == session->map)
        LIST_PUSH(&session->heap, session->documents, document);
    else
        report(loader->map, C_USAGE, place_at(document.name, 0),
               "--%s takes the game's own files; convert this one first", ROLE_OPTIONS[loader->map->role]);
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
        load_read_document(loader, document);
}
