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

/* The document that holds only changes to the base, or NULL. */
static const struct document *find_amendment(const struct session *session)
{
    const struct document *found = NULL;

    FOR_EACH_ITEM (const struct document *, document, session->documents) {
        if (document->format->amend && !session->options.base)
            report(session->map, C_USAGE, place_at(document->name, 0),
                   "this file holds only edits; name the map that it came from with --base");
        else if (document->format->amend && found)
            report(session->map, C_USAGE, place_at(document->name, 0),
                   "%s holds edits too; join the two in the editor, since each counts the rows of the base",
                   found->name);
        found = document->format->amend ? document : found;
    }
    return found;
}

static void open_documents(struct import *import)
{
    const struct session *session = import->session;

    for (format_table format = session->formats; *format; format++)
        for (size_t i = 0; i < session->documents.count; i++)
            if (session->documents.items[i].format == *format && (*format)->open)
                (*format)->open(import, &session->documents.items[i]);
}

static void read_documents(struct import *import)
{
    struct map *map = import->session->map;

    FOR_EACH (struct importer *, importer, import->importers)
        if (importer->read)
            importer->read(importer);
    import_finish(import);
    if (!map_failed(map)) {
        links_resolve(map);
        links_number(map);
    }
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

    const struct document *amendment = find_amendment(session);
    open_documents(&import);
    if (!map_failed(map) && !amendment)
        take_base(&import);
    if (map_failed(map) || !load_records(session))
        return;
    if (import.importers.count > 0)
        read_documents(&import);
    if (amendment && !map_failed(map))
        amendment->format->amend(session, amendment);
    /* Beside --base, --section has named the table's section, and the whole file comes back. */
    if (session->options.base && !amendment)
        session->options.section = NULL;
}

ide_status ide_import(ide_map *map)
{
    return session_read(map, import_inputs);
}
