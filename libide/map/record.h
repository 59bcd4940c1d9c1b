/* A record is a layout and one value per column. */
#ifndef IDE_RECORD_H
#define IDE_RECORD_H

#include "dialects/dialect.h"
#include "support/heap.h"
#include "support/numbers.h"

struct map;
struct file;

struct ide_record {
    const struct layout *layout; /* NULL for a row that could not be parsed, which still counts as a row */
    union value *values;
    struct file *home;             /* the file that holds it; NULL once it is removed */
    struct file *origin;           /* with `line`: where it was read, which lends it its spelling */
    const struct layout *spelling; /* the layout of that line; NULL if it has no text to lend */
    struct ide_record *lod;        /* if set, it decides the value of the lod column */
    uint32_t line;
    uint32_t index; /* among the rows of its section in `home`, as of links_number() */
    union {
        uint32_t removed_from; /* the position of its last home, plus 1 */
        uint32_t label;        /* with `has_label`: from record_label() */
    };
    uint8_t section; /* enum section_id */
    uint8_t count;   /* of values; optional columns may be absent */
    uint8_t capacity;
    bool has_extra : 1;    /* it is then kept before the first value, so that other records need no room for it */
    bool has_comment : 1;  /* in its line */
    bool has_label : 1;    /* it shares its line with other records, as in JSON on one line */
    bool hash_in_name : 1; /* in its line, a # that touches a word is no comment */
};

/* Values by field, on their way into a layout. Start from all zeros. */
struct row {
    union value values[FIELD_COUNT];
    bool has[FIELD_COUNT];
    bool listed[FIELD_COUNT];
    uint16_t fields[FIELD_COUNT]; /* those that have been set; `has` tells if they still are */
    size_t count;
    size_t present;              /* how many still are */
    const struct layout *loaded; /* the first `loaded_count` fields are this layout's, in its order */
    size_t loaded_count;
};

/* A row placed in a layout's columns. */
struct fit {
    const struct layout *layout;
    union value values[MAX_COLUMNS];
    uint8_t count;
    uint8_t used;          /* how many of the row's fields found a column */
    uint8_t filled;        /* how many columns took their fallback */
    bool has_guesses;      /* among those */
    enum field_id missing; /* the first column that has no value and no fallback, or NO_FIELD */
};

enum fill { FILL_NEEDED, FILL_ALL_AND_GUESS };

/* A record that is in no file's rows yet. */
struct ide_record *record_new(struct map *map, enum section_id section, struct file *origin, uint32_t line);
void record_assign(struct map *map, struct ide_record *record, const struct layout *layout, const union value *values,
                   size_t count);

/* A copy with values of its own, in no file yet. */
struct ide_record *record_copy(struct map *map, const struct ide_record *record);
void record_append(struct map *map, struct file *file, struct ide_record *record);

/* The text after the last known field. `extra` is NULL, or lasts as long as the map. */
void record_set_extra(struct map *map, struct ide_record *record, const char *extra);

static inline const char *record_extra(const struct ide_record *record)
{
    return record->has_extra ? record->values[-1].text : NULL;
}

/* A record's place in its document, by its section and its index there. */
static inline uint32_t record_label(enum section_id section, uint32_t index)
{
    return index * SECTION_COUNT + section;
}

/* The message with "ipl.inst[7]: " before it. */
const char *labelled(struct heap *heap, uint32_t label, const char *message);

/* Takes out of the file's rows the records whose `home` is no longer this file. */
void file_sweep(struct file *file, enum section_id section);
void file_sweep_all(struct file *file);

static inline enum field_id record_field(const struct ide_record *record, size_t column)
{
    return column_field(record->layout->columns[column]);
}

/* NULL if the record lacks the field. */
static inline union value *record_value(const struct ide_record *record, enum field_id field)
{
    for (size_t i = 0; i < record->count; i++)
        if (record_field(record, i) == field)
            return &record->values[i];
    return NULL;
}

static inline bool record_has(const struct ide_record *record, enum field_id field)
{
    return record_value(record, field) != NULL;
}

/* These give the field's fallback if the record lacks it: 0 or NULL where it has none. */
static inline double record_number(const struct ide_record *record, enum field_id field)
{
    const union value *value = record_value(record, field);

    return value ? value->number : FIELDS[field].fallback_value.number;
}

static inline const char *record_text(const struct ide_record *record, enum field_id field)
{
    const union value *value = record_value(record, field);

    return value ? value->text : FIELDS[field].fallback_value.text;
}

/* The lod column of a placement, or -1. It is among the last, so the search starts there. */
static inline double record_lod_index(const struct ide_record *record)
{
    for (size_t i = record->count; i-- > 0;)
        if (record_field(record, i) == F_LOD)
            return record->values[i].number;
    return -1;
}

/* The three fields that start at `x`. */
void record_vector(const struct ide_record *record, enum field_id x, double vector[3]);
double record_distance(const struct ide_record *a, const struct ide_record *b);

/* The position after the last line of the group that starts at `head`. */
size_t group_end(const struct file *file, enum section_id section, size_t head);

/* Whether ROLE_LOCAL coordinates are in the world; `head` is the record itself in a flat section. */
bool local_is_world(const struct ide_record *head);

void row_clear(struct row *row);
void row_load(struct row *row, const struct ide_record *record);

static inline void row_set(struct row *row, enum field_id field, union value value)
{
    if (!row->listed[field])
        row->fields[row->count++] = (uint16_t)field;
    row->listed[field] = true;
    row->present += !row->has[field];
    row->has[field] = true;
    row->values[field] = value;
}

static inline void row_set_number(struct row *row, enum field_id field, double number)
{
    row_set(row, field, (union value){.number = number});
}

static inline void row_set_text(struct row *row, enum field_id field, const char *text)
{
    row_set(row, field, (union value){.text = text});
}

static inline double row_number(const struct row *row, enum field_id field)
{
    return row->has[field] ? row->values[field].number : FIELDS[field].fallback_value.number;
}

static inline void row_add_flags(struct row *row, enum field_id field, uint32_t flags)
{
    row_set_number(row, field, bits_of(row_number(row, field)) | flags);
}

/* Removes the field, which a pass has consumed, and gives its value. */
static inline double row_take(struct row *row, enum field_id field)
{
    const double number = row_number(row, field);

    row->present -= row->has[field];
    row->has[field] = false;
    return number;
}

/* False if a column stays empty or the layout's conditions fail. Fields without a column are left over. */
bool row_fit(const struct row *row, const struct layout *layout, enum fill fill, struct fit *fit);

/* Appends a record of `game` with the row's values, which takes its place in messages from `origin`. */
void add_new_record(struct map *map, enum game game, struct file *file, enum section_id section, enum part part,
                    const struct row *row, const struct ide_record *origin);

/* Why the value cannot stand in a game file, or NULL if it can. */
const char *value_complaint(enum section_id section, const struct layout *layout, size_t column, union value value);

#endif
