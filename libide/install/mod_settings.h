/* modloader.ini: which mods and files Mod Loader ignores, and which mod wins. */
#ifndef IDE_MOD_SETTINGS_H
#define IDE_MOD_SETTINGS_H

#include "io/source.h"

/* Sections such as [Profiles.Default.Priority], by their last word. */
struct mod_settings {
    struct hash active; /* of the chosen profile, and those that it inherits from */
    struct hash others;
};

/* Reads the settings in a modloader folder, if it has any. */
struct mod_settings mod_settings_read(struct map *map, const struct source *source, const char *folder);

/* From 1 to 100, or 0 if the mod is ignored. */
int mod_priority(const struct mod_settings *settings, const char *mod);

/* `path` is relative to the mod. */
bool mod_file_is_ignored(const struct mod_settings *settings, const char *path);

#endif
