/* What JSON and CSV write for a record beyond its columns. */
#ifndef IDE_EXPORT_H
#define IDE_EXPORT_H

#include "map/map.h"

#define FORMAT_NAME "gtamap/1"

struct export
{
    struct ide_map *map;     /* as written, so that sources show the records */
    enum section_id section; /* the only one wanted, or NO_SECTION */
    const char **tags;       /* by file: its stem, made unique */
    bool has_source;
    bool has_angles;
};

/* Reports what the export cannot hold. False after an error. */
bool export_prepare(struct ide_map *map, struct export *export);

static inline bool export_wants(const struct export *export, enum section_id section)
{
    return export->section == NO_SECTION || export->section == section;
}

/* Adds model@file:index. `add_text` writes the parts that may need escaping. */
void key_add(const struct export *export, const struct ide_record *record, struct buffer *out,
             void (*add_text)(struct buffer *, struct span));

/* The LOD as a record of the export, or NULL if the lod column stays a number. */
const struct ide_record *exported_lod(const struct ide_record *record);

void record_angles(const struct ide_record *record, double angles[3]);

#endif
