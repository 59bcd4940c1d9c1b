/* The JSON Schema of one game's map documents. */
#include "generator.h"

#include "dialects/flags.h"
#include "map/rotation.h"
#include "support/json_text.h"
#include "support/unicode.h"

/* The layouts that one kind of JSON object may follow. */
struct family {
    enum game game;
    enum section_id section;
    enum part part;
};

#define CLOSED "\"patternProperties\": {\"^_\": true}, \"additionalProperties\": false"

static const char *const TYPE_SCHEMAS[] = {
    [TYPE_INTEGER] = "\"$ref\": \"#/$defs/integer\"",
    [TYPE_UNSIGNED] = "\"$ref\": \"#/$defs/integer\"",
    [TYPE_HEX] = "\"$ref\": \"#/$defs/integer\"",
    [TYPE_LINK] = "\"type\": [\"string\", \"integer\", \"null\"]",
    [TYPE_REAL] = "\"type\": \"number\"",
    [TYPE_NAME] = "\"$ref\": \"#/$defs/name\"",
    [TYPE_QUOTED] = "\"type\": \"string\"",
    [TYPE_TOKENS] = "\"type\": \"array\", \"items\": {\"type\": \"string\"}",
    [TYPE_NUMBERS] = "\"type\": \"array\", \"items\": {\"type\": \"number\"}",
};

static const char SHARED_DEFINITIONS[] =
    "    \"integer\": {\"type\": \"integer\", \"minimum\": -2147483648, \"maximum\": 4294967295},\n"
    "    \"name\": {\"type\": \"string\", \"minLength\": 1, \"not\": {\"pattern\": \"[\\\\x00-\\\\x20,]\"}},\n"
    "    \"path\": {\"description\": \"A relative path without a .. part.\", \"type\": \"string\", \"minLength\": 1, "
    "\"not\": {\"pattern\": \"^[/\\\\\\\\]|^[A-Za-z]:|(^|[/\\\\\\\\])\\\\.\\\\.([/\\\\\\\\]|$)\"}},\n"
    "    \"line\": {\"description\": \"The source line that lends the record its spelling.\", "
    "\"type\": \"integer\", \"minimum\": 1},\n";

/* The family's next layout, or its first after NULL. */
static const struct layout *next_layout(struct family family, const struct layout *previous)
{
    const struct layout_list *list = SECTIONS[family.section].layouts;

    for (const struct layout *layout = previous ? previous + 1 : list->items; layout < list->items + list->count;
         layout++)
        if (game_in(family.game, layout->games) && layout->part == family.part)
            return layout;
    return NULL;
}

static void add_field_schema(struct buffer *out, const struct field *field)
{
    buffer_add_text(out, "{\"description\": ");
    json_add_string(out, field->doc);
    if (field->type == TYPE_FLAGS)
        buffer_format(out, ", \"$ref\": \"#/$defs/%s_flags\"}", FLAG_SET_NAMES[field->flags]);
    else
        buffer_format(out, ", %s}", TYPE_SCHEMAS[field->type]);
}

/* One key stands for all the wanted fields that have the name of the first. They are then no longer wanted. */
static void add_property(struct buffer *out, bool wanted[FIELD_COUNT], enum field_id first)
{
    enum field_id namesakes[FIELD_COUNT];
    size_t count = 0;

    for (enum field_id field = F_ID; field < FIELD_COUNT; field++) {
        if (wanted[field] && strcmp(FIELDS[field].name, FIELDS[first].name) == 0) {
            wanted[field] = false;
            namesakes[count++] = field;
        }
    }
    buffer_format(out, "        \"%s\": %s", FIELDS[first].name, count > 1 ? "{\"anyOf\": [" : "");
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(out, i ? ", " : "");
        add_field_schema(out, &FIELDS[namesakes[i]]);
    }
    buffer_add_text(out, count > 1 ? "]},\n" : ",\n");
}

static void add_fields(struct buffer *out, struct family family)
{
    bool wanted[FIELD_COUNT] = {false};

    for (const struct layout *layout = next_layout(family, NULL); layout; layout = next_layout(family, layout))
        for (size_t i = 0; i < layout->count; i++)
            wanted[column_field(layout->columns[i])] = !FIELDS[column_field(layout->columns[i])].hidden;
    if (wanted[F_LOD])
        buffer_add_text(out, "        \"key\": {\"description\": \"What another record's lod calls this one.\", "
                             "\"type\": \"string\"},\n");
    const bool turns = wanted[F_ROT_W] || wanted[F_LOCAL_ROT_W];
    for (const struct layout *layout = next_layout(family, NULL); layout; layout = next_layout(family, layout))
        for (size_t i = 0; i < layout->count; i++)
            if (wanted[column_field(layout->columns[i])])
                add_property(out, wanted, column_field(layout->columns[i]));
    for (size_t i = 0; turns && i < COUNT_OF(ANGLE_NAMES); i++)
        buffer_format(out,
                      "        \"%s\": {\"description\": \"Degrees, in place of the quaternion.\", "
                      "\"type\": \"number\"},\n",
                      ANGLE_NAMES[i]);
}

