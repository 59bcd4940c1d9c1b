/* One entry of the table of formats. Detection, --to, the help and ide_list("formats") all follow that table. */
#ifndef IDE_FORMAT_H
#define IDE_FORMAT_H

#include "map/foreign.h"
#include "session/session.h"

struct loader;
struct import;

/* How strongly a format claims a file, from the weakest. */
enum bid {
    BID_NONE,
    BID_GUESS,     /* it could be anything */
    BID_KEYWORD,   /* some line of it fits */
    BID_STRUCTURE, /* it starts as the format does, or has lines that no other has */
    BID_NAME,
    BID_SIGNATURE
};

/* The files that a result consists of. */
struct plan {
    struct map *map;           /* to write: the session's, or the part of it that has changed */
    const char *path;          /* that the caller gave; NULL for the sink */
    bool is_folder;            /* by itself; several files make it one too */
    const struct format *form; /* that was asked of the game's own files; NULL if each keeps its own */
    output_list items;
    enum holding holding;           /* of what the map's foreign files say */
    bool holds_assets;              /* the map's converted ones */
    bool is_whole;                  /* its files are of no use apart, so they need a folder */
    bool replaces_port;             /* whatever an earlier port has left in the folder */
    bool is_guarded;                /* its folder may be somebody's server, whatever it holds */
    const struct session *compared; /* of a diff: the old side, whose inputs are safe too */
    size_t omitted[SECTION_COUNT];  /* of the map's rows, those that a server's port has no place for */
    struct hash server_models;      /* by id, those that such a port holds */
    fact_list facts;                /* for the summary; a format that judges a port adds the verdict */
};

static inline bool plan_fills_folder(const struct plan *plan)
{
    return plan->path && (plan->is_folder || plan->is_whole || plan->items.count > 1);
}

typedef bool format_test(struct heap *heap, const struct document *document);
typedef void format_loader(struct loader *loader, const struct document *document);

struct format {
    const char *name;
    const char *extensions; /* a file with one of these gets BID_NAME */
    const char *doc;

    enum bid bid; /* for a file that `recognises` accepts */
    format_test *recognises;
    bool stays_unread; /* known by its name alone, since it may be huge */

    /* Picks its files from a folder, if the folder is one of its exports. `paths` are relative to that. */
    text_list (*claim_folder)(struct heap *heap, const text_list *paths, bool has_map_files);

    /* A game's own format is loaded. Any other is opened once all are loaded, and adds a reader to the import. */
    format_loader *load;
    void (*open)(struct import *import, const struct document *document);

    /* In place of those two: a document that holds only changes, which it makes to the map of the option "base". */
    void (*amend)(struct session *session, const struct document *document);

    /* Adds the files to write. NULL if it is only read. */
    void (*plan)(struct session *session, struct plan *plan);
    output_writer *write_changes;      /* of a diff, or NULL */
    const struct server_facts *server; /* that a port in this format is for, or NULL */
    bool shows_world;                  /* as the game does, so a folder is read as the game reads it */
    bool has_records;                  /* the options "euler" and "no-source" apply */
};

static inline bool format_is_read(const struct format *format)
{
    return format->load || format->open || format->amend;
}

/* Ends with NULL. */
typedef const struct format *const *format_table;

/* The format with the highest bid, the first among equals. NULL if none bids. */
const struct format *format_of(struct heap *heap, format_table formats, const struct document *document);

/* The first that has the name's extension, or NULL. */
const struct format *format_of_name(format_table formats, const char *name);

/* The format of that name that can be written; NULL after an error. `is_own` takes only the games' own. */
const struct format *format_to_write(struct session *session, const char *name, bool is_own);

/* Adds a file whose bytes are there already. */
void plan_bytes(struct plan *plan, const char *path, struct buffer *bytes);

/* Adds the one file of a format that makes no more. In a folder it is named after the map. */
void plan_one_file(struct session *session, struct plan *plan, const char *extension, output_writer *write,
                   const void *subject);

#endif
