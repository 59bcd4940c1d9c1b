#include "pawn/functions.h"

enum { SHORTEST_NAME = sizeof "MoveObject" - 1 };

static const char NO_ROW[] = "only objects, removals and vehicles are read";
static const char NO_MOTION[] = "a placement stays where it was made";

/* The streamer's ids start at 1. */
static const struct function FUNCTIONS[] = {
    {"CreateDynamicObject", "mxyzabcwipsr..", 7, ITEM_OBJECT, "0"},
    {"CreateObject", "mxyzabcr", 7, ITEM_OBJECT, "INVALID_OBJECT_ID"},
    {"CreateDynamicObjectEx", "mxyzabcsrwip......", 7, ITEM_OBJECT, "0"},
    {"CreateVehicle", "mxyzc12..", 5, ITEM_VEHICLE, "INVALID_VEHICLE_ID"},
    {"AddStaticVehicle", "mxyzc12", 5, ITEM_VEHICLE, "INVALID_VEHICLE_ID"},
    {"AddStaticVehicleEx", "mxyzc12..", 5, ITEM_VEHICLE, "INVALID_VEHICLE_ID"},
    {"RemoveBuildingForPlayer", ".mxyzr", 6, ITEM_REMOVAL},
    {"LinkVehicleToInterior", ".i", 2, .effect = CALL_CHANGES_VEHICLE},
    {"SetVehicleVirtualWorld", ".w", 2, .effect = CALL_CHANGES_VEHICLE},
    {"AddSimpleModel", "w.m..", 5, .effect = CALL_ADDS_MODEL},
    {"AddSimpleModelTimed", "w.m..12", 7, .effect = CALL_ADDS_MODEL},
    {"CreatePlayerObject", "..xyz..c", 8, ITEM_THING, "INVALID_OBJECT_ID", "its object is for one player"},
    {"AddStaticPickup", "..xyz", 5, ITEM_THING, "0", NO_ROW},
    {"CreatePickup", "..xyz", 5, ITEM_THING, "-1", NO_ROW},
    {"CreateDynamicPickup", "..xyz", 5, ITEM_THING, "0", NO_ROW},
    {"CreateDynamicPickupEx", "..xyz", 5, ITEM_THING, "0", NO_ROW},
    {"CreateActor", ".xyzc", 5, ITEM_THING, "INVALID_ACTOR_ID", NO_ROW},
    {"CreateDynamicActor", ".xyzc", 5, ITEM_THING, "0", NO_ROW},
    {"CreateDynamicActorEx", ".xyzc", 5, ITEM_THING, "0", NO_ROW},
    {"Create3DTextLabel", "..xyz", 5, ITEM_THING, "Text3D:INVALID_3DTEXT_ID", NO_ROW},
    {"CreateDynamic3DTextLabel", "..xyz", 5, ITEM_THING, "Text3D:0", NO_ROW},
    {"CreateDynamic3DTextLabelEx", "..xyz", 5, ITEM_THING, "Text3D:0", NO_ROW},
    {"MoveObject", ".xyz...c", 4, ITEM_MENTION, .loss = NO_MOTION},
    {"MoveDynamicObject", ".xyz...c", 4, ITEM_MENTION, .loss = NO_MOTION},
    {"SetPlayerPos", ".xyz", 4, ITEM_MENTION},
};

/* The starts of their names. */
static const struct {
    const char *prefix;
    const char *loss;
} FOLLOWERS[] = {
    {"SetObjectMaterial", "a placement has no materials"},
    {"SetDynamicObjectMaterial", "a placement has no materials"},
    {"SetPlayerObjectMaterial", "a placement has no materials"},
    {"AttachObjectTo", NO_MOTION},
    {"AttachDynamicObjectTo", NO_MOTION},
    {"AttachPlayerObjectTo", NO_MOTION},
};

/* The starts of the names of optional arguments, in SA-MP's spelling and in open.mp's. */
static const struct {
    const char *prefix;
    char role;
} ARGUMENT_NAMES[] = {{".world", 'w'}, {".interior", 'i'}, {".player", 'p'}, {".stream", 's'},
                      {".draw", 'r'},  {".rz", 'c'},       {".rotz", 'c'},   {".rotationz", 'c'}};

const struct function *function_named(struct span name)
{
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS) && name.length >= SHORTEST_NAME; i++)
        if (span_is(name, FUNCTIONS[i].name))
            return &FUNCTIONS[i];
    return NULL;
}

const char *loss_of_follower(struct span name)
{
    for (size_t i = 0; i < COUNT_OF(FOLLOWERS) && name.length >= SHORTEST_NAME; i++)
        if (span_starts(name, FOLLOWERS[i].prefix))
            return FOLLOWERS[i].loss;
    return NULL;
}

bool starts_function_name(struct span word)
{
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (strncmp(FUNCTIONS[i].name, word.start, word.length) == 0)
            return true;
    return false;
}

bool has_known_call(struct span text)
{
    for (const char *at = text.start; (at = memchr(at, '(', (size_t)(span_end(text) - at))) != NULL; at++)
        if (function_named(word_before(text.start, at)))
            return true;
    return false;
}

char role_of_argument(const struct function *function, size_t position, struct span *text)
{
    const char *equals = span_starts(*text, ".") ? memchr(text->start, '=', text->length) : NULL;
    const char *name = text->start;

    if (position < function->needed)
        return function->arguments[position];
    if (!equals)
        return span_is(*text, "_") || position >= strlen(function->arguments) ? '.' : function->arguments[position];
    *text = span_trim(span_between(equals + 1, span_end(*text)));
    for (size_t i = 0; i < COUNT_OF(ARGUMENT_NAMES); i++)
        if (name_starts(name, ARGUMENT_NAMES[i].prefix) && strchr(function->arguments, ARGUMENT_NAMES[i].role))
            return ARGUMENT_NAMES[i].role;
    return '.';
}
