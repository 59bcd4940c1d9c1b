#include "mta/map_writer.h"

#include "mta/markup.h"
#include "mta/scripts.h"
#include "server/capacity.h"
#include "server/missing_models.h"

int32_t dimension_of(const struct item *item)
{
    return item->world >= (item->kind == ITEM_OBJECT ? ANY : 0) && item->world <= LAST_DIMENSION ? item->world : 0;
}

static bool is_written(const struct item *item)
{
    return item->kind != ITEM_REMOVAL || item->model != ANY;
}

static void add_element(struct buffer *out, const struct item *item, size_t number)
{
    buffer_add_text(out, "    <");
    buffer_add_text(out, ITEM_TAGS[item->kind]);
    buffer_add_text(out, " id=\"");
    buffer_add_text(out, ITEM_TAGS[item->kind]);
    if (item->name) {
        buffer_add_text(out, " (");
        xml_add_text(out, span_of(item->name));
        buffer_add_char(out, ')');
    }
    buffer_add_text(out, " (");
    buffer_add_integer(out, (int64_t)number);
    buffer_add_text(out, ")\"");
    add_number_attribute(out, "model", item->model);
    for (int axis = 0; axis < 3; axis++)
        add_number_attribute(out, POSITION_NAMES[axis], item->position[axis]);
    for (int axis = 0; axis < 3; axis++)
        add_number_attribute(out, ROTATION_NAMES[axis], item->angles[axis]);
    add_number_attribute(out, "interior", item->kind == ITEM_REMOVAL || item->interior >= 0 ? item->interior : 0);
    if (item->kind == ITEM_REMOVAL) {
        add_number_attribute(out, "lodModel", item->lod_model);
        add_number_attribute(out, "radius", item->reach);
    } else {
        add_number_attribute(out, "dimension", dimension_of(item));
    }
    /* Three numbers would be red, green and blue. */
    if (item->kind == ITEM_VEHICLE && item->colors[0] >= 0 && item->colors[1] >= 0)
        buffer_format(out, " color=\"%d,%d,0,0\"", (int)item->colors[0], (int)item->colors[1]);
    buffer_add_text(out, item->attributes ? item->attributes : "");
    buffer_add_text(out, item->is_locked ? " locked=\"true\"/>\n" : "/>\n");
}

void write_mta_map(struct map *map, const void *subject, struct buffer *out)
{
    const struct gathering *gathering = subject;

    (void)map;
    buffer_add_text(out, "<map>\n");
    for (const item_list *items = gathering->items; items < gathering->items + ITEM_KIND_COUNT; items++)
        for (size_t i = 0; i < items->count; i++)
            if (is_written(&items->items[i]))
                add_element(out, &items->items[i], i + 1);
    buffer_add_text(out, "</map>\n");
}

static void report_losses(struct map *map, const struct item *item)
{
    if (!is_written(item))
        report(map, C_ROW_DROPPED, place_of_item(item), "MTA cannot remove every model at a place; name each one");
    if (item->world > 0 && dimension_of(item) == 0)
        report(map, C_VALUE_CHANGED, place_of_item(item), "MTA's dimensions end at %d, so %d becomes 0", LAST_DIMENSION,
               (int)item->world);
    if (item->kind == ITEM_VEHICLE && (item->colors[0] < 0) != (item->colors[1] < 0))
        report(map, C_VALUE_DROPPED, place_of_item(item),
               "an MTA map gives both colours or none, so both are now random");
}

void report_map_losses(struct map *map, const struct gathering *gathering)
{
    for (enum item_kind kind = ITEM_OBJECT; kind < ITEM_KIND_COUNT; kind++)
        FOR_EACH_ITEM (const struct item *, item, gathering->items[kind])
            report_losses(map, item);
}

void plan_removal_script(struct map *map, struct plan *plan, meta_entry_list *entries)
{
    LIST_PUSH(map->heap, plan->items, ((struct output_item){REMOVAL_SCRIPT, output_bytes, &REMOVALS_LUA}));
    LIST_PUSH(map->heap, *entries, ((struct meta_entry){"script", REMOVAL_SCRIPT, " type=\"server\""}));
}

void plan_new_map(struct session *session, struct plan *plan)
{
    struct map *map = session->map;
    const struct gathering *gathering = gather_items(session, plan, &MTA_SERVER);
    meta_entry_list entries = {0};

    if (!gathering)
        return;
    report_omitted_lods(map, gathering);
    report_missing_models(session, &MTA_SERVER, gathering);
    warn_of_server_limits(session, &MTA_SERVER, gathering);
    report_map_losses(map, gathering);
    plan->holding = HOLDS_ITEMS;
    plan_one_file(session, plan, ".map", write_mta_map, gathering);

    const char *path = plan->items.items[0].path;
    const bool has_removals = gathering->items[ITEM_REMOVAL].count > 0;
    if (!plan->is_folder) {
        if (has_removals)
            report(map, C_SERVER_SETUP, NOWHERE,
                   "MTA removes objects only through a script; with --to mta, an output folder gets one");
        return;
    }
    LIST_PUSH(map->heap, entries, meta_info(map->heap, path_stem(map->heap, path)));
    LIST_PUSH(map->heap, entries, meta_map(path));
    if (has_removals)
        plan_removal_script(map, plan, &entries);
    plan_meta(session, plan, &entries);
}
