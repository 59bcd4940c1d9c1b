/* What MTA maps and Pawn code share: their items, and the way between those and the records of an IPL. */
#ifndef IDE_MULTIPLAYER_H
#define IDE_MULTIPLAYER_H

#include "dialects/servers.h"
#include "map/models.h"
#include "records/importer.h"
#include "server/source_text.h"

#define MULTIPLAYER_EXTENSIONS ".map .pwn"

/* As a world or an interior it means all, as a colour any, and as the model of a removal every one. */
enum { ANY = -1 };

enum item_kind { ITEM_OBJECT, ITEM_VEHICLE, ITEM_REMOVAL, ITEM_KIND_COUNT };

struct item {
    enum item_kind kind;
    int32_t model;
    double position[3];
    double angles[3]; /* in degrees, as map/rotation.h has them. A vehicle has only the last */
    int32_t interior;
    int32_t world; /* MTA's dimension */
    bool has_world;
    bool is_locked;         /* a vehicle */
    int32_t colors[2];      /* of a vehicle */
    int32_t lod_model;      /* that a removal hides too, or 0 */
    double radius;          /* of a removal */
    const char *name;       /* of the model, or NULL */
    const char *attributes; /* that only MTA has, as XML after a space; or NULL */
    struct place place;
};

typedef LIST(struct item) item_list;

/* What the inputs had beyond their records. */
struct multiplayer_data {
    item_list removals;
    struct hash items; /* by the address of a record: its item */
    struct models models;
};

/* multiplayer_import.c */

/* Adds the items of a document's text, which is UTF-8, and reports what they cannot hold. */
typedef void item_reader(struct map *map, const struct document *document, struct span text, item_list *items);

/* The `open` of either format. A file with the other's extension and content goes to the other. */
void multiplayer_open(struct import *import, const struct document *document, item_reader *read);

/* Its `claim_folder`. */
text_list multiplayer_claim(struct heap *heap, const text_list *paths, bool has_map_files);

/* multiplayer_export.c: the items of the map, by kind. False after an error. */
bool multiplayer_gather(struct session *session, const struct server_facts *server, item_list items[ITEM_KIND_COUNT]);

/* server_limits.c */
void warn_of_server_limits(struct session *session, const struct server_facts *server, const struct models *models,
                           const item_list items[ITEM_KIND_COUNT]);

#endif
