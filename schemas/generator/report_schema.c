/* The JSON Schema of what --report writes. */
#include "generator.h"

#include "map/diagnostics.h"
#include "session/summary.h"

void write_report_schema(struct buffer *out)
{
    buffer_add_text(out, "{\n"
                         "  \"$schema\": \"" SCHEMA_DIALECT "\",\n"
                         "  \"title\": \"A gtamap report\",\n"
                         "  \"type\": \"object\",\n"
                         "  \"required\": [\"diagnostics\"],\n"
                         "  \"properties\": {\"diagnostics\": {\"type\": \"array\", \"items\": {\n"
                         "    \"type\": \"object\",\n"
                         "    \"required\": [\"severity\", \"code\", \"message\"],\n"
                         "    \"properties\": {\n"
                         "      \"severity\": {\"enum\": [");
    for (size_t i = 0; i < SEVERITY_COUNT; i++)
        buffer_format(out, "%s\"%s\"", i ? ", " : "", SEVERITY_NAMES[i]);
    buffer_add_text(out, "]},\n      \"code\": {\"enum\": [");
    for (size_t i = 0; i < CODE_COUNT; i++)
        buffer_format(out, "%s\n        \"%s\"", i ? "," : "", CODES[i].name);
    buffer_add_text(out, "\n      ]},\n"
                         "      \"file\": {\"type\": [\"string\", \"null\"]},\n"
                         "      \"line\": {\"type\": [\"integer\", \"null\"], \"minimum\": 1},\n"
                         "      \"message\": {\"type\": \"string\"}\n"
                         "    }\n"
                         "  }}, \"port\": {\n"
                         "    \"type\": \"object\",\n"
                         "    \"required\": [\"verdict\", \"move\"],\n"
                         "    \"properties\": {\n"
                         "      \"verdict\": {\"enum\": [");
    for (size_t i = 0; i < VERDICT_COUNT; i++)
        buffer_format(out, "%s\"%s\"", i ? ", " : "", VERDICT_NAMES[i]);
    buffer_add_text(
        out,
        "]},\n"
        "      \"move\": {\"type\": \"array\", \"items\": {\"type\": \"number\"}, \"minItems\": 3, \"maxItems\": 3}\n"
        "    }\n"
        "  }}\n"
        "}\n");
}
