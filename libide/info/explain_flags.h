/* What the bits of a value mean, and what they become in another game. */
#ifndef IDE_EXPLAIN_FLAGS_H
#define IDE_EXPLAIN_FLAGS_H

#include "session/session.h"

/* The arguments of ide_explain_flags(). */
struct flags_request {
    const char *set;
    const char *value;
    const char *to_game;
};

void explain_flags(struct session *session, const struct flags_request *request);

#endif
