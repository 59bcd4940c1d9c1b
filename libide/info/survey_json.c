/* A survey for scripts. Its names are public. */
#include "info/survey.h"

#include "support/json_text.h"
#include "support/numbers.h"

#include <inttypes.h>

static void write_files(const struct survey *survey, struct buffer *out)
{
    buffer_add_text(out, "  \"files\": {");
    for (enum kind kind = KIND_IDE; kind < KIND_COUNT; kind++)
        buffer_format(out, "\"%s\": %zu, ", KIND_NAMES[kind], survey->files[kind]);
    buffer_format(out, "\"water\": %zu, \"nodes\": %zu, ", survey->water_files, survey->nodes_files);
    buffer_format(out, "\"context\": %zu},\n", survey->context_files);
}

static void write_rows(const struct survey *survey, struct buffer *out)
{
    buffer_add_text(out, "  \"rows\": {\n");
    for (enum kind kind = KIND_IDE; kind < KIND_COUNT; kind++) {
        const char *separator = "";
        buffer_format(out, "    \"%s\": {", KIND_NAMES[kind]);
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
            if (SECTIONS[section].kind != kind || survey->records[section] == 0)
                continue;
            buffer_format(out, "%s\"%s\": %zu", separator, SECTIONS[section].name, survey->records[section]);
            separator = ", ";
        }
        buffer_add_text(out, kind + 1 < KIND_COUNT ? "},\n" : "}\n");
    }
    buffer_format(out, "  },\n  \"unparsed_rows\": %zu,\n", survey->unparsed_rows);
}

static void write_corner(const char *name, const double corner[3], struct buffer *out)
{
    for (size_t axis = 0; axis < 3; axis++)
        buffer_format(out, "%s\"%s_%c\": %s", axis == 0 ? "" : ", ", name, "xyz"[axis],
                      real_text(out->heap, corner[axis]));
}

static void write_extent(const struct survey *survey, struct buffer *out)
{
    if (!survey->has_extent) {
        buffer_add_text(out, "  \"extent\": null,\n");
        return;
    }
    buffer_add_text(out, "  \"extent\": {");
    write_corner("min", survey->min, out);
    buffer_add_text(out, ", ");
    write_corner("max", survey->max, out);
    buffer_add_text(out, "},\n");
}

static void write_ids(const char *name, const id_runs *runs, struct buffer *out)
{
    buffer_format(out, "  \"%s\": [", name);
    for (size_t i = 0; i < runs->count; i++)
        buffer_format(out, "%s{\"first\": %" PRId64 ", \"last\": %" PRId64 "}", i == 0 ? "" : ", ",
                      runs->items[i].first, runs->items[i].last);
    buffer_add_text(out, "],\n");
}

static void write_stores(const struct survey *survey, struct buffer *out)
{
    const char *separator = "";

    buffer_add_text(out, "  \"stores\": {");
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        const struct store_use *use = &survey->stores[store];
        if (use->allowed == 0)
            continue;
        buffer_format(out, "%s\n    \"%s\": {\"used\": %zu, \"allowed\": %u, \"description\": ", separator,
                      STORES[store].name, use->used, use->allowed);
        json_add_string(out, capacity_contents(store, use));
        buffer_add_char(out, '}');
        separator = ",";
    }
    buffer_add_text(out, "\n  }");
}

static void write_figures(const struct figures *figures, struct buffer *out)
{
    for (const struct figure *figure = figures->items; figure->name; figure++) {
        buffer_format(out, "%s\"%s\": ", figure > figures->items ? ", " : "", figure->name);
        if (figure->text)
            json_add_string(out, figure->text);
        else
            buffer_format(out, "%" PRIu64, figure->number);
    }
}

static void write_assets(const struct survey *survey, struct buffer *out)
{
    FOR_EACH (const struct asset_survey *, asset, survey->assets) {
        buffer_add_text(out, asset_at == 0 ? ",\n  \"assets\": [\n    {\"path\": " : ",\n    {\"path\": ");
        json_add_string(out, asset->path);
        buffer_add_text(out, ", ");
        write_figures(&asset->figures, out);
        buffer_format(out, ", \"%s\": [", asset->parts_name);
        for (size_t i = 0; i < asset->parts.count; i++) {
            buffer_add_text(out, i == 0 ? "\n      {" : ",\n      {");
            write_figures(&asset->parts.items[i], out);
            buffer_add_char(out, '}');
        }
        buffer_add_text(out, asset_at + 1 == survey->assets.count ? "]}\n  ]" : "]}");
    }
}

void survey_write_json(struct map *map, const void *subject, struct buffer *out)
{
    const struct survey *survey = subject;

    buffer_format(
        out, "{\n  \"format\": \"gtamap-info/1\",\n  \"game\": \"%s\",\n  \"game_reason\": ", GAMES[map->game].name);
    json_add_string(out, map->game_reason ? map->game_reason : "");
    buffer_add_text(out, ",\n");
    write_files(survey, out);
    write_rows(survey, out);
    write_extent(survey, out);
    write_ids("used_ids", &survey->used_ids, out);
    write_ids("free_ids", &survey->free_ids, out);
    write_stores(survey, out);
    write_assets(survey, out);
    buffer_add_text(out, "\n}\n");
}
