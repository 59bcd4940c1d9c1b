#include "records/decode.h"

#include "support/numbers.h"

#include <errno.h>
#include <jansson.h>

static void release(void *json)
{
    json_decref(json);
}

/* Pushes a cleanup for what it returns. JSON_NULL stands for any type. */
static json_t *load(struct cursor *from, const char *what, json_type type)
{
    /* A string or an object shows where it ends, so the cursor need not look for that first. */
    const size_t flags = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES |
                         (type == JSON_NULL ? 0 : JSON_DISABLE_EOF_CHECK);
    struct map *map = from->map;
    struct cursor wrong;
    json_error_t error;

    errno = 0;
    json_t *json = json_loadb(from->at, cursor_text(from).length, flags, &error);
    if (!json && (errno == ENOMEM || json_error_code(&error) == json_error_out_of_memory))
        heap_exhausted(map->heap);
    if (json && (type == JSON_NULL || json_typeof(json) == type)) {
        heap_push_cleanup(map->heap, release, json);
        cursor_pass(from, (size_t)error.position);
        return json;
    }
    const bool is_json = json != NULL;
    json_decref(json);
    if (!cursor_value(from, &wrong))
        return NULL;
    if (is_json)
        report(map, C_BAD_JSON, cursor_place(&wrong), "%s must be %s", what,
               type == JSON_STRING ? "text" : "a JSON object");
    else
        report(map, C_BAD_JSON, place_at(wrong.name, wrong.line + (error.line > 1 ? (size_t)error.line - 1 : 0)),
               "%s is not valid JSON: %s", what, error.text);
    return NULL;
}

bool decode_string(struct cursor *from, const char *what, struct buffer *out)
{
    const json_t *json = load(from, what, JSON_STRING);

    if (!json)
        return false;
    buffer_add(out, json_string_value(json), json_string_length(json));
    heap_pop_cleanup(from->map->heap);
    return true;
}

/* NULL if one is neither a number nor a word. */
static const char *joined_items(struct heap *heap, const json_t *array)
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
            return NULL;
    }
    return items.size ? buffer_finish(&items) : "";
}

static void take_value(struct heap *heap, const json_t *json, struct datum *datum)
{
    if (json_is_number(json)) {
        datum->kind = DATUM_NUMBER;
        datum->number = json_real_value(json);
    } else if (json_is_string(json)) {
        datum->kind = DATUM_TEXT;
        datum->text = json_string_value(json);
    } else if (json_is_array(json)) {
        datum->text = joined_items(heap, json);
        datum->kind = datum->text ? DATUM_LIST : DATUM_OTHER;
    } else if (!json_is_null(json)) {
        datum->kind = DATUM_OTHER;
    }
}

bool decode_object(struct cursor *from, datum_list *data)
{
    struct heap *heap = from->map->heap;
    json_t *json = load(from, "a record", JSON_OBJECT);

    data->count = 0;
    if (!json)
        return false;
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
        const char *name = json_object_iter_key(member);
        if (name[0] == '_')
            continue;
        LIST_PUSH(heap, *data, ((struct datum){name, DATUM_EMPTY}));
        take_value(heap, json_object_iter_value(member), &data->items[data->count - 1]);
    }
    return true;
}

const struct json_t *decode_tree(struct cursor *from, const char *what)
{
    return load(from, what, JSON_OBJECT);
}

bool decode_is_valid(struct cursor *value)
{
    if (!load(value, "this value", JSON_NULL))
        return false;
    heap_pop_cleanup(value->map->heap);
    return true;
}
