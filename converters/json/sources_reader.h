/* The `files` array of a document: each file's path and form, and its source. */
#ifndef IDE_SOURCES_READER_H
#define IDE_SOURCES_READER_H

#include "records/cursor.h"
#include "records/importer.h"

void sources_read(struct importer *importer, struct cursor files);

#endif
