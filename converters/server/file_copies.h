/* The files that lie with a server's text, and go along with it unchanged. */
#ifndef IDE_FILE_COPIES_H
#define IDE_FILE_COPIES_H

#include "server/server_text.h"

struct hash planned_paths(struct heap *heap, const struct plan *plan);

/* Plans a copy of a file that lies with the text, unless `planned` has its path or it would be written over itself. */
void plan_copy(struct session *session, struct plan *plan, struct hash *planned, const struct server_text *text,
               const char *name);

/* The path in the output of a file that lies with the text; NULL if it lies outside the input folder. */
const char *path_beside(const struct server_text *text, const char *name);

#endif
