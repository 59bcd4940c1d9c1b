/* MTA's XML, as text. */
#ifndef IDE_MARKUP_H
#define IDE_MARKUP_H

#include "server/server_text.h"
#include "xml/xml.h"

#define META_FILE "meta.xml"
#define REMOVAL_SCRIPT "removals.lua"

/* The files of a port. */
#define LOADER_SCRIPT OWN_FOLDER "/loader.lua"
#define OWN_ARCHIVE OWN_FOLDER "/models.img"
#define SERVER_MAP OWN_FOLDER "/server.map"
#define OWN_REMOVAL_SCRIPT OWN_FOLDER "/" REMOVAL_SCRIPT
#define PORTED_FILES                                                                                                   \
    LOADER_SCRIPT " " OWN_DEFINITIONS " " OWN_PLACEMENTS " " OWN_ARCHIVE " " SERVER_MAP " " OWN_REMOVAL_SCRIPT

enum { LAST_DIMENSION = 65535 };

static const char *const POSITION_NAMES[3] = {"posX", "posY", "posZ"};
static const char *const TARGET_NAMES[3] = {"targetX", "targetY", "targetZ"}; /* of a camera */
static const char *const ROTATION_NAMES[3] = {"rotX", "rotY", "rotZ"};
static const char *const HEADING_NAMES[3] = {"rotZ", "rotation", "rot"}; /* the first that an element has counts */
static const char *const ITEM_TAGS[ITEM_KIND_COUNT] = {"object", "vehicle", "removeWorldObject"};

/* A copy as long as the text and with the same lines, which an XML parser takes. */
struct span mta_mend(struct heap *heap, struct span text);

/* The attribute's value without blanks around it; empty if it is absent. */
struct span attribute_text(const char **attributes, const char *name);

/* Where a well-formed start tag has the attribute's value. If it has none, the start is NULL. */
struct span attribute_in_tag(struct span tag, const char *name);

/* Each adds a space and the attribute. */
void add_number_attribute(struct buffer *out, const char *name, double value);
void add_text_attribute(struct buffer *out, const char *name, const char *text);

#endif
