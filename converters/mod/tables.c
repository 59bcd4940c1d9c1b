#include "mod/tables.h"

#include "dialects/mod_loader.h"
#include "map/lineage.h"
#include "save/destination.h"
#include "support/numbers.h"
#include "table/id_columns.h"
#include "table/sheet.h"

struct table {
    struct buffer out;
    char delimiter;
};

/* NULL is an empty cell. */
static void add_names(struct table *table, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            buffer_add_char(&table->out, table->delimiter);
        /* A lone minus is no formula. */
        if (names[i] && strcmp(names[i], DROPPED_NAME) == 0)
            buffer_add_text(&table->out, DROPPED_NAME);
        else if (names[i])
            sheet_add_text(&table->out, names[i]);
    }
    buffer_add_text(&table->out, "\r\n");
}

static struct table start_table(struct session *session, const char *const *columns, size_t count)
{
    struct table table = {{&session->heap}, session->options.semicolons ? ';' : ','};

    add_names(&table, columns, count);
    return table;
}

/* A program may have edited the row since the port. */
static void add_id_row(struct table *table, const struct model_mapping *mapping)
{
    const struct ide_record *row = is_defined_in_result(mapping) ? mapping->model->definition : NULL;
    const bool is_gone = mapping->is_dropped || (mapping->is_own && !row);
    const int64_t new_id = row && record_has(row, F_ID) ? (int64_t)record_number(row, F_ID) : mapping->new_id;
    const struct model_mapping *first = first_mapping(mapping);
    const int64_t ids[] = {first->is_part ? NO_ID : first->old_id, is_gone ? NO_ID : new_id};
    const char *new_name = row ? record_text(row, F_MODEL) : mapping->new_name;
    const char *new_txd = row && record_has(row, F_TXD) ? record_text(row, F_TXD) : row ? mapping->txd->new_name : NULL;
    const char *names[] = {first->name, is_gone ? DROPPED_NAME : new_name, row ? first->txd->name : NULL, new_txd};

    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        if (ids[i] != NO_ID)
            buffer_add_integer(&table->out, ids[i]);
        buffer_add_char(&table->out, table->delimiter);
    }
    add_names(table, names, COUNT_OF(names));
}

static bool is_parent_only(const struct txd_mapping *txd)
{
    return txd->first_use->section == S_TXDP && txd->first_use->home;
}

void plan_id_table(struct session *session, struct plan *plan)
{
    const struct lineage *lineage = session->map->lineage;
    const char *path = lineage->id_table ? path_join(&session->heap, plan->path, ID_TABLE) : NULL;
    struct table table = start_table(session, ID_COLUMN_NAMES, ID_COLUMN_COUNT);

    /* The user's own edits stay in it. */
    if (path && output_was_read(session, path) &&
        platform_examine(&session->heap, path).identity == platform_examine(&session->heap, lineage->id_table).identity)
        return;
    FOR_EACH (const struct model_mapping *, mapping, lineage->mappings.models)
        if (mapping->is_own ||
            (mapping->name && (mapping->is_mapped || mapping->is_missing || mapping->old_id == NO_ID)))
            add_id_row(&table, mapping);
    FOR_EACH (const struct model_mapping *, mapping, lineage->mappings.dropped)
        add_id_row(&table, mapping);
    FOR_EACH (const struct txd_mapping *, txd, lineage->mappings.txds)
        if (txd->new_name != txd->name && is_parent_only(txd))
            add_names(&table, (const char *[ID_COLUMN_COUNT]){[TXD] = txd->name, [NEW_TXD] = txd->new_name},
                      ID_COLUMN_COUNT);
    plan_bytes(plan, ID_TABLE, &table.out);
}

/* Where assets are converted, only those that are written count. */
static void add_file_row(struct table *table, const struct map *map, const char *name, const char *new_name,
                         const char *extension)
{
    const char *names[] = {arena_format(map->heap, "%s%s", name, extension),
                           arena_format(map->heap, "%s%s", new_name, extension)};

    if (!map->assets.are_produced || assets_find(map, names[1]))
        add_names(table, names, COUNT_OF(names));
}

static void plan_asset_table(struct session *session, const struct mappings *mappings, struct plan *plan)
{
    struct table table = start_table(session, (const char *[]){"file", "new_file"}, 2);
    struct hash needed = {0};

    FOR_EACH (const struct model_mapping *, mapping, mappings->models) {
        if (!is_defined_in_result(mapping))
            continue;
        add_file_row(&table, plan->map, first_mapping(mapping)->name, mapping->new_name, ".dff");
        *hash_slot(&session->heap, &needed, mapping->txd->name) = (void *)first_mapping(mapping)->txd->name;
    }
    FOR_EACH (const struct txd_mapping *, txd, mappings->txds) {
        const char *name = hash_get(&needed, txd->name);
        if (!txd->is_installed && (name || is_parent_only(txd)))
            add_file_row(&table, plan->map, name ? name : txd->name, txd->new_name, ".txd");
    }
    plan_bytes(plan, ASSET_TABLE, &table.out);
}

void plan_tables(struct session *session, struct plan *plan)
{
    const struct map *map = plan->map;
    const struct lineage *lineage = map->lineage;

    plan_id_table(session, plan);
    if (GAMES[lineage->from].has_ids && GAMES[map->game].has_ids &&
        (has_summary(map) || mappings_differ(&lineage->mappings)))
        plan_asset_table(session, &lineage->mappings, plan);
}
