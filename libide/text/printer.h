/* Prints one record over its source line, keeping separators, the comment and every token whose value is unchanged. */
#ifndef IDE_PRINTER_H
#define IDE_PRINTER_H

#include "support/numbers.h"
#include "text/lexer.h"

struct printer {
    struct buffer *out;
    enum encoding encoding; /* of names: UTF-8 or latin-1 */
    bool tidy;              /* respell what only we forgive */
    bool fresh;             /* keep nothing of the source but its comment */

    const struct layout *layout; /* the last one printed afresh */
    bool is_real[MAX_COLUMNS];
    struct last_real last[MAX_COLUMNS];
};

/* Adds no line end. Returns the source's comment if the printer is tidy, for the caller to place. */
struct span print_record(struct printer *printer, const struct ide_record *record);

#endif
