/* The game's own versions of the files that mods and inputs replace. */
#ifndef IDE_ORIGINALS_H
#define IDE_ORIGINALS_H

#include "map/map.h"

/* Whether Mod Loader merges several mods' files of one name, where otherwise one wins. */
static inline bool kind_is_merged(enum kind kind)
{
    return kind == KIND_IDE || kind == KIND_OBJECT_DAT;
}

/* originals.c: once the map is parsed, merges what is to be merged and makes its baseline. */
void originals_settle(struct map *map);

/* merge.c: leaves each row in only one of the stand-ins. Gives one that lacks rows of the original, or NULL. */
const struct file *merge_stand_ins(struct map *map, const struct replaced_file *replacement);

#endif
