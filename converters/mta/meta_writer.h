/* A resource's meta.xml, which keeps whatever the one in the output folder has. */
#ifndef IDE_META_WRITER_H
#define IDE_META_WRITER_H

#include "session/format.h"

struct meta_entry {
    const char *tag;
    const char *src;           /* or NULL: the resource has one entry with this tag */
    const char *rest;          /* the other attributes as XML, each after a space */
    const char *oldest_client; /* that an entry which is there already must ask for too, or NULL */
};

typedef LIST(struct meta_entry) meta_entry_list;

/* The entry that names a resource, and says that it is a map. */
struct meta_entry meta_info(struct heap *heap, const char *name);

static inline struct meta_entry meta_map(const char *path)
{
    return (struct meta_entry){"map", path, " dimension=\"0\""};
}

/* Adds meta.xml to the plan of a folder. In that of a port, the entries for the files of an earlier one go. */
void plan_meta(struct session *session, struct plan *plan, const meta_entry_list *entries);

/* Adds a copy of a meta.xml among the inputs; or, if there is one at `path` already, the files that it lists. */
void plan_meta_copy(struct session *session, struct plan *plan, const char *path, const struct source *source,
                    const char *name);

#endif
