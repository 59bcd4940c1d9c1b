#include "ide_convert.h"

#include "csv/tables.h"
#include "disk/load.h"
#include "map/links.h"
#include "json/json.h"

/* A JSON document, or the tables that belong together, with their source.json if they have one. */
struct batch {
    struct importer *importer;
    const char *folder; /* of a source.json; NULL otherwise */
    const struct json_document *json;
    LIST(const struct document *) documents;
    table_list tables;
};

typedef LIST(struct batch *) batch_list;

static struct batch *add_batch(struct ide_map *map, batch_list *batches)
{
    struct batch *batch = arena_zeroed(map->heap, sizeof *batch);

    batch->importer = importer_new(map);
    LIST_PUSH(map->heap, *batches, batch);
    return batch;
}

static void open_json(struct ide_map *map, const struct document *document, batch_list *batches)
{
    struct batch *batch = add_batch(map, batches);
    const bool is_for_tables = same_name(path_name(document->name), SOURCE_FILE);

    batch->json = json_open(batch->importer, document);
    if (is_for_tables && batch->json && !json_has_records(batch->json))
        batch->folder = path_folder(map->heap, document->name);
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        batch->importer->replaces[section] = !batch->folder;
}

static void assign_table(struct ide_map *map, const struct document *document, batch_list *batches,
                         struct batch **loose)
{
    const char *folder = path_folder(map->heap, document->name);
    struct batch *owner = NULL;

    FOR_EACH (struct batch *, batch, *batches)
        if (batch->folder && strcmp(batch->folder, folder) == 0)
            owner = batch;
    if (owner && document->in_folder && !is_export_table(document->name)) {
        report(map, C_TABLE_IGNORED, place_at(document->name, 0),
               "this table is not read, because an export's tables have names such as ipl.inst.csv");
        return;
    }
    if (!owner && !*loose)
        *loose = add_batch(map, batches);
    owner = owner ? owner : *loose;
    LIST_PUSH(map->heap, owner->documents, document);
}

static void take_base(struct ide_map *map, struct batch *loose)
{
    const struct options *options = &map->session->options;

    if (options->base && (!loose || map->files.count != 1))
        report(map, C_USAGE, NOWHERE, "--base takes one map file, and the inputs must be CSV tables that came from it");
    else if (options->base)
        loose->importer->base = importer_adopt(loose->importer, map->files.items[0]);
    else if (loose && map->game == NO_GAME && options->from == NO_GAME && map->files.count == 0 && !map->context)
        report(map, C_GAME_AMBIGUOUS, place_at(loose->documents.items[0]->name, 0),
               "a table does not tell its game; name it with --from, or name the table's file with --base");
}

static void read_batch(struct ide_map *map, struct batch *batch)
{
    FOR_EACH (const struct document *, document, batch->documents) {
        struct table *table = csv_open(batch->importer, document);
        if (table)
            LIST_PUSH(map->heap, batch->tables, table);
    }
    csv_complete(batch->importer, &batch->tables);
    importer_start(batch->importer);
    if (batch->json)
        json_read_records(batch->importer, batch->json);
    csv_read_records(batch->importer, &batch->tables);
    importer_finish(batch->importer);
    /* Beside --base, --section has named the table's section, and the whole file comes back. */
    if (batch->importer->base)
        map->session->options.section = NULL;
}

static void import_inputs(struct ide_map *map)
{
    struct batch *loose = NULL;
    batch_list batches = {0};

    if (map->session->options.base)
        LIST_PUSH(map->heap, map->inputs, (struct input){map->session->options.base});
    if (!load_gather(map))
        return;
    for (size_t i = 0; i < map->documents.count; i++)
        if (map->documents.items[i].is_json)
            open_json(map, &map->documents.items[i], &batches);
    for (size_t i = 0; i < map->documents.count; i++)
        if (!map->documents.items[i].is_json)
            assign_table(map, &map->documents.items[i], &batches, &loose);
    if (!map_failed(map))
        take_base(map, loose);
    if (map_failed(map) || !load_parse(map))
        return;
    FOR_EACH (struct batch *, batch, batches)
        read_batch(map, batch);
    if (batches.count > 0 && !map_failed(map)) {
        links_resolve(map);
        links_number(map);
    }
}

static void import_map(struct ide_map *map, const void *arguments)
{
    const bool is_first = map->game == NO_GAME;

    (void)arguments;
    import_inputs(map);
    if (is_first && map->session->failure == IDE_OK)
        map->session->failure = map->session->status;
}

ide_status ide_import(ide_map *map)
{
    return map_call(map, import_map, NULL);
}
