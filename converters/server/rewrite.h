/* The changes to one text of a server. */
#ifndef IDE_REWRITE_H
#define IDE_REWRITE_H

#include "server/server_text.h"

struct rewrite {
    struct map *map;
    const struct server_text *text;
    const struct hash *own_models; /* by the ids of their definitions */
    change_list changes;
};

/* Makes the changes that turn one item of the text into the other. `now` is NULL if it is gone. */
typedef void item_printer(struct rewrite *rewrite, const struct item *was, const struct item *now);

/* `part` lies in the text's code. */
void rewrite_part(struct rewrite *rewrite, struct span part, const char *text);

/* The source's text for `part` of the code, as it would be if `print` changed the item in it. */
const char *changed_copy(const struct rewrite *rewrite, struct span part, item_printer *print, const struct item *was,
                         const struct item *now);

/* Adds text at a place in the code. If only an indent is before that place, the text gets a line of its own. */
void rewrite_insert(struct rewrite *rewrite, const char *at, const char *text);

/* Also takes its lines, if they hold nothing else. */
void rewrite_remove(struct rewrite *rewrite, struct span part);

/*
 * The heading that a text has as `written`, turned as the item was. That need not be the item's own: a tilted
 * vehicle's is not, and a thing's is not read. It stays within half a circle of 0 if it was negative, and otherwise
 * not below 0.
 */
double turned_heading_of(double written, const struct item *was, const struct item *now);

#endif
