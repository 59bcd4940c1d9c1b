/*
 * A file of another program, such as an MTA map or a Pawn script, says more than the records that it gave. It stays
 * with the map: edits reach all that has a place in it, and an output that cannot hold the rest reports it.
 */
#ifndef IDE_FOREIGN_H
#define IDE_FOREIGN_H

#include "map/map.h"

enum spot_kind {
    SPOT_MENTIONED, /* code goes there, so no cut removes it */
    SPOT_THING,
    SPOT_OBJECT /* it places a model, as a placement does */
};

/* A place in the world that the file names. */
struct spot {
    double position[3];
    double heading;            /* in degrees */
    struct ide_record *record; /* that it became, and whose fate it shares; or NULL */
    enum spot_kind kind;
    bool is_cut;
};

/* How much an output holds. Each includes those before it. */
enum holding {
    HOLDS_ROWS,
    HOLDS_ITEMS, /* what every server has, such as removals and dimensions */
    HOLDS_TEXT   /* the foreign files themselves */
};

struct leftover {
    enum code_id code;
    enum holding needs;
    uint32_t line;
    uint32_t spot; /* that it goes with, counted from 1; or 0 */
    const char *message;
    const char *why_unread; /* if set, the message only names something whose place is not known */
};

struct foreign_file {
    const char *name; /* in messages */
    LIST(struct spot) spots;
    LIST(struct leftover) leftovers;
    bool is_edited; /* by a move, a turn or a cut */
    void *content;  /* its reader's */
};

static inline bool spot_is_gone(const struct spot *spot)
{
    return spot->is_cut || (spot->record && !spot->record->home);
}

/* Reports what an output loses of the map's foreign files, and what it keeps without having understood it. */
void report_foreign_rest(struct map *map, enum holding holding);

#endif
