/* The differences between two maps, which diff finds and the formats write. */
#ifndef IDE_CHANGES_H
#define IDE_CHANGES_H

#include "records/export.h"

#define DIFF_FORMAT_NAME "gtamap-diff/1"

enum side { OLD, NEW, SIDE_COUNT };
enum change_kind { CHANGED, ADDED, REMOVED, CHANGE_KIND_COUNT };

struct change {
    enum change_kind kind;
    enum section_id section;
    const struct ide_record *records[SIDE_COUNT]; /* heads or unparsed rows; NULL on the side that lacks it */
    const char *const *fields;                    /* the names of those that differ */
    size_t field_count;
    bool is_placed; /* in the world, and then at these positions */
    double at[SIDE_COUNT][2];
};

struct changes {
    const struct export *sides[SIDE_COUNT];
    LIST(struct change) list; /* by section, in the order of the new map's rows, with the removed ones last */
    bool is_for_screen;       /* so a list for people may be cut short */
};

static inline const char *change_name(enum change_kind kind)
{
    return kind == CHANGED ? "changed" : kind == ADDED ? "added" : "removed";
}

#endif
