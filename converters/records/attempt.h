/* A raw record's values on their way into one layout. Those that the game cannot hold count as faults. */
#ifndef IDE_ATTEMPT_H
#define IDE_ATTEMPT_H

#include "records/importer.h"

struct attempt {
    struct importer *importer;
    const struct raw_record *raw;
    const struct ide_record *old;
    const struct ide_record *record;
    bool is_loud; /* report each fault */
    size_t faults;
    size_t unknown_fields; /* fields that the layout lacks */
    struct fit fit;
};

/* These two put values into the importer's row. */
void attempt_take_datum(struct attempt *attempt, const struct layout *layout, size_t column, const struct datum *datum);
void attempt_take_angles(struct attempt *attempt);

/* Once a layout fits: gives the text a home of its own, and warns of changes that look unintended. */
void attempt_keep_values(struct attempt *attempt);

/* Gives the finished record what follows its last known field. False after an error. */
bool attempt_take_extra(struct attempt *attempt, struct ide_record *record);
bool raw_gives_extra(const struct raw_record *raw);

#endif
