#include "json/cursor.h"

static bool fail(struct cursor *cursor, const char *expected)
{
    if (!cursor->has_failed && cursor->at >= cursor->end)
        report(cursor->map, C_BAD_JSON, cursor_place(cursor), "the JSON ends where %s is due; it is cut short",
               expected);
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

static bool skip_string(struct cursor *cursor)
{
    const char *at = cursor->at + 1;

    for (; at < cursor->end && *at != '"' && *at != '\n'; at++)
        at += *at == '\\' && at + 1 < cursor->end;
    cursor->at = at;
    if (at == cursor->end || *at != '"')
        return fail(cursor, "the closing quote");
    cursor->at++;
    return true;
}

static bool skip_nested(struct cursor *cursor)
{
    int depth = 0;

    while (cursor->at < cursor->end) {
        const char byte = *cursor->at;
        if (byte == '"') {
            if (!skip_string(cursor))
                return false;
            continue;
        }
        cursor->at++;
        cursor->line += byte == '\n';
        if ((byte == '{' || byte == '[') && ++depth > MAX_JSON_DEPTH) {
            report(cursor->map, C_TOO_LARGE, cursor_place(cursor), "the JSON is nested more than %d deep",
                   MAX_JSON_DEPTH);
            cursor->has_failed = true;
            return false;
        }
        if ((byte == '}' || byte == ']') && --depth == 0)
            return true;
    }
    return fail(cursor, "a closing bracket");
}

bool cursor_value(struct cursor *cursor, struct cursor *value)
{
    const char first = peek(cursor);
    bool is_whole = true;

    *value = (struct cursor){cursor->map, cursor->name, cursor->at, NULL, cursor->line};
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
        cursor->at++;
        return false;
    }
    if (cursor->is_inside && peek(cursor) != ',')
        return fail(cursor, "a comma or a closing bracket");
    cursor->at += cursor->is_inside;
    cursor->is_inside = true;
    return true;
}

bool cursor_item(struct cursor *cursor, struct cursor *value)
{
    return has_more(cursor, ']') && cursor_value(cursor, value);
}

bool cursor_member(struct cursor *cursor, struct span *key, struct cursor *value)
{
    if (!has_more(cursor, '}'))
        return false;
    if (peek(cursor) != '"')
        return fail(cursor, "a key in double quotes");
    const char *start = cursor->at + 1;
    if (!skip_string(cursor))
        return false;
    *key = span_between(start, cursor->at - 1);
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
