/* The neutral map: files of one game, each its untouched source lines plus records that point at them. */
#ifndef IDE_MAP_H
#define IDE_MAP_H

#include "dialects/stores.h"
#include "map/diagnostics.h"
#include "map/record.h"
#include "support/hash.h"
#include "support/unicode.h"

/* What gtamap refuses to read. */
enum { MAX_FILE_BYTES = 512 << 20, MAX_LINE_BYTES = 64 << 10, MAX_JSON_DEPTH = 64 };

#define UNNAMED_INPUT "stdin"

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

/* An input that is no map file: JSON or CSV for ide_import(). */
struct document {
    const char *name;
    struct span bytes;
    bool is_json;
    bool in_folder; /* found in a folder, not named by the user */
};

/* A file that the port adds to an output folder. */
struct attachment {
    const char *path;
    struct span content;
    const char *read_from; /* the input that it repeats, which it never replaces; or NULL */
};

struct input {
    const char *name;  /* NULL for unnamed bytes */
    struct span bytes; /* start is NULL for a path */
};

typedef LIST(struct input) input_list;

struct options {
    enum game from;
    input_list with, target;
    const char *base;
    const char *ids;
    const char *section;
    double move[3];
    bool has_move, no_source, euler, semicolons, strict, force, dry_run;
    bool allowed[CODE_COUNT];
    unsigned limits[STORE_COUNT]; /* 0 keeps the game's */
};

/* What a map shares with its context, its target and its copies. */
struct session {
    struct heap heap;
    struct options options;
    LIST(struct ide_diagnostic *) diagnostics;
    struct hash files_read; /* by identity, so that no output replaces one unasked */
    ide_status status;      /* of the running call */
    ide_status failure;     /* of a read or a port, after which the map is incomplete */
    bool out_of_memory;
    ide_sink *sink;
    void *sink_context;
    ide_progress *progress;
    void *progress_context;
};

struct ide_map {
    struct session *session;
    struct heap *heap;
    enum game game;
    const char *game_reason;
    bool quiet;
    bool edited; /* the files' sources no longer show the records */

    bool has_removals; /* some files' rows still hold records that have left them */

    input_list inputs;
    LIST(struct file *) files; /* in load order, a stream after its parent */
    LIST(struct document) documents;
    const char *level;                /* the level file, if an input was one */
    LIST(struct level_entry) entries; /* its lines, in order */
    struct assets *assets;

    struct ide_map *context; /* --with, and what default.dat lists; NULL if there is none */
    struct ide_map *target;  /* --target, once it is read; with its default.dat's files among its own */

    LIST(struct attachment) attachments;
    const char *summary;
};

#define FOR_EACH_RECORD(record, file, section)                                                                         \
    FOR_EACH (struct ide_record *, record, (file)->records[section])                                                   \
        if (record->layout)

/* Both loops visit records only, never unparsed rows. `break` does not leave them. */
#define FOR_EACH_IN_SECTION(record, map, section)                                                                      \
    FOR_EACH (struct file *, record##_file, (map)->files)                                                              \
        FOR_EACH_RECORD (record, record##_file, section)

/* Runs one call of the public API, and gives its status: that of its gravest error. */
ide_status map_call(struct ide_map *map, void (*job)(struct ide_map *map, const void *arguments),
                    const void *arguments);

/* False, after an error, unless the map has been read whole. */
bool map_is_read(struct ide_map *map);

/* The same, for work on the map as a whole: it first takes out removed records, and counts links again. */
bool map_is_ready(struct ide_map *map);

static inline bool map_failed(const struct ide_map *map)
{
    return map->session->status != IDE_OK;
}

/* An empty, quiet map that shares the session. */
struct ide_map *map_companion(struct ide_map *map, enum game game);

struct file *file_new(struct ide_map *map, const char *path, enum kind kind);
struct file *map_add_file(struct ide_map *map, const char *path, enum kind kind);
void map_attach_file(struct ide_map *map, struct file *file);
void map_keep_files(struct ide_map *map, bool (*is_kept)(const struct file *file));
size_t map_count(const struct ide_map *map, enum section_id section);

/* Reports progress. False, after an error, if the caller cancels. */
bool map_progress(struct ide_map *map, const char *file, size_t done, size_t total);

/* The section that `name` ("inst", "ipl.cars") stands for in this map, or NO_SECTION after an error. */
enum section_id map_section_named(struct ide_map *map, const char *name);

/* The kind that a file's name tells, or KIND_COUNT. */
enum kind kind_of_name(const char *path);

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
