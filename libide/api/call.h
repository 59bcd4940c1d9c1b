/* What every public function does around its work. */
#ifndef IDE_CALL_H
#define IDE_CALL_H

#include "session/format.h"

struct ide_map {
    struct session session; /* first, so that a job can find its handle */
    struct map map;
    unsigned depth; /* of calls; over 1 inside a callback */
    size_t shown;   /* while a call only reads the map: the diagnostics from before it. Otherwise SIZE_MAX */
    bool out_of_memory;
};

enum call_kind {
    CALL_SETS,    /* leaves the maps alone, so a callback may make it */
    CALL_CHANGES, /* the map */
    CALL_READS    /* the map; all memory that it takes from the session's heap is given back */
};

/* NULL if memory ran out. */
ide_map *session_new(format_table formats);

typedef void call_job(struct session *session, const void *arguments);

/* Gives the status of the job's gravest error. */
ide_status session_call(ide_map *handle, enum call_kind kind, call_job *job, const void *arguments);

/* Gives IDE_BAD_USAGE, with the two texts as its message. */
ide_status session_refuse(ide_map *handle, const char *message, const char *word);

/* Runs a job that reads the inputs, which can happen only once. */
ide_status session_read(ide_map *handle, call_job *job);

/* False, after an error, unless the map has been read whole. */
bool session_is_read(struct session *session);

/* The same, for work on the map as a whole: it first takes out removed records. */
bool session_is_ready(struct session *session);

/* Copies the diagnostics from `first` on to lasting memory, less those that an earlier call has given already. */
void diagnostics_keep(struct session *session, size_t first);

/* The same for those so far of a call that reads the map, so that this cannot fail once its output is written. */
void session_keep_diagnostics(struct session *session);

#endif
