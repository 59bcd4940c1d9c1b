/* Finds the calls that make a map, in whatever code surrounds them. */
#ifndef IDE_CALLS_READER_H
#define IDE_CALLS_READER_H

#include "server/server_text.h"

/* Adds the text's items and models. */
void read_calls(struct server_text *text);

#endif
