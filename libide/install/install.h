/*
 * A game and the mods on top of it. The inputs and the context are first sorted into packages; then each level line is
 * given its files, as Mod Loader would; only then is anything loaded, each file into the map of its package.
 */
#ifndef IDE_INSTALL_H
#define IDE_INSTALL_H

#include "dialects/mod_loader.h"
#include "install/originals.h"
#include "load/streams.h"
#include "text/level_file.h"

/* A line of a level file or of a mod's .txt, or a file that is loaded without one. */
struct level_line {
    enum level_action action;
    enum kind kind;
    const char *path;             /* as path_plain() gives it */
    struct level_command command; /* all zeros if there is no such line */
    const char *list;             /* the name of the level file that has it; NULL for a .txt */
    struct package *owner;
    bool is_repeat;     /* an earlier line has the same path */
    bool is_overridden; /* another level file's default.dat has its own file for it */
    bool is_missing;    /* no package has its file */
    const struct level_line
        *dropped_by;   /* a line of the level file that takes the place of the game's, and lacks this one */
    struct file *file; /* once it is loaded */
};

typedef LIST(struct level_line *) line_list;

/* A level file with what lies below its root, or a mod. */
struct package {
    struct loader *loader;
    const struct source *source;
    const char *root;
    const char *level; /* its level file, or else its first .txt with level lines; may be NULL */
    text_list paths;   /* of all its files, below the root */
    line_list lines;
    finding_list skipped; /* the lines that Mod Loader does not take */
    struct hash taken;    /* the paths that some line loads */
    ipl_list packed;
    struct stream_index streams;

    /* A level file */
    struct hash listings;
    struct hash by_name; /* its paths, if it is a mod's, whose lines Mod Loader follows by name */
    bool is_whole_game;  /* it was named by its folder, so that every file below counts */
    bool has_archives;   /* those that are built in */

    /* A mod, whose files take the place of others by name */
    const char *mod;    /* its name; NULL for a level file */
    const char *prefix; /* of its files' paths in the output */
    int priority;
    bool is_installed; /* in a modloader folder */
};

typedef LIST(struct package *) package_list;

/* A file that is to be loaded. */
struct planned_file {
    struct package *package;
    struct found_ipl found;
    enum kind kind;
    struct level_line *line;
    struct replaced_file *replacement; /* that it is the original of, or one of the stand-ins; may be NULL */
    bool is_original;
    bool is_stream;
};

struct install {
    struct heap *heap;
    struct map *map; /* the uppermost, which keeps what concerns the whole install */
    package_list levels;
    package_list mods;    /* once planned, each wins over those before it */
    struct package *game; /* the level file beneath all others, or NULL */
    struct hash folders;  /* the mods, by their folders' identity */
    struct hash offers;   /* the mods' files, by name */
    struct hash parents;  /* the stems of the IPLs that are loaded */
    line_list lines;      /* the game's, and then the others' */
    LIST(struct planned_file *) plan;
};

static inline const char *package_path(const struct package *package, const char *path)
{
    return path_join(package->loader->map->heap, package->root, path);
}

#endif