/* What a record needs in order to fit the layout. Of a placement's name and id, one is enough. */
static void add_requirement(struct buffer *out, const struct layout *layout, bool is_placement)
{
    const bool needs_one = is_placement && layout_find(layout, F_MODEL_ID) >= 0;
    const char *separator = "";

    buffer_add_text(out, "{\"required\": [");
    for (size_t i = 0; i < (size_t)(layout->count - layout->optional); i++) {
        const struct field *field = &FIELDS[column_field(layout->columns[i])];
        const bool is_model = field == &FIELDS[F_MODEL] || field == &FIELDS[F_MODEL_ID];
        if (!field->hidden && field->fallback != FALLBACK_NEUTRAL && !(needs_one && is_model)) {
            buffer_format(out, "%s\"%s\"", separator, field->name);
            separator = ", ";
        }
    }
    buffer_add_text(out, needs_one ? "], \"anyOf\": [{\"required\": [\"id\"]}, {\"required\": [\"model\"]}]" : "]");
    for (size_t i = 0; i < layout->count; i++) {
        const uint32_t column = layout->columns[i];
        if (column & COLUMN_FIXED && !FIELDS[column_field(column)].hidden)
            buffer_format(out, ", \"properties\": {\"%s\": {\"const\": %u}}", FIELDS[column_field(column)].name,
                          (unsigned)(column >> COLUMN_VALUE_SHIFT));
    }
    buffer_add_char(out, '}');
}

static void add_requirements(struct buffer *out, struct family family)
{
    struct buffer list = {.heap = out->heap};

    for (const struct layout *layout = next_layout(family, NULL); layout; layout = next_layout(family, layout)) {
        struct buffer one = {.heap = out->heap};
        add_requirement(&one, layout, family.section == S_INST);
        const char *requirement = buffer_finish(&one);
        if (!strstr(buffer_text(&list), requirement))
            buffer_add_item(&list, ",\n        ", requirement);
    }
    buffer_format(out, "      \"anyOf\": [\n        %s\n      ]\n", buffer_finish(&list));
}

static const char *definition_name(struct heap *heap, struct family family)
{
    const struct section *section = &SECTIONS[family.section];
    const char *name = arena_format(heap, "%s.%s", KIND_NAMES[section->kind], section->name);

    return family.part == PART_HEAD ? name : arena_format(heap, "%s.%s", name, PART_NAMES[family.part].one);
}

static void add_array_of(struct buffer *out, struct family family)
{
    buffer_format(out, "\"type\": \"array\", \"items\": {\"$ref\": \"#/$defs/%s\"}",
                  definition_name(out->heap, family));
}

static void add_members(struct buffer *out, struct family family)
{
    for (family.part = PART_NODE; family.part <= PART_PORTAL; family.part++) {
        if (!next_layout(family, NULL))
            continue;
        buffer_format(out, "        \"%s\": {", PART_NAMES[family.part].many);
        add_array_of(out, family);
        if (family.part == PART_NODE)
            buffer_format(out, ", \"minItems\": %d, \"maxItems\": %d", PATH_NODES, PATH_NODES);
        buffer_add_text(out, "},\n");
    }
}

static void add_record(struct buffer *out, struct family family)
{
    buffer_format(out, "    \"%s\": {\n      \"type\": \"object\", " CLOSED ",\n      \"properties\": {\n",
                  definition_name(out->heap, family));
    if (family.part == PART_HEAD)
        buffer_add_text(out, "        \"file\": {\"$ref\": \"#/$defs/path\"},\n");
    if (family.part != PART_NODE)
        buffer_add_text(out, "        \"line\": {\"$ref\": \"#/$defs/line\"},\n");
    add_fields(out, family);
    if (family.part == PART_HEAD)
        add_members(out, family);
    buffer_add_text(out, "        \"extra\": {\"type\": \"string\"}\n      },\n");
    if (family.part == PART_HEAD && SECTIONS[family.section].shape == SHAPE_PATH)
        buffer_format(out, "      \"required\": [\"%s\"],\n", PART_NAMES[PART_NODE].many);
    add_requirements(out, family);
    buffer_add_text(out, "    },\n");
}

