/* Walks the structure of a JSON text and counts its lines, so that jansson only ever sees one small value. */
#ifndef IDE_CURSOR_H
#define IDE_CURSOR_H

#include "map/map.h"

enum { MAX_JSON_DEPTH = 64 };

struct cursor {
    struct map *map;
    const char *name;
    const char *at;
    const char *end;
    uint32_t line;
    bool is_inside; /* past the first item */
    bool has_failed;
    bool is_checked;       /* jansson has seen this object, so its keys need no more checks */
    const char *key_start; /* the opening quote of the last key */
    struct hash keys;      /* of the object so far */
    struct hash *ends;     /* of the large values that have been skipped once, by their start */
};

/* A NUL must follow the text. */
struct cursor cursor_over(struct map *map, const char *name, struct span text);

static inline struct place cursor_place(const struct cursor *cursor)
{
    return place_at(cursor->name, cursor->line);
}

static inline struct span cursor_text(const struct cursor *cursor)
{
    return span_between(cursor->at, cursor->end);
}

/* A fresh cursor over what is left. */
static inline struct cursor cursor_rest(const struct cursor *cursor)
{
    return (struct cursor){cursor->map, cursor->name, cursor->at, cursor->end, cursor->line, .ends = cursor->ends};
}

/* Splits off the next value, as a cursor of its own. False after an error. */
bool cursor_value(struct cursor *cursor, struct cursor *value);

/* Steps into a value that must be an object ('{') or an array ('['). `what` names it in an error. */
bool cursor_enter(struct cursor *cursor, char bracket, const char *what);

/* Steps to an array's next item, which the caller must then pass. False at the end, or after an error. */
bool cursor_next(struct cursor *cursor);

/* Moves past a value whose length jansson has found. */
void cursor_pass(struct cursor *cursor, size_t length);

/* False at the end of the array or object, or after an error. A key comes decoded, and only once. */
bool cursor_item(struct cursor *cursor, struct cursor *value);
bool cursor_member(struct cursor *cursor, struct span *key, struct cursor *value);

/* False, after an error, if anything but blanks is left. */
bool cursor_finish(struct cursor *cursor);

#endif
