/* ide_describe(). */
#include "disk/output.h"
#include "info/survey.h"

static void describe(struct ide_map *map, const void *arguments)
{
    const char *format = arguments;
    const bool is_json = same_name(format, "json");
    struct survey survey;

    if (!is_json && !same_name(format, "text")) {
        report(map, C_USAGE, NOWHERE, "a description is text or json, not %s", format);
        return;
    }
    if (!map_is_ready(map))
        return;
    survey_take(map, &survey);
    output_write_anyway(map, NULL, is_json ? survey_write_json : survey_write_text, &survey);
    survey_release(map->heap, &survey);
}

ide_status ide_describe(ide_map *map, const char *format)
{
    return map_call(map, describe, format);
}
