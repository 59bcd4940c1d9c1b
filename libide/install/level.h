/* A level file as a package: its root, its lines, and what the game loads beside them. */
#ifndef IDE_LEVEL_H
#define IDE_LEVEL_H

#include "install/install.h"

/* Adds the package of a level file. NULL, after an error, if its paths cannot be followed. */
struct package *level_add(struct loader *loader, const struct source *source, const char *name, struct span bytes);

struct level_line *package_add_line(struct package *package, const struct level_command *command, const char *list);

/* The line of a file that is loaded although no level file names it. */
struct level_line *unwritten_line(struct package *owner, const char *path);

/* The path below a level file's root that the line leads to, or NULL. */
const char *level_find(struct package *level, const struct level_line *line);

/* Whether a mod's file is one that Mod Loader hands to the map or the streaming. */
bool is_mod_file(const char *path);

#endif
