/* Which files of a folder gtamap wrote, as the list that it leaves there says. */
#ifndef IDE_WRITTEN_H
#define IDE_WRITTEN_H

#include "io/output.h"

struct written_file {
    const char *path; /* below the folder */
    bool is_of_port;  /* it belongs to a result that the next port replaces as a whole */
    struct fingerprint *print;
};

struct written_files {
    LIST(struct written_file *) all;
    struct hash by_path;
};

void written_add(struct heap *heap, struct written_files *written, struct written_file file);

/* Empty if gtamap has left nothing there. Looking does not make any file an input. */
struct written_files written_read(struct map *map, const struct source *source, const char *folder);

/* Whether the file at `path` is still as it was written. */
bool written_is_intact(struct map *map, const struct source *source, const char *path, const struct written_file *file);

/* An output_writer whose subject is a struct written_files. */
output_writer written_write;

#endif
