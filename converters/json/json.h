/* The JSON document. */
#ifndef IDE_JSON_H
#define IDE_JSON_H

#include "session/format.h"

extern const struct format JSON_FORMAT;

/* Reads the format, the game and the files, and leaves the records for the import to ask for. */
void json_open(struct import *import, const struct document *input);
void json_plan(struct session *session, struct plan *plan);

/* An output_writer whose subject is a struct changes. */
void json_write_changes(struct map *map, const void *subject, struct buffer *out);

#endif
