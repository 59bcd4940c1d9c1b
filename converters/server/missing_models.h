/* The placements of models that a server lacks, in an output that brings none. */
#ifndef IDE_MISSING_MODELS_H
#define IDE_MISSING_MODELS_H

#include "server/gather.h"

/* Each placement of a model that the map defines, and the first of any other. */
void report_missing_models(struct session *session, const struct server_facts *server,
                           const struct gathering *gathering);

#endif
