/* The models that a port takes to a server, under names that its files and lists can hold. */
#ifndef IDE_CARGO_H
#define IDE_CARGO_H

#include "server/gather.h"

struct cargo_txd {
    const char *name;
    const struct asset *file;
};

struct cargo_model {
    const char *name;
    const struct ide_record *definition;
    const struct asset *mesh, *collision;
    const struct cargo_txd *txd;
    size_t position; /* among the models */
};

struct cargo_file {
    const char *name; /* with its extension */
    const struct asset *asset;
    const struct cargo_model *model; /* one that needs it */
};

struct cargo {
    LIST(struct cargo_file) files; /* in the order in which they are quickest to make */
    LIST(struct cargo_model *) models;
    size_t txd_count;
    struct hash by_id; /* of its definition */
};

/* False, after an error, if the options or the games rule such a port out. */
bool suits_server_port(struct session *session, const struct server_facts *server, enum game to);

/* Whether the map has been ported for this server, so that its models are to be written too. */
bool is_ported_for(const struct map *map, const struct server_facts *server);

/* The gathering of such a port, whose plan is then a whole one. NULL after an error. */
struct gathering *start_server_port(struct session *session, struct plan *plan, const struct server_facts *server);

/* Without the models that only LODs place, if the server has none. */
struct cargo load_cargo(struct session *session, const struct server_facts *server, const struct gathering *gathering);

/* NULL for one of the game's own. */
static inline const struct cargo_model *cargo_model_of(const struct cargo *cargo, const struct item *item)
{
    return hash_get_number(&cargo->by_id, item->model);
}

static inline double distance_of(const struct cargo_model *model)
{
    return record_number(model->definition, F_DRAW_DISTANCE);
}

/* False if it shows all day. Any hour outside the day becomes the one that means the same. */
bool hours_of(const struct cargo_model *model, int hours[2]);

#endif
