/* What JSON and CSV write for a record beyond its columns. */
#ifndef IDE_RECORDS_EXPORT_H
#define IDE_RECORDS_EXPORT_H

#include "map/map.h"
#include "map/rotation.h"
#include "session/session.h"

#define FORMAT_NAME "gtamap/1"

/* Beside the tables of an export, this holds the game and the files. */
#define SOURCE_FILE "source.json"
#define STALE_TABLES_KEY "stale_tables"

/* A binary IPL's source is its bytes in hexadecimal, less the zeros that `padding` stands for. */
#define HEX_ENCODING "hex"

/* The kind of an entry in `files` that is a water file. */
#define WATER_KIND "water"

struct export
{
    struct map *map;         /* as written, so that sources show the records */
    enum section_id section; /* the only one wanted, or NO_SECTION */
    const char **tags;       /* by file: its stem, made unique */
    bool has_source;
    bool has_angles;
    bool has_semicolons;
    text_list stale_tables; /* in the output folder, from an earlier export */
    world_file_list world_files;
};

/* Reports what the export cannot hold. NULL after an error. */
struct export *export_prepare(struct session *session, struct map *map);

/* The same map and keys for a comparison, which needs no file to come back. */
struct export *export_values(struct session *session);

static inline bool export_wants(const struct export *export, enum section_id section)
{
    return export->section == NO_SECTION || export->section == section;
}

/* Adds model@file:index, where a binary placement has id/model or only its id. `add_text` writes the parts that may
 * need escaping. */
void key_add(const struct export *export, const struct ide_record *record, struct buffer *out,
             void (*add_text)(struct buffer *, struct span));

/* The name in a binary placement's key, which tells whether it was edited; empty for any other key. */
struct span key_model_name(const char *key);

/* The LOD as a record of the export, or NULL if the lod column stays a number. */
const struct ide_record *exported_lod(const struct ide_record *record);

/* sources_writer.c: the start of a document, and its `files` array, which ends it. */
void sources_open_document(const struct export *export, struct buffer *out);

/* `beside_records` lists the rows of sections that were left out as unparsed, so that they do not count as deleted. */
void sources_close_document(const struct export *export, bool beside_records, struct buffer *out);

/* An output_writer for SOURCE_FILE, whose subject is a struct export. */
void sources_write(struct map *map, const void *subject, struct buffer *out);

#endif
