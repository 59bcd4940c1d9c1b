#include "pawn/script_writer.h"

#include "pawn/code.h"
#include "server/missing_models.h"

struct script {
    const struct gathering *gathering;
    size_t visible; /* the objects that the streamer must show, or 0 if it does so by itself */
};

static void add_real(struct buffer *out, double value)
{
    buffer_add_text(out, ", ");
    add_pawn_real(out, value);
}

static void add_integer(struct buffer *out, int32_t value)
{
    buffer_add_text(out, ", ");
    buffer_add_integer(out, value);
}

static void open_call(struct buffer *out, const char *start, int32_t model, const struct item *item)
{
    buffer_add_text(out, start);
    buffer_add_integer(out, model);
    for (int axis = 0; axis < 3; axis++)
        add_real(out, item->position[axis]);
}

/* A backslash would join the next line to the comment, so only the characters of plain names go in. */
static void close_call(struct buffer *out, const char *name)
{
    buffer_add_text(out, name ? "); // " : ");");
    for (; name && *name; name++)
        buffer_add_char(out, (char)(is_word_character(*name) || *name == '-' || *name == '.' ? *name : '?'));
    buffer_add_char(out, '\n');
}

static void add_object(struct buffer *out, const struct item *item)
{
    open_call(out, "    CreateDynamicObject(", item->model, item);
    for (int axis = 0; axis < 3; axis++)
        add_real(out, item->angles[axis]);
    add_integer(out, item->has_world ? item->world : ANY);
    add_integer(out, item->interior == 0 || item->interior == EVERY_AREA ? ANY : item->interior);
    if (item->reach != 0 || item->stream_distance != 0) {
        add_integer(out, ANY);
        add_real(out, streaming_distance_of(item));
        add_real(out, item->reach);
    }
    close_call(out, item->name);
}

static bool needs_variable(const struct item *vehicle)
{
    return vehicle->interior > 0 || vehicle->world > 0;
}

static void add_vehicle(struct buffer *out, const struct item *item)
{
    open_call(out, needs_variable(item) ? "    vehicle = CreateVehicle(" : "    CreateVehicle(", item->model, item);
    add_real(out, item->angles[2]);
    add_integer(out, item->colors[0]);
    add_integer(out, item->colors[1]);
    buffer_add_text(out, ", -1"); /* it is never put back while it stands empty */
    close_call(out, item->name);
    if (item->interior > 0)
        buffer_format(out, "    LinkVehicleToInterior(vehicle, %d);\n", (int)item->interior);
    if (item->world > 0)
        buffer_format(out, "    SetVehicleVirtualWorld(vehicle, %d);\n", (int)item->world);
}

static void add_removal(struct buffer *out, const struct item *item, int32_t model)
{
    open_call(out, "    RemoveBuildingForPlayer(playerid, ", model, item);
    add_real(out, item->reach);
    close_call(out, NULL);
}

static void write_script(struct map *map, const void *subject, struct buffer *out)
{
    const struct script *script = subject;
    const item_list *items = script->gathering->items;
    const item_list *vehicles = &items[ITEM_VEHICLE];
    const item_list *removals = &items[ITEM_REMOVAL];
    bool has_variable = false;

    (void)map;
    buffer_add_text(out, "#include <a_samp>\n#include <streamer>\n\npublic OnFilterScriptInit()\n{\n");
    if (script->visible > 0)
        buffer_format(out,
                      "    if (Streamer_GetVisibleItems(STREAMER_TYPE_OBJECT) < %zu)\n"
                      "        Streamer_SetVisibleItems(STREAMER_TYPE_OBJECT, %zu);\n",
                      script->visible, script->visible);
    for (size_t i = 0; i < items[ITEM_OBJECT].count; i++)
        add_object(out, &items[ITEM_OBJECT].items[i]);
    for (size_t i = 0; i < vehicles->count; i++) {
        if (needs_variable(&vehicles->items[i]) && !has_variable)
            buffer_add_text(out, "    new vehicle;\n");
        has_variable |= needs_variable(&vehicles->items[i]);
        add_vehicle(out, &vehicles->items[i]);
    }
    if (removals->count > 0)
        buffer_add_text(out, "    return 1;\n}\n\npublic OnPlayerConnect(playerid)\n{\n");
    for (size_t i = 0; i < removals->count; i++) {
        add_removal(out, &removals->items[i], removals->items[i].model);
        if (removals->items[i].lod_model > 0)
            add_removal(out, &removals->items[i], removals->items[i].lod_model);
    }
    buffer_add_text(out, "    return 1;\n}\n");
}

static void report_losses(struct map *map, const struct item *item)
{
    if (item->attributes || item->is_locked)
        report(map, C_VALUE_DROPPED, place_of_item(item), "the call cannot hold%s%s",
               item->attributes ? item->attributes : "", item->is_locked ? " locked doors" : "");
}

struct output_item script_output(struct session *session, const struct gathering *gathering, struct crowd crowd,
                                 const char *path)
{
    struct map *map = session->map;
    const size_t count = gathering->items[ITEM_OBJECT].count;
    const size_t limit = server_limit(session, &SAMP_SERVER, STORE_IN_VIEW);
    /* The crowd was counted at the points of a grid, and may be denser between them. */
    const bool is_crowded = count > STREAMED_OBJECTS && crowd.count > STREAMED_OBJECTS / 2;
    const struct script script = {gathering, !is_crowded ? 0 : limit < UNLIMITED ? limit : count};

    for (enum item_kind kind = ITEM_OBJECT; kind < ITEM_KIND_COUNT; kind++)
        FOR_EACH_ITEM (const struct item *, item, gathering->items[kind])
            report_losses(map, item);
    return (struct output_item){path, write_script, arena_clone(map->heap, &script, sizeof script)};
}

void plan_new_script(struct session *session, struct plan *plan)
{
    struct map *map = session->map;
    const struct gathering *gathering = gather_items(session, plan, &SAMP_SERVER);

    if (!gathering)
        return;
    report_omitted_lods(map, gathering);
    report_missing_models(session, &SAMP_SERVER, gathering);

    const struct crowd crowd = warn_of_server_limits(session, &SAMP_SERVER, gathering);
    const struct output_item item = script_output(session, gathering, crowd, NULL);
    if (gathering->items[ITEM_OBJECT].count > PLAIN_OBJECTS)
        report(map, C_SERVER_SETUP, NOWHERE,
               "%zu objects exceed %s's own limit of %d, so keep them with the streamer plugin",
               gathering->items[ITEM_OBJECT].count, SAMP_SERVER.title, PLAIN_OBJECTS);
    plan->holding = HOLDS_ITEMS;
    plan_one_file(session, plan, ".pwn", item.write, item.subject);
}
