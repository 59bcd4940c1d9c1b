#include "json/json.h"

static bool starts_like_json(struct heap *heap, const struct document *document)
{
    const struct span bytes = document->bytes;

    (void)heap;
    for (size_t i = 0; i < bytes.length; i++)
        if (bytes.start[i] != '\0' && !strchr(" \t\r\n\xFF\xFE" UTF8_BOM, bytes.start[i]))
            return bytes.start[i] == '{' || bytes.start[i] == '[';
    return false;
}

const struct format JSON_FORMAT = {
    "json",
    ".json",
    "one document, for scripts",
    BID_STRUCTURE,
    starts_like_json,
    .open = json_open,
    .plan = json_plan,
    .write_changes = json_write_changes,
    .has_records = true,
};
