/* The neutral map: files of one game, each its untouched source lines plus records that point at them. */
#ifndef IDE_MAP_H
#define IDE_MAP_H

#include "map/assets.h"
#include "map/diagnostics.h"
#include "map/record.h"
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
    text_list remarks;                  /* comments to add at the end */
};

/* A line of a level file that loads something. */
struct level_entry {
    const char *keyword; /* in capitals: IDE, IPL, MAPZONE, IMG, COLFILE, ... */
    const char *argument;
    struct place place;
    struct file *file; /* NULL unless it is a map file that exists */
};

struct map {
    struct heap *heap;
    struct log *log;
    enum game game;
    const char *game_reason;
    bool quiet;        /* only its errors are reported */
    bool edited;       /* the files' sources no longer show the records */
    bool has_removals; /* some files' lists still hold records that have left them */

    LIST(struct file *) files;        /* in load order, a stream after its parent */
    const char *level;                /* the level file, if an input was one */
    LIST(struct level_entry) entries; /* its lines, in order */
    struct assets assets;
    size_t archive_count; /* distinct ones: those that its lines name, there or not, and the built-in ones that are
                             there */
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

/* An empty, quiet map with the same heap and log. */
struct map *map_new_quiet(const struct map *map, enum game game);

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

#endif
