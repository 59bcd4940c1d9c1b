/* Tells a game's root, a modloader folder and a mod apart, and makes packages of them. */
#ifndef IDE_MODS_H
#define IDE_MODS_H

#include "install/install.h"

/*
 * Adds the packages of a game's root, a modloader folder or a mod. False if it is a plain folder, whose files are then
 * in `paths`.
 */
bool mods_add_folder(struct loader *loader, const struct source *source, const char *folder, text_list *paths);

/* Adds the mods in the game's modloader folder, if it has one. */
void mods_add_installed(struct package *game);

/* Makes a mod of a plain folder, if it has any file that a game would load. */
bool mods_add_plain(struct loader *loader, const struct source *source, const char *folder, text_list paths);

/* If `path` lies in a game's modloader folder, adds that game and its mods. */
void mods_add_game_above(struct loader *loader, const struct source *source, const char *path);

#endif
