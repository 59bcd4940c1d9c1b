/* Which tables belong together, on the way in and on the way out. */
#include "csv/csv.h"

#include "csv/table_writer.h"
#include "table/sheet.h"
#include "table/tables.h"

#define EXTENSIONS ".csv .tsv"

static bool may_be_table(struct heap *heap, const struct document *document)
{
    const struct span text = document->bytes;
    const char *extension = path_extension(document->name);

    (void)heap;
    if ((*extension && !same_name(extension, ".txt")) ||
        (encoding_of(text) < ENCODING_UTF16LE && memchr(text.start, '\0', text.length)))
        return false;
    return memchr(text.start, ',', text.length) || memchr(text.start, ';', text.length) ||
           memchr(text.start, '\t', text.length);
}

static text_list claim_folder(struct heap *heap, const text_list *paths, bool has_map_files)
{
    text_list claimed = {0};
    bool has_source = false;

    FOR_EACH (const char *, path, *paths) {
        has_source |= same_name(path, SOURCE_FILE);
        if (same_name(path, SOURCE_FILE) || (path == path_name(path) && name_in(path_extension(path), EXTENSIONS) &&
                                             !name_in(path, "ids.csv assets.csv")))
            LIST_PUSH(heap, claimed, path);
    }
    return has_source || !has_map_files ? claimed : (text_list){0};
}

static bool is_export_table(const char *path)
{
    return name_in(path_extension(path), EXTENSIONS) && is_export_name(path_name(path));
}

static bool parse_table(struct map *map, const struct document *document, struct sheet *sheet)
{
    return sheet_read(map, document->name, document->bytes, is_table_column, sheet);
}

static const char *why_ignored(const struct importer *owner, const struct document *document)
{
    if (!is_export_table(document->name))
        return "an export's tables have names such as ipl.inst.csv";
    if (hash_get(&owner->stale_tables, path_name(document->name)))
        return "it was left by an earlier export; remove it, or take its name out of " SOURCE_FILE;
    return NULL;
}

static void open_table(struct import *import, const struct document *document)
{
    struct map *map = import->session->map;
    struct importer *owner = hash_get(&import->by_folder, path_folder(map->heap, document->name));
    const char *why = owner ? why_ignored(owner, document) : NULL;

    if (why && (document->in_folder || is_export_table(document->name))) {
        report(map, C_TABLE_IGNORED, place_at(document->name, 0), "this table is not read, because %s", why);
        return;
    }
    tables_add_document(owner ? owner : tables_loose_importer(import, document->name), document, parse_table);
}

static bool is_planned(const output_list *items, const char *name)
{
    for (size_t i = 0; i < items->count; i++)
        if (same_name(name, items->items[i].path))
            return true;
    return false;
}

/* A table left by an earlier export would bring back rows that the map has lost since. */
static void find_stale_tables(struct session *session, struct export *export, const struct plan *plan)
{
    struct map *map = session->map;
    const text_list names =
        session->io.file_sink ? (text_list){0} : source_list(map, &session->io.disk, plan->path, false);
    const output_list whole = csv_plan(&(struct export){export->map, NO_SECTION});

    FOR_EACH (const char *, name, names) {
        if (!is_export_table(name) || is_planned(&plan->items, name))
            continue;
        const bool is_stale = !is_planned(&whole, name);
        if (is_stale)
            LIST_PUSH(map->heap, export->stale_tables, name);
        report(map, C_TABLE_IGNORED, place_at(path_join(map->heap, plan->path, name), 0),
               "this table is not from this export, %s; remove it",
               is_stale ? "and will not be imported with it" : "but would be imported with it");
    }
}

static void plan_tables(struct session *session, struct plan *plan)
{
    struct export *export = export_prepare(session, plan->map);
    struct buffer names = {&session->heap};

    if (export && plan->path && name_ends(plan->path, ".tsv"))
        report(session->map, C_BAD_NAME, place_at(plan->path, 0),
               "this is written as CSV, whose cells are not divided by tabs; name it .csv");
    if (!export)
        return;
    plan->items = csv_plan(export);
    plan->is_folder |= plan->path && plan->items.count != 1;
    if (plan->is_folder) {
        find_stale_tables(session, export, plan);
        LIST_PUSH(&session->heap, plan->items, ((struct output_item){SOURCE_FILE, sources_write, export}));
    } else if (plan->items.count > 1 && !session->options.dry_run) {
        for (size_t i = 0; i < plan->items.count; i++)
            buffer_add_item(&names, ", ", path_stem(&session->heap, plan->items.items[i].path));
        report(session->map, C_USAGE, NOWHERE,
               "the map makes several tables (%s); choose one with --section, or name a folder with -o",
               buffer_text(&names));
    }
}

const struct format CSV_FORMAT = {
    "csv",
    EXTENSIONS,
    "a table for each section, for spreadsheets",
    BID_GUESS,
    may_be_table,
    .claim_folder = claim_folder,
    .open = open_table,
    .plan = plan_tables,
    .has_records = true,
};
