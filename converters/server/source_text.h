/* A server's file as UTF-8, and the way back to its own bytes. */
#ifndef IDE_SOURCE_TEXT_H
#define IDE_SOURCE_TEXT_H

#include "support/unicode.h"

struct source_text {
    struct span text;  /* UTF-8, without a byte-order mark or anything that pads its end */
    struct span whole; /* with those */
    enum encoding encoding;
    bool is_damaged;      /* it is not the UTF-16 that its mark says, so the text is its bytes */
    struct span raw_mark; /* a byte-order mark before text that is not what it says */
};

/* Replaces a part of the text, which may be empty. */
struct text_change {
    struct span old;
    const char *text;
};

typedef LIST(struct text_change) change_list;

/* Whether a line ends with this character. */
static inline bool ends_line(const char *at)
{
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

struct source_text source_text_of(struct heap *heap, struct span bytes);

/* A part of the text, with its lines if they hold nothing else. */
struct span with_own_lines(struct span text, struct span part);

/* Adds the file's bytes. The changes are sorted here; one that starts within another is not made. */
void source_text_write(struct buffer *out, const struct source_text *source, change_list *changes);

#endif
