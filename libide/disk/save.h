/* Writing the game's own files. */
#ifndef IDE_SAVE_H
#define IDE_SAVE_H

#include "map/models.h"

/* As ide_write(), for a map that is ready. */
void save_game_files(struct ide_map *map, const char *format, const char *path);

/* Makes a binary IPL a text one, with the model names that the map and its context know. */
void file_make_text(struct ide_map *map, struct file *file, const struct models *models);

/* The map as it would be read back from its own output, so that sources show the records again. */
struct ide_map *map_as_written(struct ide_map *map);

#endif
