/* What an output path leads to. */
#ifndef IDE_DESTINATION_H
#define IDE_DESTINATION_H

#include "session/format.h"

static inline bool goes_to_disk(const struct session *session)
{
    return !session->io.file_sink;
}

/* Whether `path` names a folder, even for one file. */
bool output_is_folder(const struct session *session, const char *path);

/* Where a write to the path arrives, the same for every way to name it. NULL for a device, or without a disk. */
const char *output_identity(const struct session *session, const char *path);

/* Whether a file is there that this session has read; or one that it has read or names as an input. */
bool output_was_read(const struct session *session, const char *path);
bool output_is_input(struct session *session, const char *path);

/* The format of a file that is there already, by its start; NULL if there is none, or it has none. */
const struct format *format_on_disk(struct session *session, const char *path, struct span *start);

#endif
