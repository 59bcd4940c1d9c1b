/*
 * A game and the mods on top of it. The inputs and the context are first sorted into packages; then each level line is
 * given its files, as Mod Loader would; only then is anything loaded, each file into the map of its package.
 */
#ifndef IDE_INSTALL_H
#define IDE_INSTALL_H

#include "dialects/mod_loader.h"
#include "load/originals.h"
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

/* level.c */

/* Adds the package of a level file. NULL, after an error, if its paths cannot be followed. */
struct package *level_add(struct loader *loader, const struct source *source, const char *name, struct span bytes);

/* Whether the file's name is that of some game's level file. */
bool is_level_name(const char *path);
struct level_line *package_add_line(struct package *package, const struct level_command *command, const char *list);

/* The line of a file that is loaded although no level file names it. */
struct level_line *unwritten_line(struct package *owner, const char *path);

/* The path below a level file's root that the line leads to, or NULL. */
const char *level_find(struct package *level, const struct level_line *line);

/* mods.c */

/*
 * Adds the packages of a game's root, a modloader folder or a mod. False if it is a plain folder, whose files are then
 * in `paths`.
 */
bool mods_add_folder(struct loader *loader, const struct source *source, const char *folder, text_list *paths);

/* Makes a mod of a plain folder, if it has any file that a game would load. */
bool mods_add_plain(struct loader *loader, const struct source *source, const char *folder, text_list paths);

/* If `path` lies in a game's modloader folder, adds that game and its mods. */
void mods_add_game_above(struct loader *loader, const struct source *source, const char *path);

/* Whether a mod's file is one that Mod Loader hands to the map or the streaming. */
bool is_mod_file(const char *path);

/* mod_lines.c: adds the lines of a package's .txt files and, for a mod, of its level files. */
void mod_read_lines(struct package *mod);

/* offers.c */

/* A mod's file. */
struct offer {
    struct package *mod;
    const char *path;
    bool has_own_line;  /* some line gives its very path, so it answers to no other */
    struct offer *next; /* of the same name, from the same mod or one that loses to it */
};

typedef LIST(struct offer *) offer_list;

/* Sorts them so that each wins over those before it. */
void mods_rank(package_list *mods);

/* Lists the files of the ranked mods. The lines must be joined. */
void offers_collect(struct install *install);

/* The mods' files that the line leads to, one for each mod, the winner first. */
offer_list offers_for(struct install *install, const struct level_line *line);
void report_conflict(const struct package *winner, const struct package *loser, const char *losing_file);

/* install_lines.c */
void install_join_lines(struct install *install);

/* install_plan.c */

/* Settles which files are loaded, and notes where the assets lie. */
void install_plan(struct install *install);

/* Reports a mod's file that no line names. True if it is read all the same, since the user must have meant it. */
bool loads_unlisted(const struct install *install, const struct package *mod, const char *path);

/* install_assets.c */
void install_note_assets(struct install *install);

/* install_load.c */

/* Loads the planned files that belong to this loader. */
void install_load(struct install *install, struct loader *loader);

/* Reports the files that neither the packages nor the context have. `context` may be NULL. */
void install_report_missing(struct install *install, const struct map *context);

static inline const char *package_path(const struct package *package, const char *path)
{
    return path_join(package->loader->map->heap, package->root, path);
}

#endif
