/* Finds, reads and adds a map's world files. Where a function takes `map`, one that is NULL has none. */
#ifndef IDE_WORLD_WORLD_FILES_H
#define IDE_WORLD_WORLD_FILES_H

#include "io/source.h"
#include "world/damage.h"

/* What gtamap refuses to read. The largest stock file has under 1 MB. */
enum { MAX_WORLD_FILE_BYTES = 32 << 20 };

/* A file of the kind that its name tells, which is WORLD_KIND_COUNT for any other. */
struct world_file world_file_named(const char *path);

/* Whether a mod's file at this path takes the place of the game's water, or of a nodes file. */
bool replaces_world_file(struct heap *heap, const char *path);

/* Where a game has its water file. */
const char *world_path_of(struct heap *heap, enum world_kind kind);

/* How files are found below a folder. */
enum world_layout {
    AS_IN_GAME, /* each at its own path */
    AS_IN_MOD,  /* by name, but nodes files only in a folder that is named like an archive */
    ANYWHERE
};

struct world_folder {
    const struct source *source;
    const char *root;
    const char *prefix; /* of the paths in the output */
    const char *mod;    /* or NULL */
    enum world_layout layout;
};

/* These only note where things lie. `archive` is the path of the entry's archive in the output. */
void world_files_find(struct map *map, const struct world_folder *folder, const text_list *paths);
void world_entry_note(struct map *map, const struct asset *entry, const char *archive);

/* Adds a file whose bytes last as long as the map. */
struct world_file *world_file_add(struct map *map, const char *path, enum world_kind kind, enum world_rank rank,
                                  struct span bytes);

/* Gives the map a new list, without the files of that kind. */
void world_files_drop(struct map *map, enum world_kind kind);

/* The one that the game takes, or NULL. `square` is 0 for all but nodes files. */
const struct world_file *world_file_of(const struct map *map, enum world_kind kind, size_t square);
const struct world_file *water_file_of(const struct map *map);
bool has_world_file(const struct map *map, enum world_kind kind);

/* A file that cannot be had gives no bytes, and why in `damage`. */
struct span world_file_bytes(const struct map *map, const struct world_file *file, struct damage *damage);

#endif
