/* Diagnostics as data. */
#ifndef IDE_DIAGNOSTICS_H
#define IDE_DIAGNOSTICS_H

#include "dialects/dialect.h"
#include "ide.h"
#include "support/names.h"

enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_LOSS, SEVERITY_GUESS, SEVERITY_ERROR, SEVERITY_COUNT };

enum code_id {
#define CODE(id, ...) C_##id,
#include "map/codes.def"
#undef CODE
    CODE_COUNT
};

struct code {
    const char *name;
    enum severity severity;
    enum severity in_check;
    ide_status status;
    const char *cause;
    const char *cure;
};

struct place {
    const char *file; /* NULL for the run as a whole */
    uint32_t line;
    enum field_id field;             /* with `record`: the field to mark, whose token is found only if it is shown */
    struct span row;                 /* may include its line end */
    struct span mark;                /* inside the row */
    const struct ide_record *record; /* if set, it stands for the row and the mark */
};

/* Small, because a port can report most rows of a map. */
struct ide_diagnostic {
    const char *message;
    const struct ide_record *record; /* gives the place, with `field` marked; if NULL, a whole place follows */
    uint16_t field;                  /* enum field_id */
    uint8_t code;                    /* enum code_id */
    uint8_t severity;                /* enum severity */
    bool is_copy;                    /* made by a call that only reads the map, and kept when its memory went */
    bool is_finding;                 /* of a check */
    bool is_outdated;                /* a later check has not found it again */
};

struct placed_diagnostic {
    struct ide_diagnostic diagnostic;
    struct place place;
};

/* The diagnostics of a session, which all of its maps share. */
struct log {
    struct heap *heap; /* of the list */
    LIST(struct ide_diagnostic *) diagnostics;
    ide_status status; /* of the running call: that of its gravest error */
    bool is_cancelled; /* the running call */
};

struct file;
struct map;

extern const struct code CODES[CODE_COUNT];
extern const char *const SEVERITY_NAMES[SEVERITY_COUNT];

static const struct place NOWHERE = {.file = NULL};

static inline struct place place_at(const char *file, size_t line)
{
    return (struct place){.file = file, .line = (uint32_t)line};
}

/* With the text of the line, if the file has one. */
struct place place_of_line(const struct file *file, uint32_t line);

/* Where the record was read, with the field's token marked unless it is NO_FIELD. */
struct place place_of(const struct ide_record *record, enum field_id field);

/* "name:line", for a message that names a second place. */
const char *place_text(struct map *map, struct place place);

/* An error also fails the running call. Any map but the input keeps only errors. */
void report(struct map *map, enum code_id code, struct place place, const char *format, ...) PRINTF_LIKE(4, 5);

/* The same, for a finished message that lives as long as the map and may serve many rows. */
void report_text(struct map *map, enum code_id code, struct place place, const char *message);

/* The same, from a map of any role: a file that is skipped or doubled matters wherever it lies. */
void report_always(struct map *map, enum code_id code, struct place place, const char *message);

/* Gives every diagnostic so far the severity that it has in a check. */
void log_promote(struct log *log);

/* The file and line of a diagnostic. */
struct place place_of_diagnostic(const struct ide_diagnostic *diagnostic);

#endif
