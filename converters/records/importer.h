/*
 * The one way back from JSON and CSV. A file's source is read first, as any game file; its records then serve only
 * to lend spelling to the imported ones, which replace them.
 */
#ifndef IDE_IMPORTER_H
#define IDE_IMPORTER_H

#include "map/models.h"
#include "records/raw_record.h"
#include "session/format.h"

/* Finding the place of each takes a pass over its record, so the rest are only counted. */
enum { MOST_UNKNOWN_FIELDS = 20 };

struct imported_file {
    struct file *file;
    bool has_unparsed_list;
    LIST(uint32_t) unparsed;        /* lines that never were records */
    record_list old[SECTION_COUNT]; /* the source's rows */
    struct ide_record **old_by_line;
    struct ide_record **new_by_line; /* the first record that claims each */
    size_t line_count;
    bool has_moved_rows;
};

/* A placement's key, and the link that it asks for. */
struct link_request {
    struct ide_record *record;
    const char *key;
    const char *lod;                  /* a key, or NULL */
    const struct place *lod_place;    /* where that stands */
    const struct ide_record *old_lod; /* the source's, where the input does not speak of it */
    const char *input;                /* with `line`: where the record stands */
    uint32_t line;
    uint32_t number; /* as the importer's record_number */
    bool is_key_number;
    bool is_lod_number; /* it is then a row's index, unless the rows have numbers for keys */
};

/* A placement that lacks its name or its id, or whose two may not agree. */
struct name_request {
    struct ide_record *record;
    enum field_id lacks; /* or NO_FIELD */
    bool only_name_is_edited;
    struct place place;
    uint32_t number;
};

/* The group whose head came last. */
struct open_group {
    struct ide_record *head; /* NULL if it was refused */
    const struct ide_record *old;
    struct imported_file *home;
    struct place place;
    record_list parts[PART_COUNT];
    size_t given[PART_COUNT];
};

/* One document, or the tables that belong together. */
struct importer {
    struct import *import;
    struct map *map;
    void (*read)(struct importer *importer); /* calls importer_start(), and adds the records; NULL if there are none */
    void *state;                             /* of that function */
    const char *name;                        /* of its first document */
    struct hash stale_tables;                /* those that its source.json disowns */
    struct imported_file *only_files[SECTION_COUNT]; /* for records that name none */
    bool has_started;
    LIST(struct imported_file *) files;
    struct hash by_path;
    struct imported_file *base;   /* of the option "base" */
    bool replaces[SECTION_COUNT]; /* the other sections keep the source's rows */
    LIST(struct link_request) links;
    LIST(struct name_request) names;
    enum field_id lacks;    /* of the last record: F_MODEL or F_MODEL_ID if that has yet to be found, or NO_FIELD */
    uint32_t record_number; /* in its section, from 1, if its line does not tell it apart; otherwise 0 */
    struct open_group group;
    struct row row;
};

/* All documents among the inputs. */
struct import {
    struct session *session;
    LIST(struct importer *) importers;
    struct hash by_folder;    /* the importers whose source.json waits for the tables beside it */
    struct importer *loose;   /* of the tables that have none */
    struct models old_models; /* those of the sources and the context */
    bool has_old_models;
};

struct importer *importer_new(struct import *import, const char *name);

/* Takes a file that is already in the map. */
struct imported_file *importer_adopt(struct importer *importer, struct file *file);

/* Adds a file to the map. NULL after an error. */
struct imported_file *importer_add_file(struct importer *importer, const char *path, enum kind kind,
                                        struct place place);

/* To be called once the sources are parsed, and before the first record. */
void importer_start(struct importer *importer);

/* Takes a flat record, a group's head, or one of that group's parts. */
void importer_add(struct importer *importer, const struct raw_record *raw);
void importer_end_group(struct importer *importer);

/* Puts back the rows that were never exported, and resolves the links. */
void import_finish(struct import *import);
void importer_restore_kept(struct importer *importer, struct imported_file *imported);

/* Whether a record may have this key although it is no field. */
bool is_record_key(const char *name, enum section_id section, enum part part);

/* "; did you mean X?" for a name that the section lacks. */
const char *field_suggestion(struct map *map, enum section_id section, enum part part, const char *name);

/* Gives `record` the raw record's fields. `old` may be NULL. False after an error. */
bool import_fields(struct importer *importer, const struct raw_record *raw, const struct ide_record *old,
                   struct ide_record *record);

/* import_names.c. A placement's name and id are settled once all definitions are known. */
void importer_note_model(struct importer *importer, const struct raw_record *raw, const struct ide_record *old,
                         struct ide_record *record);
void import_settle_names(struct import *import);

/* Puts "ipl.inst[7]: " before the diagnostics from `first` on, unless `number` is 0. */
void name_the_record(struct map *map, size_t first, enum section_id section, uint32_t number);

#endif
