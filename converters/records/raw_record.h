/* A record as JSON or CSV gives it, before any value is believed. */
#ifndef IDE_RAW_RECORD_H
#define IDE_RAW_RECORD_H

#include "map/map.h"

enum datum_kind {
    DATUM_EMPTY, /* null, or an empty cell */
    DATUM_NUMBER,
    DATUM_TEXT,
    DATUM_LIST, /* its items are joined by LIST_MARK */
    DATUM_CELL, /* text that may stand for anything */
    DATUM_OTHER
};

#define LIST_MARK "\x1F"

struct datum {
    const char *name;
    enum datum_kind kind;
    double number;
    const char *text;
};

typedef LIST(struct datum) datum_list;

struct raw_record {
    enum section_id section;
    enum part part;
    const struct datum *data;
    size_t count;
    struct file *input; /* stands for the JSON or CSV file */
    struct place place; /* in that file */
    bool is_table;      /* it comes from CSV */
    char decimal_mark;  /* that the table's other cells prove; 0 if they prove none, '?' if both */
    struct place (*locate)(const struct raw_record *raw, const char *name);
    const void *context; /* for `locate` */
};

/* Why a value was refused. */
struct fault {
    enum code_id code;
    const char *why; /* NULL if it was not */
};

const struct datum *raw_find(const struct raw_record *raw, const char *name);

/* The datum as a message shows it. */
const char *datum_text(struct heap *heap, const struct datum *datum);

/* Takes any datum that is text, without the quote that protects a cell. NULL for any other. */
const char *datum_as_text(const struct datum *datum);

/* The same, but a cell loses the white space beside its text. */
const char *datum_as_word(struct heap *heap, const struct datum *datum);

/* Reads a number. One that agrees with `old`, which may be NULL, becomes exactly that. */
struct fault datum_as_number(const struct raw_record *raw, const struct datum *datum, const union value *old,
                             double *number);

/* Reads the datum as a value of the field. Text may point into the datum. */
struct fault datum_as_value(struct map *map, const struct raw_record *raw, const struct datum *datum,
                            enum field_id field, const union value *old, union value *value);

/* The mark that the cell proves to be the decimal one, or 0. */
char cell_decimal_mark(const char *cell);

#endif
