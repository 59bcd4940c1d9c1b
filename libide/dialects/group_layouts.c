/* The sections whose records span several lines. */
#include "dialects/layouts.h"

#include "dialects/markers.h"
#include "support/names.h"

const char *const MARKER_WORDS[MARKER_COUNT] = {"mloroomstart", "roomend", "mloportalstart", "mloend"};

enum marker marker_named(const char *word)
{
    enum marker marker = MARKER_ROOMS;

    while (marker < MARKER_COUNT && !same_name(word, MARKER_WORDS[marker]))
        marker++;
    return marker;
}

static bool is_marker(const union value *values)
{
    return marker_named(values[0].text) != MARKER_COUNT;
}

static bool is_ped_or_car(const union value *values)
{
    return name_in(values[0].text, "ped car");
}

/* clang-format off */
#define NODE F_NODE_TYPE, F_NEXT, F_CROSSING, XYZ(F_NODE_), F_NODE_WIDTH, F_LEFT_LANES, F_RIGHT_LANES
#define VC_NODE NODE, F_SPEED, F_NODE_FLAGS, F_SPAWN_RATE
#define III_HEAD {III, COLUMNS(F_GROUP_WORD, F_MODEL_ID, F_MODEL), .accepts = is_ped_or_car}
#define NODES \
    {III, COLUMNS(NODE), .part = PART_NODE}, \
    {VC | LCS | SA, COLUMNS(VC_NODE), .optional = 1, .part = PART_NODE, .tolerated = SA}, \
    {SA, COLUMNS(VC_NODE, F_INT_1), .part = PART_NODE}

LAYOUTS(IDE_PATH_LAYOUTS, III_HEAD, {VC | LCS | SA, COLUMNS(F_GROUP_TYPE, F_MODEL_ID, F_MODEL), .optional = 1}, NODES);
LAYOUTS(IPL_PATH_LAYOUTS, III_HEAD, {VC | LCS | SA, COLUMNS(F_GROUP_TYPE, F_GROUP_OWNER)}, NODES);

#define PORTAL F_ROOM_FROM, F_ROOM_TO, XYZ(F_PORTAL_1_), XYZ(F_PORTAL_2_), XYZ(F_PORTAL_3_), XYZ(F_PORTAL_4_), F_ATTACHED_1

LAYOUTS(MLO_LAYOUTS,
    {IV, COLUMNS(F_MLO_NAME, F_MLO_FLAGS, F_ROOM_COUNT, F_PORTAL_COUNT, F_ENTITY_COUNT, F_DRAW_DISTANCE, F_DRAW_DISTANCE_2,
                 F_DRAW_DISTANCE_3), .note = "the distances are taken to be those of three detail levels"},
    {IV, COLUMNS(F_MODEL, XYZ(F_LOCAL_), XYZW(F_LOCAL_ROT_), F_LOD_LEVEL, F_MLO_FLAGS), .part = PART_ENTITY},
    {IV, COLUMNS(F_MLO_NAME, F_ENTITY_COUNT, F_PORTAL_COUNT, IMPLIED(F_ROOM_ENTITIES), XYZ(F_BBOX_MAX_), XYZ(F_BBOX_MIN_),
                 F_BLEND, F_TIMECYCLE_HASH, F_MLO_FLAGS), .optional = 3, .part = PART_ROOM},
    {IV, COLUMNS(PORTAL, F_ATTACHED_2, F_ATTACHED_3, F_ATTACHED_4, F_MLO_FLAGS, F_HOUR_MASK, F_REAL_1), .optional = 1,
     .part = PART_PORTAL},
    {IV, COLUMNS(PORTAL, F_MLO_FLAGS, F_HOUR_MASK), .part = PART_PORTAL},
    {IV, COLUMNS(F_INDEX_LINE), .part = PART_INDEX},
    {IV, COLUMNS(F_MARKER), .part = PART_MARKER, .accepts = is_marker});
/* clang-format on */
