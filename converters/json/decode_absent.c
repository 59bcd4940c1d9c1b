/* Linked in place of decode.c where the toolchain has no jansson. */
#include "json/decode.h"

bool decode_is_available(struct map *map, const char *name)
{
    report(map, C_USAGE, place_at(name, 0), "this build cannot import JSON, because it was made without jansson");
    return false;
}

bool decode_string(const struct cursor *value, const char *what, struct buffer *out)
{
    (void)what;
    (void)out;
    return decode_is_available(value->map, value->name);
}

bool decode_object(const struct cursor *value, datum_list *data)
{
    (void)data;
    return decode_is_available(value->map, value->name);
}

bool decode_is_valid(const struct cursor *value)
{
    return decode_is_available(value->map, value->name);
}
