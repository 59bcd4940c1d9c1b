/* The table of options. It serves the library, the command's parser, the help, the man page and completion. */
#ifndef IDE_OPTION_TABLE_H
#define IDE_OPTION_TABLE_H

#include "session/session.h"

struct option {
    const char *name;
    const char *value; /* as the help shows it; NULL for a switch */
    const char *verbs;
    const char *doc;
    size_t offset, size; /* in struct options; the size is 0 if only the command knows it */
    void (*set)(struct session *session, const char *value); /* NULL to store a switch or the text */
    const char *choices; /* words that the value may be, beside paths; @ names a list of ide_list() */
    bool is_repeatable;
    bool starts_port; /* it takes effect in ide_port() */
};

extern const struct option OPTIONS[];
extern const size_t OPTION_COUNT;
extern const struct options DEFAULT_OPTIONS;

/* NULL if there is none. */
const struct option *option_named(const char *name);

/* Whether any is set that takes effect in ide_port(). */
bool options_start_port(const struct options *options);

void option_clear(struct options *options, const struct option *option);

#endif
