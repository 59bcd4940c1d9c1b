/* Finds what the inputs stand for, and loads it without parsing rows. */
#ifndef IDE_GATHER_H
#define IDE_GATHER_H

#include "map/map.h"

/* The state of gathering into one map. */
struct gatherer {
    struct ide_map *map;
    struct hash seen;          /* files by identity, so that one named twice counts once */
    struct gatherer *defaults; /* takes what a default.dat lists */
    struct gatherer *inputs;   /* for a context: the gatherer of the inputs, whose files replace its own */
    struct hash names;         /* of the files so far */
};

void gather_inputs(struct gatherer *gatherer, const input_list *inputs);

/* Loads a map file from disk. NULL if it is left out or has failed. */
struct file *gather_file(struct gatherer *gatherer, const char *disk_path, const char *path, enum kind kind);

/* Makes the bytes a map file. If `kind` is KIND_COUNT, the content tells. NULL if it is left out or has failed. */
struct file *gather_bytes(struct gatherer *gatherer, const char *shown, const char *path, enum kind kind,
                          struct span bytes);

/* Whether the text has lines that load IDE or IPL files. */
bool is_level_text(struct span bytes);

/* Loads what a level file lists, and what the game loads beside it. */
void gather_level(struct gatherer *gatherer, const char *path, struct span bytes);

/* An IPL inside an archive. */
struct packed_ipl {
    const char *name;
    const char *archive; /* on disk */
    const char *path;    /* in the output */
    uint64_t offset, size;
    bool is_cut_short;
};

typedef LIST(struct packed_ipl) packed_list;

/* Notes the assets of an .img or .dir file, and adds its IPLs to the list. `path` is the archive's in the output. */
void gather_archive(struct gatherer *gatherer, const char *disk_path, const char *path, packed_list *ipls);
struct file *gather_packed(struct gatherer *gatherer, const struct packed_ipl *ipl);
void gather_collision(struct gatherer *gatherer, const char *disk_path);

#endif
