/* Which files the result has, and what they are called. */
#ifndef IDE_FILES_H
#define IDE_FILES_H

#include "map/models.h"
#include "port/route.h"

/* Makes every file text, and joins each stream to its parent. */
void fold_streams(struct map *map, const struct models *models);

/* For a whole mod within one game, in which nothing else would load them. */
void list_lone_streams(struct map *map, const struct models *models);

/* Gives each file the form that the map's new game reads. */
void choose_media(struct map *map);

/* An empty file beside the first of its kind, named after the source game and `purpose`. */
struct file *add_result_file(struct map *map, enum game from, enum kind kind, const char *purpose);

/* Gives each a name that suits the game and replaces nothing of the target, which may be NULL. */
void name_files(struct map *map, struct route route, const struct map *target);

/* For a mod, which replaces nothing. A file stays for its streams, or for rows that have become comments. */
void remove_empty_files(struct map *map);

#endif
