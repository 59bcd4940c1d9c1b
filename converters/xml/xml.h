/* XML for workbooks and MTA maps. The only use of expat. */
#ifndef IDE_XML_H
#define IDE_XML_H

#include "map/map.h"

enum { MAX_XML_DEPTH = 64, MAX_XML_NAMES = 10000, MAX_XML_TAG_BYTES = 2 << 20, XML_PIECE_BYTES = 64 << 10 };

struct xml;

/* Tags come without their prefix. Any of these may be NULL. */
struct xml_handlers {
    void (*open)(struct xml *xml, const char *tag, const char **attributes);
    void (*close)(struct xml *xml, const char *tag);
    unsigned deepest_close; /* the depth below which `close` is not needed */
};

struct xml {
    struct map *map;
    const char *name; /* in messages */
    struct xml_handlers handlers;
    void *context;
    const char *encoding; /* that overrides the document's own claim, or NULL */
    unsigned depth;       /* of the element in hand; the root's is 1 */
    struct buffer *text;  /* if `open` sets it, it takes the text up to the next end tag */
    bool has_failed;      /* a handler may set it, after its error */

    struct XML_ParserStruct *parser;
    bool lacks_memory;
    struct hash names;   /* of tags and attributes */
    size_t silent_bytes; /* since the last tag or text */
};

/* Gives the next piece, of about XML_PIECE_BYTES at most; an empty one at the end. False after an error. */
typedef bool xml_source(void *context, struct span *piece);

/* False after an error. */
bool xml_read(struct xml *xml, xml_source *source, void *context);

/* An xml_source whose context is a struct span. */
bool xml_from_span(void *context, struct span *piece);

/* The line that the tag in hand starts on. */
struct place xml_place(const struct xml *xml);

/* The tag in hand, within the text that is being read or one as long. The end of an empty element has no bytes. */
struct span xml_tag_in(const struct xml *xml, struct span text);

static inline const char *xml_without_prefix(const char *name)
{
    for (const char *at = name; *at; at++)
        if (*at == ':')
            return at + 1;
    return name;
}

/* The value of the attribute with this name, after any prefix; or NULL. */
static inline const char *xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        const char *own = xml_without_prefix(*attributes);
        if (*own == *name && strcmp(own, name) == 0)
            return attributes[1];
    }
    return NULL;
}

/* Adds UTF-8 as text or as an attribute's value. A character that XML cannot hold becomes a question mark. */
void xml_add_text(struct buffer *out, struct span text);

/* Whether XML can hold the character. */
static inline bool xml_holds(uint32_t character)
{
    return character >= ' ' && character != 0xFFFE && character != 0xFFFF;
}

#endif
