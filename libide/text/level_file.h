/* The lines of a level file: gta.dat and its kin. */
#ifndef IDE_LEVEL_FILE_H
#define IDE_LEVEL_FILE_H

#include "map/map.h"

enum level_action { LOAD_MAP_FILE, LOAD_ARCHIVE, LOAD_COLLISION, LOAD_ASSET, LOAD_STOP };

struct level_keyword {
    const char *name;
    enum level_action action;
    enum kind kind;
};

struct level_command {
    const struct level_keyword *keyword;
    struct span word; /* the keyword as it is spelt */
    const char *argument;
    struct place place;
};

typedef LIST(struct level_command) command_list;

/* Whether the file's name is that of some game's level file. */
bool is_level_name(const char *path);

/* Whether the text has lines that load IDE or IPL files. */
bool is_level_text(struct span bytes);

/* Whether it is a mod's .txt, in which level lines may stand among prose. */
static inline bool is_readme(const char *path)
{
    return name_ends(path, ".txt");
}

/* The first command whose path starts with a device, as in common:/data, or NULL. */
const struct level_command *level_device_command(const command_list *commands);

/* Lines that load nothing are left out. */
command_list level_file_read(struct map *map, const char *path, struct span bytes);

/* How a load.txt starts, which tells it even if it has no line to load. */
#define LOAD_LIST_START "# Mod Loader reads these lines as they are."

#endif
