/* Writing an IMG archive: its directory, and the padding after each file. */
#ifndef IDE_IMG_WRITE_H
#define IDE_IMG_WRITE_H

#include "assets/bytes.h"
#include "dialects/games.h"

struct img_file {
    const char *name; /* with its extension */
    uint64_t size;
};

/* The archive is `header`, and then each file with its padding, in the order of the list. */
struct img_layout {
    struct span header;    /* whole sectors; empty in version 1 */
    struct span directory; /* the content of the .dir file; empty in version 2 */
    bool has_dir_file;
    uint64_t size; /* of the archive */
};

/* Why the game's archives cannot hold the file, or NULL. */
const char *img_file_fault(const struct img_file *file, enum game game);

/* Returns the first fault, after the name of its file, or NULL. */
const char *img_lay_out(struct heap *heap, const struct img_file *files, size_t count, enum game game,
                        struct img_layout *layout);

/* Fills the last sector of a file of that size. */
void img_pad(struct buffer *out, uint64_t size);

#endif
