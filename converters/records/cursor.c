#include "records/cursor.h"
#include "records/decode.h"

/* Each level of a document would otherwise scan all that lies below it again. */
enum { LARGE_VALUE = 4096 };

struct value_end {
    const char *at;
    uint32_t line;
};

/* The bytes that a scan must stop at, besides a NUL. */
#define ENDS_TEXT "\"\\\n"
#define STRUCTURE "{}[]\\\n"

struct cursor cursor_over(struct map *map, const char *name, struct span text)
{
    return (struct cursor){
        map, name, text.start, span_end(text), 1, .ends = arena_zeroed(map->heap, sizeof(struct hash))};
}

static bool fail(struct cursor *cursor, const char *expected)
{
    if (!cursor->has_failed && cursor->at >= cursor->end)
        report(cursor->map, C_BAD_JSON, cursor_place(cursor), "the JSON ends where %s is due; it is cut short",
               expected);
    else if (!cursor->has_failed && *cursor->at == '\0')
        report(cursor->map, C_BAD_JSON, cursor_place(cursor), "the JSON holds a NUL byte; the file is damaged");
    else if (!cursor->has_failed)
        report(cursor->map, C_BAD_JSON, cursor_place(cursor), "the JSON has '%.*s' where %s is due",
               (unsigned char)*cursor->at < 0x80, cursor->at, expected);
    cursor->has_failed = true;
    return false;
}

static char peek(struct cursor *cursor)
{
    for (; cursor->at < cursor->end; cursor->at++) {
        if (*cursor->at == '\n')
            cursor->line++;
        else if (*cursor->at != ' ' && *cursor->at != '\t' && *cursor->at != '\r')
            return *cursor->at;
    }
    return '\0';
}

/* Where the string that opens at `at` ends: at its closing quote, if it has one. */
static const char *string_end(const char *at, const char *end)
{
    for (at++;; at++) {
        at += strcspn(at, ENDS_TEXT);
        if (at >= end || *at == '"' || *at == '\n')
            return at < end ? at : end;
        at += *at == '\\' && at + 1 < end;
    }
}

static bool skip_string(struct cursor *cursor)
{
    cursor->at = string_end(cursor->at, cursor->end);
    if (cursor->at == cursor->end || *cursor->at != '"')
        return fail(cursor, "the closing quote");
    cursor->at++;
    return true;
}

static void remember_end(const struct cursor *cursor, const char *start)
{
    struct value_end *end = arena_take(cursor->map->heap, sizeof *end);

    *end = (struct value_end){cursor->at, cursor->line};
    *hash_slot_number(cursor->map->heap, cursor->ends, (intptr_t)start) = end;
}

/* The brackets that are open. */
struct nesting {
    const char *starts[MAX_JSON_DEPTH];
    int depth;
};

/* False, after an error, if it opens one too many. */
static inline bool follow_bracket(struct cursor *cursor, struct nesting *nesting, const char *at)
{
    const bool opens = *at == '{' || *at == '[';

    if (opens && nesting->depth == MAX_JSON_DEPTH) {
        report(cursor->map, C_TOO_LARGE, cursor_place(cursor), "the JSON is nested more than %d deep", MAX_JSON_DEPTH);
        cursor->has_failed = true;
        return false;
    }
    if (opens)
        nesting->starts[nesting->depth++] = at;
    else if ((*at == '}' || *at == ']') && nesting->depth > 0 && at - nesting->starts[--nesting->depth] >= LARGE_VALUE)
        remember_end(cursor, nesting->starts[nesting->depth]);
    return true;
}

/* Eight bytes at a time, since most of a record lies between two brackets. */
static bool has_odd_quotes(const char *at, const char *end)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t odd = 0; /* the top bit of each byte counts the quotes at its position */

    for (uint64_t word = 0; end - at >= (ptrdiff_t)sizeof word; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        word ^= ones * '"';
        odd ^= ~(((word & ones * 0x7F) + ones * 0x7F) | word);
    }
    odd = (odd >> 7 & ones) * ones >> 56;
    for (; at < end; at++)
        odd ^= *at == '"';
    return odd & 1;
}

