#include "save/report.h"

#include "save/destination.h"
#include "support/json_text.h"
#include "support/numbers.h"

#define REPORT_START "{\"diagnostics\": ["

static void add_port(const struct summary *summary, struct buffer *out)
{
    const struct ide_fact *verdict = summary_fact(summary, TOPIC_VERDICT);
    const struct ide_fact *move = summary_fact(summary, TOPIC_MOVE);

    if (!verdict)
        return;
    buffer_format(out, ",\n\"port\": {\"verdict\": \"%s\", \"move\": [", verdict->name);
    for (size_t axis = 0; axis < 3; axis++) {
        buffer_add_real(out, move ? move->numbers[axis] : 0);
        buffer_add_text(out, axis < 2 ? ", " : "]}");
    }
}

static void write_diagnostics(struct map *map, const void *subject, struct buffer *out)
{
    buffer_add_text(out, REPORT_START);
    FOR_EACH (const struct ide_diagnostic *, diagnostic, map->log->diagnostics) {
        const struct place place = place_of_diagnostic(diagnostic);
        buffer_add_text(out, diagnostic_at ? ",\n  {\"severity\": " : "\n  {\"severity\": ");
        json_add_string(out, SEVERITY_NAMES[diagnostic->severity]);
        buffer_add_text(out, ", \"code\": ");
        json_add_string(out, CODES[diagnostic->code].name);
        if (place.file) {
            buffer_add_text(out, ", \"file\": ");
            json_add_string(out, place.file);
        }
        if (place.line) {
            buffer_add_text(out, ", \"line\": ");
            buffer_add_integer(out, place.line);
        }
        buffer_add_text(out, ", \"message\": ");
        json_add_string(out, diagnostic->message);
        buffer_add_char(out, '}');
    }
    buffer_add_text(out, map->log->diagnostics.count ? "\n]" : "]");
    add_port(subject, out);
    buffer_add_text(out, "}\n");
}

/* Any other JSON is most likely an earlier report, laid out anew. */
static bool holds_map_data(struct session *session, const char *path)
{
    struct span start;
    const struct format *format = format_on_disk(session, path, &start);

    if (!format || span_starts(start, REPORT_START))
        return false;
    return format->load || strstr(start.start, "\"gtamap/") ||
           (name_in(path_extension(path), format->extensions) && !name_ends(path, ".json"));
}

static const char *what_it_would_replace(struct session *session, const char *path, const output_list *results)
{
    const char *identity = output_identity(session, path);

    for (size_t i = 0; identity && i < results->count; i++) {
        const char *result = results->items[i].path ? output_identity(session, results->items[i].path) : NULL;
        if (result && same_name(result, identity))
            return "the result";
    }
    if (output_is_input(session, path))
        return "this input";
    return holds_map_data(session, path) ? "this map" : NULL;
}

/* Not even --force lets a report replace data. */
void report_add(struct session *session, const char *path, output_list *items)
{
    const char *victim = path ? what_it_would_replace(session, path, items) : NULL;

    if (victim)
        report(session->map, C_INPUT_REPLACED, place_at(path, 0),
               "the report would replace %s; give --report a file of its own", victim);
    else
        LIST_PUSH(&session->heap, *items, ((struct output_item){path, write_diagnostics, &session->summary}));
}