static void add_flags(struct buffer *out, enum game game, enum flag_set set)
{
    char spare[FLAG_NAME_SIZE];

    buffer_format(out,
                  "    \"%s_flags\": {\"anyOf\": [{\"$ref\": \"#/$defs/integer\"}, {\"type\": \"array\", "
                  "\"items\": {\"anyOf\": [{\"type\": \"string\", \"pattern\": \"^%s_BIT_([12]?[0-9]|3[01])$\"}",
                  FLAG_SET_NAMES[set], GAMES[game].bit_prefix);
    for (unsigned bit = 0; bit < FLAG_BITS; bit++)
        if (flag_name(set, game, bit, spare) != spare)
            buffer_format(out, ",\n      {\"const\": \"%s\", \"description\": \"%s\"}", flag_find(set, game, bit)->name,
                          flag_find(set, game, bit)->doc);
    buffer_add_text(out, "]}}]},\n");
}

static void add_names(struct buffer *out, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_format(out, "%s\"%s\"", i ? ", " : "", names[i]);
}

static void add_file_entry(struct buffer *out)
{
    buffer_add_text(out, "    \"file\": {\n"
                         "      \"type\": \"object\", \"required\": [\"path\"], " CLOSED ",\n"
                         "      \"properties\": {\n"
                         "        \"path\": {\"$ref\": \"#/$defs/path\"},\n"
                         "        \"kind\": {\"enum\": [");
    add_names(out, KIND_NAMES, KIND_COUNT);
    buffer_add_text(out, ", \"water\"]},\n        \"encoding\": {\"enum\": [");
    add_names(out, ENCODING_NAMES, ENCODING_COUNT);
    buffer_add_text(out, "]},\n"
                         "        \"binary\": {\"type\": \"boolean\"},\n"
                         "        \"padding\": {\"type\": \"integer\", \"minimum\": 0},\n"
                         "        \"source\": {\n"
                         "          \"type\": \"object\", \"required\": [\"lines\"], " CLOSED ",\n"
                         "          \"properties\": {\n"
                         "            \"encoding\": {\"enum\": [");
    add_names(out, ENCODING_NAMES, ENCODING_COUNT);
    buffer_add_text(
        out, ", \"hex\"]},\n"
             "            \"unparsed\": {\"type\": \"array\", \"items\": {\"type\": \"integer\", \"minimum\": 1}},\n"
             "            \"lines\": {\"type\": \"array\", \"items\": {\"type\": \"string\"}}\n"
             "          }\n"
             "        }\n"
             "      }\n"
             "    }\n");
}

static void add_kind(struct buffer *out, enum game game, enum kind kind)
{
    const char *separator = "";

    buffer_format(out, "    \"%s\": {\"type\": \"object\", " CLOSED ", \"properties\": {", KIND_NAMES[kind]);
    for (struct family family = {game, S_OBJS, PART_HEAD}; family.section < SECTION_COUNT; family.section++) {
        const struct section *section = &SECTIONS[family.section];
        if (section->kind != kind || !next_layout(family, NULL))
            continue;
        buffer_format(out, "%s\n      \"%s\": {\"description\": ", separator, section->name);
        json_add_string(out, section->doc);
        buffer_add_text(out, ", ");
        add_array_of(out, family);
        buffer_add_char(out, '}');
        separator = ",";
    }
    buffer_add_text(out, "\n    }},\n");
}

void write_map_schema(struct buffer *out, enum game game)
{
    buffer_format(out,
                  "{\n"
                  "  \"$schema\": \"" SCHEMA_DIALECT "\",\n"
                  "  \"title\": \"A gtamap document for %s\",\n"
                  "  \"type\": \"object\", \"required\": [\"format\", \"game\"], " CLOSED ",\n"
                  "  \"properties\": {\n"
                  "    \"format\": {\"const\": \"gtamap/1\"},\n"
                  "    \"game\": {\"const\": \"%s\"},\n",
                  GAMES[game].title, GAMES[game].name);
    for (enum kind kind = KIND_IDE; kind < KIND_COUNT; kind++)
        add_kind(out, game, kind);
    buffer_add_text(out, "    \"files\": {\"type\": \"array\", \"items\": {\"$ref\": \"#/$defs/file\"}}\n"
                         "  },\n"
                         "  \"$defs\": {\n");
    buffer_add_text(out, SHARED_DEFINITIONS);
    for (enum flag_set set = FLAGS_OBJECT; set <= FLAGS_MIRROR; set++)
        add_flags(out, game, set);
    for (struct family family = {game, S_OBJS, PART_HEAD}; family.section < SECTION_COUNT; family.section++)
        for (family.part = PART_HEAD; family.part <= PART_PORTAL; family.part++)
            if (next_layout(family, NULL))
                add_record(out, family);
    add_file_entry(out);
    buffer_add_text(out, "  }\n}\n");
}
