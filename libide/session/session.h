/* One job, from its inputs to its results. The public ide_map is one of these. */
#ifndef IDE_SESSION_H
#define IDE_SESSION_H

#include "io/output.h"
#include "session/options.h"
#include "session/summary.h"

#define UNNAMED_INPUT "stdin"

/* As the value of "output" or "report". */
#define SINK_PATH "-"

/* A file among the inputs. */
struct document {
    const struct format *format;
    const struct source *source;
    const char *name;  /* in its source, and in messages */
    const char *path;  /* that it would have in the output */
    struct span bytes; /* start is NULL if its format leaves it unread */
    bool in_folder;    /* found in a folder, not named by the user */
};

struct session {
    struct heap heap;    /* of the maps; what a call that only reads them takes from it is given back */
    struct heap lasting; /* of what even such a call may add to: options, diagnostics, the list of files read */
    struct log log;
    struct io io;
    const struct format *const *formats; /* ends with NULL */
    struct options options;
    input_list inputs;
    LIST(struct document) documents; /* those in other formats than the games' own */

    struct map *map;
    struct map *context; /* --with, and what default.dat lists; NULL if there is none */
    struct map *target;  /* --target, once a port has read it; with its default.dat's files among its own */
    ide_status failure;  /* of a read or a port, after which the map is incomplete */

    const struct input_keys *input_keys; /* from before the first edit or port; NULL until then */

    struct summary summary;
};

#endif
