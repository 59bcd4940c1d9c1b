/* The JSON document. */
#ifndef IDE_JSON_H
#define IDE_JSON_H

#include "exchange/importer.h"

/* output_writers whose subject is a struct export: the whole document, and one with only the game and the files. */
void json_write(struct ide_map *map, const void *subject, struct buffer *out);
void json_write_sources(struct ide_map *map, const void *subject, struct buffer *out);

struct json_document;

/* Reads the format, the game and the files. NULL after an error. */
struct json_document *json_open(struct importer *importer, const struct document *input);

bool json_has_records(const struct json_document *document);

/* Reads the records, once the sources are parsed. */
void json_read_records(struct importer *importer, const struct json_document *document);

#endif
