/* The neutral map: files of one game, each its untouched source lines plus records that point at them. */
#ifndef IDE_MAP_H
#define IDE_MAP_H

#include "dialects/stores.h"
#include "map/assets.h"
#include "map/diagnostics.h"
#include "map/record.h"
#include "map/world_files.h"
#include "support/hash.h"
#include "support/paths.h"
#include "support/unicode.h"

/* What gtamap refuses to read. */
enum { MAX_FILE_BYTES = 512 << 20, MAX_LINE_BYTES = 64 << 10 };

enum line_role {
    LINE_BLANK, /* or a comment */
    LINE_KEYWORD,
    LINE_END,
    LINE_ROW,
    LINE_STRAY,   /* text outside any section */
    LINE_VERSION, /* OPL's header */
    LINE_TERMINATOR,
    LINE_UNREAD, /* text after object.dat's terminator */
    LINE_DROPPED /* to be written as a comment */
};

struct line {
    uint32_t start;
    uint8_t role;    /* enum line_role */
    uint8_t section; /* enum section_id: the one that it opens, closes or lies in */
};

typedef LIST(struct ide_record *) record_list;

struct file {
    const char *path;  /* in the output, with forward slashes */
    const char *shown; /* in diagnostics */
    enum kind kind;
    enum medium medium;
    enum encoding encoding;
    size_t position; /* among the map's files */

    struct span source;      /* start is NULL without one. UTF-16 is held as UTF-8; a binary IPL as its bytes */
    LIST(struct line) lines; /* of a text source */
    uint32_t padding;        /* of a binary IPL: its size is a multiple of this */

    record_list records[SECTION_COUNT]; /* in row order, unparsed rows included; a group is a run of records */
    struct file *parent;                /* of a _stream file, if the map has it */
    struct place listed_at;             /* the line of a level file that loads it, if one does */
    bool tidy;                          /* write nothing that the game would misread */
    bool is_merged;                     /* it takes the place of a file of the target's, whose rows it holds too */
    bool is_unloaded;                   /* the target has no room for its rows, so its level line is a comment */
    text_list remarks;                  /* comments to add at the end */

    const char *mod;   /* the name of the mod that it is part of, or NULL */
    size_t load_order; /* in the whole install, from 1; 0 if it is no part of one */
    bool is_stock;     /* the game's own, in an install with mods */
    bool is_dropped;   /* the game's own, but a mod's level file no longer lists it */
};

/* A line of a level file that loads something. */
struct level_entry {
    const char *keyword; /* in capitals: IDE, IPL, MAPZONE, IMG, COLFILE, ... */
    const char *argument;
    struct place place;
    struct file *file; /* NULL unless it is a map file that exists */
};

/* A file of the game's, and what is loaded in its place. */
struct replaced_file {
    struct file *original;         /* in no map; NULL where mods only replace each other */
    LIST(struct file *) stand_ins; /* several are merged; the first wins */
    const char *dropped_by;        /* if there is none: the level file that no longer lists it */
};

/* What loading has found, but only a check reports. */
struct finding {
    enum code_id code;
    struct place place;
    const char *message;
};

typedef LIST(struct finding) finding_list;

/* What a map is to its session. Of all but the input, only errors are reported. */
enum map_role {
    MAP_INPUT,
    MAP_CONTEXT, /* --with, and what a default.dat lists */
    MAP_TARGET,
    MAP_COPY, /* of rows whose findings have been reported already */
    MAP_ROLE_COUNT
};

/* The option that names a map's files, or NULL. */
extern const char *const ROLE_OPTIONS[MAP_ROLE_COUNT];

struct copied_row {
    const struct ide_record *original, *copy;
};

struct map {
    struct heap *heap;
    struct log *log;
    enum game game;
    const char *game_reason;
    enum map_role role;
    bool edited;       /* the files' sources no longer show the records */
    bool has_removals; /* some files' lists still hold records that have left them */

    LIST(struct file *) files;        /* in load order, a stream after its parent */
    const char *level;                /* the level file, if an input was one */
    LIST(struct level_entry) entries; /* its lines, in order */
    struct assets assets;
    world_file_list world_files;
    LIST(struct foreign_file *) foreign_files; /* that some of the rows were read from */
    LIST(struct copied_row) copied_rows;       /* which share what those files say of their originals */
    struct lineage *lineage;                   /* NULL unless a port or an edit has made a new map of it */
    size_t rows_left_out[SECTION_COUNT];       /* by ports */

    /* As part of an install */
    text_list adjuster_files;
    struct limits limits; /* what those raise */
    LIST(struct replaced_file *) replacements;
    struct map *baseline; /* the game's own files in place of the map's, under their names; NULL if it replaces none */
    finding_list findings;
    size_t known_findings; /* left out so far, because the game has them by itself */
};

#define FOR_EACH_RECORD(record, file, section)                                                                         \
    FOR_EACH (struct ide_record *, record, (file)->records[section])                                                   \
        if (record->layout)

/* Both loops visit records only, never unparsed rows. `break` does not leave them. */
#define FOR_EACH_IN_SECTION(record, map, section)                                                                      \
    FOR_EACH (struct file *, record##_file, (map)->files)                                                              \
        FOR_EACH_RECORD (record, record##_file, section)

/* Takes out removed records, and counts the links again. False, after an error, if one has lost its LOD. */
bool map_sweep(struct map *map);

static inline bool map_failed(const struct map *map)
{
    return map->log->status != IDE_OK;
}

static inline bool is_input(const struct map *map)
{
    return map->role == MAP_INPUT;
}

static inline bool has_only_assets(const struct map *map)
{
    return map->files.count == 0 && map->assets.all.count > 0;
}

/* An empty map with the same heap and log. */
struct map *map_new(const struct map *map, enum game game, enum map_role role);

/* An empty map whose diagnostics go to a log of its own, which nobody is shown. */
struct map *map_new_scratch(const struct map *map);

struct replaced_file *replacement_add(struct map *map);

/* Keeps a finding of the input for the check that may follow. */
void report_in_check(struct map *map, enum code_id code, struct place place, const char *message);

/* " and 3 more", or nothing for 0. */
const char *and_more(struct heap *heap, size_t count);

static inline bool map_holds(const struct map *map, const struct file *file)
{
    return file->position < map->files.count && map->files.items[file->position] == file;
}

struct file *file_new(struct map *map, const char *path, enum kind kind);
struct file *map_add_file(struct map *map, const char *path, enum kind kind);
void map_attach_file(struct map *map, struct file *file);
void map_keep_files(struct map *map, bool (*is_kept)(const struct file *file));
size_t map_count(const struct map *map, enum section_id section);

/* `map` may be NULL. */
bool map_has_kind(const struct map *map, enum kind kind);

/* The section that `name` ("inst", "ipl.cars") stands for in this map, or NO_SECTION after an error. */
enum section_id map_section_named(struct map *map, const char *name);

/* The kind that a file's name tells, or KIND_COUNT. */
enum kind kind_of_name(const char *path);

/* The same for a file that the user names, which may also be a copy such as object_old.dat. */
enum kind kind_of_any_name(const char *path);

/* A source line, counted from 1, with and without its line end. */
struct span file_line(const struct file *file, uint32_t line);
struct span file_line_text(const struct file *file, uint32_t line);

static inline struct line *file_line_info(const struct file *file, uint32_t line)
{
    return &file->lines.items[line - 1];
}

/* Whether the file has any row, parsed or not. */
bool file_has_records(const struct file *file);
bool file_has_map_zones(const struct file *file);

#endif
