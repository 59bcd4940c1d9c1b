/* The parts of a workbook that is being read, and the limit on what they unpack to. */
#ifndef IDE_PARTS_H
#define IDE_PARTS_H

#include "io/zip.h"
#include "xml/xml.h"

enum { MAX_WORKBOOK_BYTES = 1 << 30 };

struct parts {
    struct map *map;
    const char *name; /* of the workbook, in messages */
    struct memory_file bytes;
    struct zip zip;
    struct hash by_name; /* in any letter case */
    uint64_t allowance;  /* of bytes that may still be unpacked */
};

/* These give false after an error. */
bool parts_open(struct parts *parts, struct map *map, const char *name, struct span bytes);
bool parts_read(struct parts *parts, const char *part, struct xml_handlers handlers, void *context);

/* Counts bytes against the limit on what is unpacked. */
bool parts_spend(struct parts *parts, uint64_t bytes);

#endif
