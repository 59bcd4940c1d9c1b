/* JSON strings, for the emitters. */
#ifndef IDE_JSON_TEXT_H
#define IDE_JSON_TEXT_H

#include "support/buffer.h"
#include "support/names.h"

/* Without the quotes. A byte that is not UTF-8 is taken as latin-1. */
void json_add_escaped(struct buffer *out, struct span text);

/* With the quotes. */
void json_add_string(struct buffer *out, const char *text);

#endif
