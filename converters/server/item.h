/* What MTA maps and Pawn code both place. */
#ifndef IDE_ITEM_H
#define IDE_ITEM_H

#include "dialects/servers.h"
#include "map/foreign.h"

/* As a world or an interior it means all, as a colour any, and as the model of a removal every one. */
enum { ANY = -1 };

enum item_kind {
    ITEM_OBJECT,
    ITEM_VEHICLE,
    ITEM_REMOVAL,
    ITEM_KIND_COUNT,
    ITEM_THING = ITEM_KIND_COUNT, /* a marker, a pickup or the like, which only its own text can hold */
    ITEM_MENTION                  /* a place that code or a camera goes to */
};

struct item {
    enum item_kind kind;
    int32_t model;
    double position[3];
    double angles[3]; /* in degrees, as map/rotation.h has them. A vehicle has only the last */
    int32_t interior;
    int32_t world; /* MTA's dimension */
    bool has_world;
    bool is_locked;         /* a vehicle */
    bool has_lod;           /* a link to one, in Eagle Loader's form */
    bool names_model;       /* in the id of its element, as Eagle Loader has it */
    bool goes_by_name;      /* `name` tells its model, and `model` does not */
    int32_t colors[2];      /* of a vehicle */
    int32_t lod_model;      /* that a removal hides too, or 0 */
    double reach;           /* the radius of a removal; how far an object is drawn, or 0 if its model decides */
    double stream_distance; /* within which SA-MP sends it to a player, or 0 for the usual */
    const char *name;       /* of the model, or NULL */
    const char *attributes; /* that only MTA has, as XML after a space; or NULL */
    struct own_model *own;  /* its model, if the server adds that */

    const struct ide_record *row; /* that it stands for, if it is to be written */

    /* One that was read */
    const struct server_text *from;
    uint32_t line;
    int32_t row_model; /* the id that its record got */
    struct span text;  /* its start tag, or its call */
    void *detail;      /* its format's, or NULL */
};

typedef LIST(struct item) item_list;

/* A model that a server adds to the game's. */
struct own_model {
    const char *name; /* as the server has it */
    int32_t id;       /* on the server, or 0 */
    struct asset mesh;
    struct asset collision;  /* a COL whose first entry counts, or a DFF that holds one. Either may lack a source */
    LIST(struct asset) txds; /* of two textures with one name, the later counts */
    bool is_hollow;          /* nothing collides with it, whatever its collision says */
    double distance;         /* 0 if nothing tells it */
    uint32_t flags;          /* as in an IDE */
    bool is_timed;
    int32_t hours[2];
    const char *lod_name;        /* of the model that stands in for every placement of it, or NULL */
    const struct own_model *lod; /* that model, if the server defines it */
    struct server_text *text;
    uint32_t line;
    struct ide_record *definition; /* once it has one */
};

typedef LIST(struct own_model *) own_model_list;

/* As the key of a hash table. */
static inline int64_t address_of(const void *thing)
{
    return (int64_t)(uintptr_t)thing;
}

static inline double streaming_distance_of(const struct item *item)
{
    return item->stream_distance != 0 ? item->stream_distance : STREAMING_DISTANCE;
}

/* The area code of the item's placement. */
static inline uint32_t area_of(const struct item *item)
{
    return item->interior == ANY ? 0 : (uint32_t)item->interior & PACKED_LOW_BITS;
}

#endif
