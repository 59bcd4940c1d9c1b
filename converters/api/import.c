#include "ide_convert.h"

#include "api/call.h"
#include "install/reading.h"
#include "map/links.h"
#include "records/importer.h"

static void take_base(struct import *import)
{
    const struct session *session = import->session;
    const struct options *options = &session->options;
    struct map *map = session->map;

    if (options->base && (!import->loose || map->files.count != 1))
        report(map, C_USAGE, NOWHERE, "--base takes one map file, and the inputs must be CSV tables that came from it");
    else if (options->base)
        import->loose->base = importer_adopt(import->loose, map->files.items[0]);
    else if (import->loose && map->game == NO_GAME && options->from == NO_GAME && map->files.count == 0 &&
             !session->context)
        report(map, C_GAME_AMBIGUOUS, place_at(import->loose->name, 0),
               "a table does not tell its game; name it with --from, or name the table's file with --base");
}

static const struct document *amendment_among(const struct session *session)
{
    FOR_EACH_ITEM (const struct document *, document, session->documents)
        if (document->format->amend)
            return document;
    return NULL;
}

static void amend_base(struct session *session, const struct document *document)
{
    if (!session->options.base)
        report(session->map, C_USAGE, place_at(document->name, 0),
               "this file holds only edits; name the map that it came from with --base");
    else if (session->documents.count > 1)
        report(session->map, C_USAGE, place_at(document->name, 0),
               "this file must be the only input, and --base must be the game's own files");
    else if (load_records(session))
        document->format->amend(session, document);
}

static void import_inputs(struct session *session, const void *arguments)
{
    struct map *map = session->map;
    struct import import = {session, .by_folder.exact_case = true};

    (void)arguments;
    if (session->options.base)
        LIST_PUSH(&session->lasting, session->inputs, (struct input){session->options.base});
    if (!load_files(session))
        return;
    if (amendment_among(session)) {
        amend_base(session, amendment_among(session));
        return;
    }
    for (format_table format = session->formats; *format; format++)
        for (size_t i = 0; i < session->documents.count; i++)
            if (session->documents.items[i].format == *format)
                (*format)->open(&import, &session->documents.items[i]);
    if (!map_failed(map))
        take_base(&import);
    if (map_failed(map) || !load_records(session) || import.importers.count == 0)
        return;
    FOR_EACH (struct importer *, importer, import.importers)
        if (importer->read)
            importer->read(importer);
    import_finish(&import);
    /* Beside --base, --section has named the table's section, and the whole file comes back. */
    if (session->options.base)
        session->options.section = NULL;
    if (!map_failed(map)) {
        links_resolve(map);
        links_number(map);
    }
}

ide_status ide_import(ide_map *map)
{
    return session_read(map, import_inputs);
}
