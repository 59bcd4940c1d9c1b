/* Takes a plan to its destination, unless that would lose something. */
#ifndef IDE_DELIVERY_H
#define IDE_DELIVERY_H

#include "api/call.h"

/* Runs the format's plan, or with NULL that of the game's own files, and writes it. */
void deliver(struct session *session, const struct format *format, const char *path);

/* The format of that name that can be written; NULL after an error. `is_own` takes only the games' own. */
const struct format *format_to_write(struct session *session, const char *name, bool is_own);

/* Whether `path` names a folder, even for one file. */
bool output_is_folder(const struct session *session, const char *path);

/* report.c: adds the report to the items, unless it is refused. */
void report_add(struct session *session, const char *path, output_list *items);

/* Where a write to the path arrives, the same for every way to name it. NULL for a device, or without a disk. */
const char *output_identity(const struct session *session, const char *path);

/* Whether a file is there that this session has read; or one that it has read or names as an input. */
bool output_was_read(const struct session *session, const char *path);
bool output_is_input(struct session *session, const char *path);

/* The format of a file that is there already, by its start; NULL if there is none, or it has none. */
const struct format *format_on_disk(struct session *session, const char *path, struct span *start);

#endif
