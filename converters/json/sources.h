/* The `files` array: each file's path and form, and its source. */
#ifndef IDE_SOURCES_H
#define IDE_SOURCES_H

#include "exchange/export.h"
#include "exchange/importer.h"
#include "json/cursor.h"

/* A binary IPL's source is its bytes in hexadecimal, less the zeros that `padding` stands for. */
#define HEX_ENCODING "hex"

/* `beside_records` lists the rows of sections that were left out as unparsed, so that they do not count as deleted. */
void sources_write(const struct export *export, bool beside_records, struct buffer *out);

void sources_read(struct importer *importer, struct cursor files);

#endif
