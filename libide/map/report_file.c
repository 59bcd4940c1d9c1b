/* Every diagnostic, as JSON. */
#include "disk/output.h"
#include "support/json_text.h"
#include "support/numbers.h"

static void write_diagnostics(struct ide_map *map, const void *subject, struct buffer *out)
{
    (void)subject;
    buffer_add_text(out, "{\"diagnostics\": [");
    FOR_EACH (const struct ide_diagnostic *, diagnostic, map->session->diagnostics) {
        buffer_add_text(out, diagnostic_at ? ",\n  {\"severity\": " : "\n  {\"severity\": ");
        json_add_string(out, SEVERITY_NAMES[diagnostic->severity]);
        buffer_add_text(out, ", \"code\": ");
        json_add_string(out, CODES[diagnostic->code].name);
        if (ide_diagnostic_file(diagnostic)) {
            buffer_add_text(out, ", \"file\": ");
            json_add_string(out, ide_diagnostic_file(diagnostic));
        }
        if (ide_diagnostic_line(diagnostic)) {
            buffer_add_text(out, ", \"line\": ");
            buffer_add_integer(out, (int64_t)ide_diagnostic_line(diagnostic));
        }
        buffer_add_text(out, ", \"message\": ");
        json_add_string(out, diagnostic->message);
        buffer_add_char(out, '}');
    }
    buffer_add_text(out, map->session->diagnostics.count ? "\n]}\n" : "]}\n");
}

static void write_report(struct ide_map *map, const void *path)
{
    output_write_anyway(map, path, write_diagnostics, NULL);
}

ide_status ide_write_report(ide_map *map, const char *path)
{
    return map_call(map, write_report, path);
}
