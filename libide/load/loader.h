/* Finds what the inputs stand for, and loads it without parsing rows. */
#ifndef IDE_LOADER_H
#define IDE_LOADER_H

#include "load/format.h"

/* The state of loading into one map. */
struct loader {
    struct session *session;

    struct map *map;
    struct hash seen;        /* files by identity, so that one named twice counts once */
    struct hash names;       /* of the files so far */
    struct loader *defaults; /* takes what a default.dat lists */
    struct loader *inputs;   /* for a context: the loader of the inputs, whose files replace its own */
};

/* inputs.c */
void load_inputs(struct loader *loader, const input_list *inputs);

/* Reads a file unless it has been read already, and hands it to its format. */
void load_document(struct loader *loader, struct document document);

/* False if the file has been loaded under any name. */
bool load_is_new(struct loader *loader, const struct source *source, const char *name);

/* folder.c */
void load_folder(struct loader *loader, const struct source *source, const char *folder);

/* Warns if a killed run has left the folder half replaced. */
void warn_of_unfinished_write(struct map *map, const struct source *source, const char *folder);

/* map_files.c. Both give NULL if the file is left out or has failed. If `kind` is KIND_COUNT, the content tells. */
struct file *load_map_file(struct loader *loader, const struct source *source, const char *name, const char *path,
                           enum kind kind);
struct file *load_map_bytes(struct loader *loader, const char *shown, const char *path, enum kind kind,
                            struct span bytes);

/* asset_files.c: these only note where things lie. */
void load_loose_asset(struct map *map, const struct source *source, const char *name, enum asset_origin origin);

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
struct file *load_found_ipl(struct loader *loader, const struct found_ipl *ipl);

/* The games' own formats. */
extern const struct format TEXT_FORMAT, BINARY_FORMAT, LEVEL_FORMAT, ARCHIVE_FORMAT, ASSET_FORMAT;

#endif
