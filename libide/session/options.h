/* What a caller says before the work starts. api/options.c fills it in. */
#ifndef IDE_OPTIONS_H
#define IDE_OPTIONS_H

#include "dialects/stores.h"
#include "map/diagnostics.h"

#include <limits.h>

struct input {
    const char *name;  /* NULL for unnamed bytes */
    struct span bytes; /* start is NULL for a path */
};

typedef LIST(struct input) input_list;

struct shift {
    bool is_set;
    double by[3];
    bool is_auto; /* the port chooses `by` */
};

struct turn {
    bool is_set;
    double degrees, x, y;
};

struct area {
    bool is_set;
    double min[2], max[2];
};

/* As many as the game allows. */
#define SPLIT_AUTO UINT_MAX

struct options {
    enum game from;
    struct {
        enum game game;
        const struct format *format; /* or NULL */
    } to;
    const char *flag_set;
    input_list with, target;
    const char *base;
    const char *ids;
    const char *section;
    const char *report;
    const char *output; /* where the result will go, so that an earlier one there is not taken for part of an install */
    struct shift move;
    bool as_loaded; /* read a folder as the game does, not every file in it */
    bool no_source, euler, semicolons, strict, force, dry_run;
    bool allowed[CODE_COUNT];
    struct limits limits;
    text_list limit_files;

    /* A complete port */
    text_list reuse;
    text_list without;
    bool rename, no_rename, assets, no_assets, loose, keep_colours;
    unsigned split; /* the most placements in one text IPL; 0 for no limit, or SPLIT_AUTO */

    /* Edits and comparisons */
    text_list replace, only, drop;
    struct area area;
    struct turn rotate;
    bool merge, changed_only;
    double tolerance;
};

/* The parts that --without takes beside sections. */
#define WORLD_PARTS "paths water radar zone-names"

static inline bool goes_without(const struct options *options, const char *part)
{
    FOR_EACH (const char *, name, options->without)
        if (same_name(name, part))
            return true;
    return false;
}

static inline bool is_cut(const struct options *options)
{
    return options->area.is_set || options->only.count > 0;
}

#endif
