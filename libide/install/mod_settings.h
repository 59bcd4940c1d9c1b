/* modloader.ini: which mods and files Mod Loader ignores, and which mod wins. */
#ifndef IDE_MOD_SETTINGS_H
#define IDE_MOD_SETTINGS_H

#include "io/source.h"

/* A line of a section such as [Profiles.Default.Priority]. */
struct mod_setting {
    const char *profile, *section, *key;
    const char *value; /* empty in a list */
    bool is_active;    /* its profile is the chosen one, or one that this inherits from */
};

typedef LIST(struct mod_setting *) mod_settings;

/* Reads the settings in a modloader folder, if it has any. Those of the chosen profile come first. */
mod_settings mod_settings_read(struct map *map, const struct source *source, const char *folder);

/* From 1 to 100, or 0 if the mod is ignored. */
int mod_priority(const mod_settings *settings, const char *mod);

/* `path` is relative to the mod. */
bool mod_file_is_ignored(const mod_settings *settings, const char *path);

#endif
