#include "json/decode.h"

#include "support/numbers.h"

#include <errno.h>
#include <jansson.h>

static void release(void *json)
{
    json_decref(json);
}

/* Pushes a cleanup for what it returns. JSON_NULL stands for any type. */
static json_t *load(const struct cursor *value, const char *what, json_type type)
{
    struct map *map = value->map;
    json_error_t error;

    errno = 0;
    json_t *json = json_loadb(value->at, cursor_text(value).length,
                              JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &error);
    if (!json && (errno == ENOMEM || json_error_code(&error) == json_error_out_of_memory))
        heap_exhausted(map->heap);
    if (json && (type == JSON_NULL || json_typeof(json) == type)) {
        heap_push_cleanup(map->heap, release, json);
        return json;
    }
    const bool is_json = json != NULL;
    json_decref(json);
    if (is_json)
        report(map, C_BAD_JSON, cursor_place(value), "%s must be %s", what,
               type == JSON_STRING ? "text" : "a JSON object");
    else
        report(map, C_BAD_JSON, place_at(value->name, value->line + (error.line > 1 ? (size_t)error.line - 1 : 0)),
               "%s is not valid JSON: %s", what, error.text);
    return NULL;
}

bool decode_string(const struct cursor *value, const char *what, struct buffer *out)
{
    const json_t *json = load(value, what, JSON_STRING);

    if (!json)
        return false;
    buffer_add(out, json_string_value(json), json_string_length(json));
    heap_pop_cleanup(value->map->heap);
    return true;
}

static struct datum list_datum(struct heap *heap, const char *name, const json_t *array)
{
    struct buffer items = {heap};

    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *item = json_array_get(array, i);
        buffer_add_item(&items, LIST_MARK, "");
        if (json_is_number(item))
            buffer_add_real(&items, json_number_value(item));
        else if (json_is_string(item) && json_string_length(item) > 0)
            buffer_add_text(&items, json_string_value(item));
        else
            return (struct datum){name, DATUM_OTHER};
    }
    return (struct datum){name, DATUM_LIST, .text = items.size ? buffer_finish(&items) : ""};
}

static struct datum datum_of(struct heap *heap, const char *name, const json_t *json)
{
    if (json_is_number(json))
        return (struct datum){name, DATUM_NUMBER, json_number_value(json)};
    if (json_is_string(json))
        return (struct datum){name, DATUM_TEXT, .text = json_string_value(json)};
    if (json_is_array(json))
        return list_datum(heap, name, json);
    return (struct datum){name, json_is_null(json) ? DATUM_EMPTY : DATUM_OTHER};
}

bool decode_object(const struct cursor *value, datum_list *data)
{
    struct heap *heap = value->map->heap;
    json_t *json = load(value, "a record", JSON_OBJECT);

    data->count = 0;
    if (!json)
        return false;
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member))
        if (json_object_iter_key(member)[0] != '_')
            LIST_PUSH(heap, *data, datum_of(heap, json_object_iter_key(member), json_object_iter_value(member)));
    return true;
}

bool decode_is_valid(const struct cursor *value)
{
    if (!load(value, "this value", JSON_NULL))
        return false;
    heap_pop_cleanup(value->map->heap);
    return true;
}
