/* A map, and in a folder the other files of a resource. */
#include "mta/mta.h"

#include "mta/meta_writer.h"
#include "support/numbers.h"
#include "xml/xml.h"

/* The server only stores these elements. */
static const char REMOVAL_CODE[] =
    "-- Hides the game's objects that the map's removeWorldObject elements name, while this resource runs.\n"
    "local function forEachRemoval(action)\n"
    "    for _, removal in ipairs(getElementsByType(\"removeWorldObject\", resourceRoot)) do\n"
    "        local function value(name) return tonumber(getElementData(removal, name)) end\n"
    "        for _, model in ipairs({value(\"model\"), value(\"lodModel\")}) do\n"
    "            if model ~= 0 then\n"
    "                action(model, value(\"radius\"), value(\"posX\"), value(\"posY\"), value(\"posZ\"), "
    "value(\"interior\"))\n"
    "            end\n"
    "        end\n"
    "    end\n"
    "end\n\n"
    "addEventHandler(\"onResourceStart\", resourceRoot, function() forEachRemoval(removeWorldModel) end)\n"
    "addEventHandler(\"onResourceStop\", resourceRoot, function() forEachRemoval(restoreWorldModel) end)\n";

struct resource {
    item_list items[ITEM_KIND_COUNT];
};

static void add_number(struct buffer *out, const char *name, double value)
{
    buffer_add_char(out, ' ');
    buffer_add_text(out, name);
    buffer_add_text(out, "=\"");
    buffer_add_real(out, value + 0.0);
    buffer_add_char(out, '"');
}

/* Only an object can be in all dimensions. */
static int32_t dimension_of(const struct item *item)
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
    add_number(out, "model", item->model);
    for (int axis = 0; axis < 3; axis++)
        add_number(out, POSITION_NAMES[axis], item->position[axis]);
    for (int axis = 0; axis < 3; axis++)
        add_number(out, ROTATION_NAMES[axis], item->angles[axis]);
    add_number(out, "interior", item->kind == ITEM_REMOVAL || item->interior >= 0 ? item->interior : 0);
    if (item->kind == ITEM_REMOVAL) {
        add_number(out, "lodModel", item->lod_model);
        add_number(out, "radius", item->radius);
    } else {
        add_number(out, "dimension", dimension_of(item));
    }
    /* Three numbers would be red, green and blue. */
    if (item->kind == ITEM_VEHICLE && item->colors[0] >= 0 && item->colors[1] >= 0)
        buffer_format(out, " color=\"%d,%d,0,0\"", (int)item->colors[0], (int)item->colors[1]);
    buffer_add_text(out, item->attributes ? item->attributes : "");
    buffer_add_text(out, item->is_locked ? " locked=\"true\"/>\n" : "/>\n");
}

static void write_map(struct map *map, const void *subject, struct buffer *out)
{
    const struct resource *resource = subject;

    (void)map;
    buffer_add_text(out, "<map>\n");
    for (const item_list *items = resource->items; items < resource->items + ITEM_KIND_COUNT; items++)
        for (size_t i = 0; i < items->count; i++)
            if (is_written(&items->items[i]))
                add_element(out, &items->items[i], i + 1);
    buffer_add_text(out, "</map>\n");
}

static void plan_meta(struct session *session, struct plan *plan, bool has_removals)
{
    struct heap *heap = session->map->heap;
    const char *map_name = plan->items.items[0].path;
    meta_entry_list entries = {0};

    LIST_PUSH(heap, entries, meta_info(heap, path_stem(heap, map_name)));
    LIST_PUSH(heap, entries, ((struct meta_entry){"map", map_name, " dimension=\"0\""}));
    if (has_removals)
        LIST_PUSH(heap, entries, ((struct meta_entry){"script", REMOVAL_SCRIPT, " type=\"server\""}));
    mta_plan_meta(session, plan, &entries);
}

static void report_losses(struct map *map, const struct item *item)
{
    if (!is_written(item))
        report(map, C_ROW_DROPPED, item->place, "MTA cannot remove every model at a place; name each one");
    if (item->world > 0 && dimension_of(item) == 0)
        report(map, C_VALUE_CHANGED, item->place, "MTA's dimensions end at %d, so %d becomes 0", LAST_DIMENSION,
               (int)item->world);
    if (item->kind == ITEM_VEHICLE && (item->colors[0] < 0) != (item->colors[1] < 0))
        report(map, C_VALUE_DROPPED, item->place, "an MTA map gives both colours or none, so both are now random");
}

void mta_plan(struct session *session, struct plan *plan)
{
    static const struct span SCRIPT = {REMOVAL_CODE, sizeof REMOVAL_CODE - 1};
    struct map *map = session->map;
    struct resource *resource = arena_zeroed(map->heap, sizeof *resource);

    if (!multiplayer_gather(session, &MTA_SERVER, resource->items))
        return;
    for (const item_list *items = resource->items; items < resource->items + ITEM_KIND_COUNT; items++)
        for (size_t i = 0; i < items->count; i++)
            report_losses(map, &items->items[i]);
    plan_one_file(session, plan, ".map", write_map, resource);
    if (plan->is_folder)
        plan_meta(session, plan, resource->items[ITEM_REMOVAL].count > 0);
    if (resource->items[ITEM_REMOVAL].count > 0 && plan->is_folder)
        LIST_PUSH(map->heap, plan->items, ((struct output_item){REMOVAL_SCRIPT, output_bytes, &SCRIPT}));
    else if (resource->items[ITEM_REMOVAL].count > 0)
        report(map, C_SERVER_SETUP, NOWHERE,
               "MTA removes objects only through a script; with --to mta, an output folder gets one");
}
