/* Zips among the inputs, which are read as folders; and RAR and 7z files, which are not. */
#ifndef IDE_ZIPS_H
#define IDE_ZIPS_H

#include "io/io.h"
#include "session/options.h"

/* If the input is a zip or lies in one, it then names a path for which io_source_of() gives the zip. False after an
 * error. */
bool open_zip_of(struct map *map, struct io *io, struct input *input);

/* "; unpack mod.rar first" if there is such a file among the paths, or nothing. */
const char *unpacking_hint(struct heap *heap, const text_list *paths);

#endif
