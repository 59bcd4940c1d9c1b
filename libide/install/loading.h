/* Loads what has been planned, and reports what could not be found. */
#ifndef IDE_LOADING_H
#define IDE_LOADING_H

#include "install/install.h"

/* Loads the planned files that belong to this loader. */
void install_load(struct install *install, struct loader *loader);

/* Reports the files that neither the packages nor the context have. `context` may be NULL. */
void install_report_missing(struct install *install, const struct map *context);

#endif