static bool skip_nested(struct cursor *cursor)
{
    const struct value_end *known = hash_get_number(cursor->ends, (intptr_t)cursor->at);
    struct nesting nesting;
    bool is_in_string = false;

    nesting.depth = 0;
    if (known) {
        cursor->at = known->at;
        cursor->line = known->line;
        return true;
    }
    do {
        const char *stop = cursor->at + strcspn(cursor->at, STRUCTURE);
        stop = stop < cursor->end ? stop : cursor->end;
        is_in_string ^= has_odd_quotes(cursor->at, stop);
        cursor->at = stop;
        /* jansson would pass over a NUL that follows a number, and then miscount the length of its record. */
        if (stop == cursor->end || *stop == '\0' || (is_in_string && *stop == '\n'))
            return fail(cursor, is_in_string ? "the closing quote" : "a closing bracket");
        cursor->at += 1 + (is_in_string && *stop == '\\' && stop + 1 < cursor->end);
        cursor->line += *stop == '\n';
        if (!is_in_string && !follow_bracket(cursor, &nesting, stop))
            return false;
    } while (nesting.depth > 0);
    return true;
}

bool cursor_value(struct cursor *cursor, struct cursor *value)
{
    const char first = peek(cursor);
    bool is_whole = true;

    *value = cursor_rest(cursor);
    if (first == '{' || first == '[') {
        is_whole = skip_nested(cursor);
    } else if (first == '"') {
        is_whole = skip_string(cursor);
    } else {
        while (cursor->at < cursor->end && !strchr(",:]} \t\r\n", *cursor->at))
            cursor->at++;
        is_whole = cursor->at > value->at || fail(cursor, "a value");
    }
    value->end = cursor->at;
    return is_whole;
}

bool cursor_enter(struct cursor *cursor, char bracket, const char *what)
{
    if (peek(cursor) != bracket) {
        report(cursor->map, C_BAD_JSON, cursor_place(cursor), "%s must be %s", what,
               bracket == '{' ? "a JSON object" : "an array");
        cursor->has_failed = true;
        return false;
    }
    cursor->at++;
    return true;
}

static bool has_more(struct cursor *cursor, char closer)
{
    if (cursor->has_failed)
        return false;
    if (peek(cursor) == closer) {
        hash_release(cursor->map->heap, &cursor->keys);
        cursor->at++;
        return false;
    }
    if (cursor->is_inside && peek(cursor) != ',')
        return fail(cursor, "a comma or a closing bracket");
    cursor->at += cursor->is_inside;
    cursor->is_inside = true;
    return true;
}

bool cursor_next(struct cursor *cursor)
{
    if (!has_more(cursor, ']'))
        return false;
    peek(cursor);
    return true;
}

void cursor_pass(struct cursor *cursor, size_t length)
{
    const char *end = cursor->at + length;

    for (const char *at = cursor->at; (at = memchr(at, '\n', (size_t)(end - at))); at++)
        cursor->line++;
    cursor->at = end;
}

bool cursor_item(struct cursor *cursor, struct cursor *value)
{
    return cursor_next(cursor) && cursor_value(cursor, value);
}

/* Keys obey jansson's rules here too: any escape, valid UTF-8, and none twice. */
static bool take_key(struct cursor *cursor, struct span *key)
{
    struct heap *heap = cursor->map->heap;
    struct buffer decoded = {heap};
    bool is_plain = true;

    *key = span_between(cursor->key_start + 1, cursor->at - 1);
    for (size_t i = 0; i < key->length; i++)
        is_plain &= key->start[i] >= ' ' && key->start[i] <= '~' && key->start[i] != '\\';
    if (!is_plain) {
        cursor->has_failed =
            !decode_string(&(struct cursor){cursor->map, cursor->name, cursor->key_start, cursor->at, cursor->line},
                           "a key", &decoded);
        *key = span_of(buffer_finish(&decoded));
    }
    cursor->keys.exact_case = true;
    if (!cursor->has_failed && !cursor->is_checked &&
        !hash_add(heap, &cursor->keys, arena_copy(heap, key->start, key->length))) {
        report(cursor->map, C_BAD_JSON, cursor_place(cursor), "the key %.*s is there twice", SPAN_SHOWN(*key));
        cursor->has_failed = true;
    }
    return !cursor->has_failed;
}

bool cursor_member(struct cursor *cursor, struct span *key, struct cursor *value)
{
    if (!has_more(cursor, '}'))
        return false;
    if (peek(cursor) != '"')
        return fail(cursor, "a key in double quotes");
    cursor->key_start = cursor->at;
    if (!skip_string(cursor) || !take_key(cursor, key))
        return false;
    if (peek(cursor) != ':')
        return fail(cursor, "a colon");
    cursor->at++;
    return cursor_value(cursor, value);
}

bool cursor_finish(struct cursor *cursor)
{
    peek(cursor);
    return !cursor->has_failed && (cursor->at == cursor->end || fail(cursor, "the end of the document"));
}
