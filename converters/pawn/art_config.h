/* The artconfig.txt of a port, which keeps the lines of the one in the output folder. */
#ifndef IDE_ART_CONFIG_H
#define IDE_ART_CONFIG_H

#include "server/cargo.h"

struct art_config {
    const int32_t *ids;    /* of the port's models, by their positions */
    bool has_other_models; /* so the output folder is a server's */
};

/* Adds it to the plan, and gives each model an id that is not in use there. */
struct art_config plan_art_config(struct session *session, struct plan *plan, const struct cargo *cargo);

#endif
