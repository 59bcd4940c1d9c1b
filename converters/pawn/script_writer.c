/* A filterscript that makes the map. */
#include "pawn/pawn.h"

#include "support/numbers.h"

enum { DECIMALS = 6 };

/* Pawn takes a number without a point for an integer, whose bits mean something else, and has no e+. */
static void add_real(struct buffer *out, double value)
{
    char digits[NUMBER_SIZE];
    const char *end = print_real(digits, round_to(value, DECIMALS) + 0.0);
    bool has_point = false;

    buffer_add_text(out, ", ");
    for (const char *at = digits; at < end; at++) {
        if (*at == 'e' && !has_point)
            buffer_add_text(out, ".0");
        has_point |= *at == '.' || *at == 'e';
        if (*at != '+')
            buffer_add_char(out, *at);
    }
    buffer_add_text(out, has_point ? "" : ".0");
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
    add_real(out, item->radius);
    close_call(out, NULL);
}

static void write_script(struct map *map, const void *subject, struct buffer *out)
{
    const item_list *items = subject;
    const item_list *vehicles = &items[ITEM_VEHICLE];
    const item_list *removals = &items[ITEM_REMOVAL];
    bool has_variable = false;

    (void)map;
    buffer_add_text(out, "#include <a_samp>\n#include <streamer>\n\npublic OnFilterScriptInit()\n{\n");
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
        report(map, C_VALUE_DROPPED, item->place, "the call cannot hold%s%s", item->attributes ? item->attributes : "",
               item->is_locked ? " locked doors" : "");
}

void pawn_plan(struct session *session, struct plan *plan)
{
    item_list *items = arena_zeroed(&session->heap, ITEM_KIND_COUNT * sizeof *items);

    if (!multiplayer_gather(session, &SAMP_SERVER, items))
        return;
    for (const item_list *list = items; list < items + ITEM_KIND_COUNT; list++)
        for (size_t i = 0; i < list->count; i++)
            report_losses(session->map, &list->items[i]);
    plan_one_file(session, plan, ".pwn", write_script, items);
}
