/* The items that the elements of a map stand for. */
#ifndef IDE_ELEMENTS_H
#define IDE_ELEMENTS_H

#include "server/server_text.h"

enum race_child { RACE_MODEL, RACE_POSITION, RACE_ROTATION, RACE_CHILD_COUNT };

/* The `detail` of an item whose start tag does not say all. */
struct element_detail {
    struct span end;                        /* its end tag, if it has one */
    bool holds_items;                       /* between its tags */
    bool is_target;                         /* the item is where a camera looks */
    struct span children[RACE_CHILD_COUNT]; /* the old race form: their content, with a NULL start for one it lacks */
    const char *lod_parent, *unique_id;     /* Eagle Loader's; or NULL */
    const char *lod_unique_id;              /* that of its LOD, where that is not its own; or NULL */
};

struct element {
    struct server_text *text;
    const char *tag;
    const char **attributes;
    struct span start; /* the tag, in the text's code */
    uint32_t line;
    bool names_model; /* in its id, as Eagle Loader has it */
};

/* The kind of item that has this tag, or ITEM_THING. */
enum item_kind kind_of_tag(const char *tag);

/* Adds the items of an element with attributes. False if the server skips it, with its children. */
bool take_element(const struct element *element);

/* Adds the place of one that the server skips. */
void take_skipped_element(const struct element *element);

/* Adds the item of an element in the old race form. */
void take_race_element(const struct element *element, const struct span children[RACE_CHILD_COUNT]);

struct element_detail *detail_of(struct heap *heap, struct item *item);

/* Up to `most` words of a race element's child; gives how many it has. */
size_t words_of_child(struct span child, struct span *words, size_t most);

#endif
