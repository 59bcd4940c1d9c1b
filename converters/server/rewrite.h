/* A server's files written again in their own format, with only the changed values printed anew. */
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

/*
 * Plans the format's texts, if they hold all of the map's placements and the output has a file for each. Otherwise it
 * plans nothing, and gives an empty list.
 */
server_text_list plan_rewrite(struct session *session, struct plan *plan, const struct format *format,
                              item_printer *print);

/* `part` lies in the text's code. */
void rewrite_part(struct rewrite *rewrite, struct span part, const char *text);

/* Also takes its lines, if they hold nothing else. */
void rewrite_remove(struct rewrite *rewrite, struct span part);

/*
 * The heading that a text has as `written`, turned as the item was. That need not be the item's own: a tilted
 * vehicle's is not, and a thing's is not read. It stays within half a circle of 0 if it was negative, and otherwise
 * not below 0.
 */
double turned_heading_of(double written, const struct item *was, const struct item *now);

struct hash planned_paths(struct heap *heap, const struct plan *plan);

/* Plans a copy of a file that lies with the text, unless `planned` has its path or it would be written over itself. */
void plan_copy(struct session *session, struct plan *plan, struct hash *planned, const struct server_text *text,
               const char *name);

/* The path in the output of a file that lies with the text; NULL if it lies outside the input folder. */
const char *path_beside(const struct server_text *text, const char *name);

#endif
