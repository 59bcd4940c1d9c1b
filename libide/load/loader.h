/* Finds what the inputs stand for, and loads it without parsing rows. */
#ifndef IDE_LOADER_H
#define IDE_LOADER_H

#include "session/format.h"

/* The state of loading into one map. */
struct loader {
    struct session *session;

    struct map *map;
    struct hash seen;        /* files by identity, so that one named twice counts once */
    struct hash names;       /* of the files so far */
    struct loader *defaults; /* takes what a default.dat lists */
    struct loader *inputs;   /* for a context: the loader of the inputs, whose files replace its own */
    struct install *install; /* shared by the two */
    bool unpacks;            /* the inputs are archives that are to be written as loose files */
    const char *mod;         /* whose file is being loaded, or NULL */
};

/* documents.c. Reads a file unless it has been read already, and hands it to its format. */
void load_document(struct loader *loader, struct document document);

/* The same for one whose bytes are there. */
void load_read_document(struct loader *loader, struct document document);

/* False if the file has been loaded under any name. */
bool load_is_new(struct loader *loader, const struct source *source, const char *name);

/* folder.c. `paths` are those of the files below the folder. */
void load_folder(struct loader *loader, const struct source *source, const char *folder, text_list paths);
bool folder_is_export(const struct loader *loader, const text_list *paths);
void warn_of_copies(struct map *map, const char *folder, const text_list *paths);

/* These take out the paths in the results of earlier ports, and those in modloader. The latter tells if there were any.
 */
void leave_out_results(struct map *map, const char *folder, text_list *paths);
bool leave_out_mods(text_list *paths);

/* Warns if a killed run has left the folder half replaced. */
void warn_of_unfinished_write(struct map *map, const struct source *source, const char *folder);

/* map_files.c. Both give NULL if the file is left out or has failed. If `kind` is KIND_COUNT, the content tells. */
struct file *load_map_file(struct loader *loader, const struct source *source, const char *name, const char *path,
                           enum kind kind);
struct file *load_map_bytes(struct loader *loader, const char *shown, const char *path, enum kind kind,
                            struct span bytes);

/* asset_files.c: these only note where things lie. NULL if the name is no model's, TXD's or collision file's. */
struct asset *load_loose_asset(struct map *map, const struct source *source, const char *name,
                               enum asset_origin origin);

/* Those among the files below a root. */
void load_loose_assets(struct map *map, const struct source *source, const char *root, const text_list *paths);

/* An IPL in an archive or a folder. */
struct found_ipl {
    struct asset where;
    const char *path; /* in the output */
};

typedef LIST(struct found_ipl) ipl_list;

/* Notes the assets of an .img or .dir file, and adds its IPLs to the list. `path` is the archive's in the output. */
void load_archive(struct map *map, const struct source *source, const char *name, const char *path, ipl_list *ipls);
struct file *load_found_file(struct loader *loader, const struct found_ipl *ipl, enum kind kind);

/* For the rows of the games' own formats. */
format_loader load_text_or_binary, load_wpl, load_archive_file, load_asset_file;
format_test recognises_text, recognises_binary, recognises_wpl;

#endif
