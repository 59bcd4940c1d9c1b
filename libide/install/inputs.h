/* From the inputs as they were named to files of known formats. */
#ifndef IDE_INPUTS_H
#define IDE_INPUTS_H

#include "load/loader.h"

/* `context` may be NULL. */
void load_inputs(struct loader *loader, const input_list *inputs, struct loader *context, const input_list *with);

extern const struct format LEVEL_FORMAT;

#endif
