/* The artconfig.txt of a port, which keeps the lines of the one in the output folder. */
#ifndef IDE_ART_CONFIG_H
#define IDE_ART_CONFIG_H

#include "server/cargo.h"

/* Adds it to the plan, and gives each model an id that is not in use there: a block of them, by its position. */
const int32_t *plan_art_config(struct session *session, struct plan *plan, const struct cargo *cargo);

#endif
