/* Multi Theft Auto's maps. */
#ifndef IDE_MTA_H
#define IDE_MTA_H

#include "server/multiplayer.h"

extern const struct format MTA_FORMAT;

static const char *const POSITION_NAMES[3] = {"posX", "posY", "posZ"};
static const char *const ROTATION_NAMES[3] = {"rotX", "rotY", "rotZ"};
static const char *const ITEM_TAGS[ITEM_KIND_COUNT] = {"object", "vehicle", "removeWorldObject"};

#define META_FILE "meta.xml"
#define REMOVAL_SCRIPT "removals.lua"

enum { LAST_DIMENSION = 65535 };

item_reader mta_read;
void mta_plan(struct session *session, struct plan *plan);

/* mend.c: a copy with the same lines, which an XML parser takes. */
struct span mta_mend(struct heap *heap, struct span text);

/* meta_reader.c: applies what the resource around a map in a folder says of it, and reports what is not read. */
void mta_follow_meta(struct map *map, const struct document *document, item_list *items);

/* elements.c: adds the item of an element with its attributes. False if the server skips it, with its children. */
bool mta_take_element(struct map *map, struct place place, const char *tag, const char **attributes, item_list *items);

/* The same for the old race form, from the text of the children <model>, <position> and <rotation>, or NULL. */
void mta_take_race_object(struct map *map, struct place place, const char *model, const char *position,
                          const char *rotation, item_list *items);

/* Reports an element that is no item. */
void mta_drop_element(struct map *map, struct place place, const char *tag);

/* The kind of item that has this tag, or ITEM_KIND_COUNT. */
enum item_kind mta_kind_of(const char *tag);

#endif
