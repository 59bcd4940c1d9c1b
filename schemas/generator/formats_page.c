/* docs/formats.md: the games' files, as the dialect tables describe them. */
#include "generator.h"

#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "dialects/stores.h"

static const char INTRODUCTION[] =
    "# Formats\n\n" GENERATED_PAGE "\n"
    "[IDE](#ide), [IPL, ZON and OPL](#ipl-zon-and-opl), [object.dat](#objectdat), [flags](#flags),\n"
    "[meanings](#meanings), [limits](#limits).\n\n"
    "These facts come from reimplementations of the games' loaders and from real files, not from running the games.\n"
    "What rests only on other tools, wikis or inference is marked *unconfirmed*.\n\n"
    "A field's name is its JSON key, its CSV header and its name in C. Each is described where it first appears.\n"
    "Commas and blanks both separate columns, and a row takes the first layout that fits it.\n\n"
    "| Notation | Meaning |\n|---|---|\n"
    "| `min_xyz` | the columns `min_x`, `min_y` and `min_z` |\n"
    "| `[a b]` | columns that may be left off the end |\n"
    "| `type=1` | the layout applies only with this value |\n"
    "| `a+b` | two fields in one column: `a` is the low 8 bits |\n"
    "| `(a)` | a field with no column in this row |\n"
    "| `unknown_1` | a number whose meaning nobody has established |\n"
    "| vc* | the game reads this layout, but it is not the game's usual one |\n";

static const char *const KIND_HEADINGS[KIND_COUNT] = {"IDE", "IPL, ZON and OPL", "object.dat"};

static const char *const TYPE_WORDS[] = {
    [TYPE_INTEGER] = "integer",
    [TYPE_UNSIGNED] = "unsigned",
    [TYPE_HEX] = "hexadecimal",
    [TYPE_FLAGS] = "flags",
    [TYPE_LINK] = "row index",
    [TYPE_REAL] = "real",
    [TYPE_NAME] = "name",
    [TYPE_QUOTED] = "quoted name",
    [TYPE_TOKENS] = "list of words",
    [TYPE_NUMBERS] = "list of numbers",
};

static const char *const PART_NOTES[PART_COUNT] = {
    [PART_NODE] = "a node",     [PART_ENTITY] = "an entity",         [PART_ROOM] = "a room",
    [PART_PORTAL] = "a portal", [PART_INDEX] = "lines after a room", [PART_MARKER] = "a line between the parts",
};

static const char *const MEDIUM_NOTES[] = {
    [MEDIUM_TEXT] = NULL, [MEDIUM_OPL] = "in an OPL", [MEDIUM_BINARY] = "in a binary IPL"};

static const char *games_text(struct heap *heap, unsigned games, unsigned tolerated)
{
    struct buffer text = {.heap = heap};

    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++) {
        if (game_in(game, games))
            buffer_add_item(&text, " ", GAMES[game].name);
        if (game_in(game, tolerated))
            buffer_add_text(&text, "\\*");
    }
    return buffer_finish(&text);
}

static const struct field *field_at(const struct layout *layout, size_t column)
{
    return &FIELDS[column_field(layout->columns[column])];
}

/* How many columns from `first` on are the x, y, z and w of one thing; 1 for any other column. */
static size_t vector_length(const struct layout *layout, size_t first)
{
    static const char AXES[] = "xyzw";
    const char *name = field_at(layout, first)->name;
    const size_t stem = strlen(name) - 1;
    size_t length = 0;

    while (AXES[length] && first + length < layout->count &&
           strncmp(field_at(layout, first + length)->name, name, stem) == 0 &&
           field_at(layout, first + length)->name[stem] == AXES[length])
        length++;
    return length > 1 ? length : 1;
}

static void add_name(struct buffer *out, const struct layout *layout, size_t column)
{
    buffer_format(out, "%s%.*s", field_at(layout, column)->name, (int)vector_length(layout, column) - 1, "yzw");
}

static void add_columns(struct buffer *out, const struct layout *layout)
{
    for (size_t i = 0; i < layout->count; i += vector_length(layout, i)) {
        const uint32_t column = layout->columns[i];
        if (i > 0)
            buffer_add_char(out, column & COLUMN_PACKED ? '+' : ' ');
        if (i + layout->optional == layout->count)
            buffer_add_char(out, '[');
        if (column & COLUMN_IMPLIED)
            buffer_format(out, "(%s)", field_at(layout, i)->name);
        else
            add_name(out, layout, i);
        if (column & COLUMN_FIXED)
            buffer_format(out, "=%u", (unsigned)(column >> COLUMN_VALUE_SHIFT));
    }
    buffer_add_text(out, layout->optional ? "]" : "");
}

static void add_layout(struct buffer *out, const struct layout *layout)
{
    const char *const notes[] = {
        PART_NOTES[layout->part],
        MEDIUM_NOTES[layout->medium],
        layout->types ? arena_format(out->heap, "type is one of: %s", layout->types) : NULL,
        layout->note,
        layout->unconfirmed ? "*unconfirmed*" : NULL,
    };
    struct buffer joined = {.heap = out->heap};

    for (size_t i = 0; i < COUNT_OF(notes); i++)
        if (notes[i])
            buffer_add_item(&joined, "; ", notes[i]);
    buffer_format(out, "| %s | `", games_text(out->heap, layout->games, layout->tolerated));
    add_columns(out, layout);
    buffer_format(out, "` | %s |\n", buffer_finish(&joined));
}

static void add_default(struct buffer *out, const struct field *field)
{
    if (field->fallback != FALLBACK_NEUTRAL)
        return;
    if (field->type == TYPE_LINK)
        buffer_add_text(out, "none");
    else if (type_is_text(field->type))
        buffer_add_text(out, field->fallback_value.text[0] ? field->fallback_value.text : "empty");
    else
        buffer_format(out, "%g", field->fallback_value.number);
}

static void add_longest(struct buffer *out, const struct field *field)
{
    struct buffer list = {.heap = out->heap};

    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        if (field->longest[game])
            buffer_add_item(&list, ", ", arena_format(out->heap, "%s %d", GAMES[game].name, field->longest[game]));
    if (list.size > 0)
        buffer_format(out, " Longest: %s.", buffer_finish(&list));
}

static void add_field(struct buffer *out, const struct layout *layout, size_t column)
{
    const struct field *field = field_at(layout, column);

    buffer_add_text(out, "| `");
    add_name(out, layout, column);
    buffer_format(out, "` | %s", TYPE_WORDS[field->type]);
    if (field->min != field->max)
        buffer_format(out, ", %g to %g", field->min, field->max);
    buffer_add_text(out, " | ");
    for (size_t i = 0; i < vector_length(layout, column); i++) {
        buffer_add_text(out, i > 0 && field->fallback == FALLBACK_NEUTRAL ? ", " : "");
        add_default(out, field_at(layout, column + i));
    }
    buffer_format(out, " | %s", field->doc);
    add_longest(out, field);
    buffer_format(out, "%s%s |\n", field->hidden ? " Not in JSON or CSV." : "",
                  field->unconfirmed ? " *Unconfirmed.*" : "");
}

static void add_section(struct buffer *out, const struct section *section, bool described[FIELD_COUNT])
{
    struct buffer fields = {.heap = out->heap};

    buffer_format(out, "\n### %s\n\n%s\n\n| Games | Columns | Notes |\n|---|---|---|\n", section->name, section->doc);
    for (size_t at = 0; at < section->layouts->count; at++) {
        const struct layout *layout = &section->layouts->items[at];
        add_layout(out, layout);
        for (size_t i = 0; i < layout->count; i += vector_length(layout, i)) {
            if (!described[column_field(layout->columns[i])] && !name_starts(field_at(layout, i)->name, "unknown_"))
                add_field(&fields, layout, i);
            described[column_field(layout->columns[i])] = true;
        }
    }
    if (fields.size > 0)
        buffer_format(out, "\n| Field | Type | Default | Meaning |\n|---|---|---|---|\n%s", buffer_finish(&fields));
}

static void add_flags(struct buffer *out)
{
    buffer_add_text(out,
                    "\n## Flags\n\nA bit crosses to another game only by its name. One without a name is written with\n"
                    "its game and position, as in `SA_BIT_16`. JSON and CSV hold `light` and `car_mask` as numbers.\n\n"
                    "| Set | Bit | Games | Name | Meaning |\n|---|---|---|---|---|\n");
    for (const struct flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++)
        buffer_format(out, "| %s | 0x%X | %s | %s | %s |\n", FLAG_SET_NAMES[flag->set], (unsigned)flag->mask,
                      games_text(out->heap, flag->games, 0), flag->name ? flag->name : "", flag->doc);
}

/* "ide.cars", for the first section that has the field. */
static const char *home_of(struct heap *heap, enum field_id field)
{
    for (const struct section *section = SECTIONS; section < SECTIONS + SECTION_COUNT; section++)
        for (size_t i = 0; i < section->layouts->count; i++)
            if (layout_find(&section->layouts->items[i], field) >= 0)
                return arena_format(heap, "%s.%s", KIND_NAMES[section->kind], section->name);
    return "";
}

/* One table row for each run of a field's values that the same games have. */
static void add_meanings(struct buffer *out)
{
    buffer_add_text(out, "\n## Meanings\n\n| Field | Games | Values |\n|---|---|---|\n");
    for (size_t i = 0; i < MEANING_COUNT; i++) {
        const struct meaning *meaning = &MEANINGS[i];
        const bool same_field = i > 0 && MEANINGS[i - 1].field == meaning->field;
        if (same_field && MEANINGS[i - 1].games == meaning->games) {
            buffer_add_text(out, "; ");
        } else {
            buffer_add_text(out, i > 0 ? " |\n| " : "| ");
            if (!same_field)
                buffer_format(out, "`%s` in %s", FIELDS[meaning->field].name, home_of(out->heap, meaning->field));
            buffer_format(out, " | %s | ", games_text(out->heap, meaning->games, 0));
        }
        if (!type_is_text(FIELDS[meaning->field].type))
            buffer_format(out, "**%d** ", meaning->number);
        buffer_add_text(out, meaning->name);
    }
    buffer_add_text(out, " |\n");
}

static void add_games(struct buffer *out)
{
    buffer_add_text(out,
                    "\n| Game | Bytes in a line | First id for a map | World x | World y |\n|---|---|---|---|---|\n");
    for (const struct game_facts *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        buffer_format(out, "| %s (%s) | %u | ", game->title, game->name, game->line_bytes);
        buffer_add_text(out, game->first_map_id ? arena_format(out->heap, "%d", game->first_map_id) : "no ids");
        if (world_is_known(&game->world))
            buffer_format(out, " | %g to %g | %g to %g |\n", game->world.min_x, game->world.max_x, game->world.min_y,
                          game->world.max_y);
        else
            buffer_add_text(out, " | unknown | unknown |\n");
    }
}

static void add_stores(struct buffer *out)
{
    buffer_add_text(
        out,
        "\n| Name for `--limit` | Counts | iii | vc | sa | lcs | mta | pawn |\n|---|---|--:|--:|--:|--:|--:|--:|\n");
    for (const struct store *store = STORES; store < STORES + STORE_COUNT; store++) {
        buffer_format(out, "| `%s` | %s%s |", store->name, store->what, store->advisory ? " (only a warning)" : "");
        for (enum game game = FIRST_GAME; game <= GAME_LCS; game++)
            buffer_add_text(out, store->allowed[game] ? arena_format(out->heap, " %u |", store->allowed[game]) : " |");
        for (enum server_id server = SERVER_MTA; server < SERVER_COUNT; server++)
            buffer_add_text(out, store->on_servers[server] ? arena_format(out->heap, " %u |", store->on_servers[server])
                                                           : " |");
        buffer_add_char(out, '\n');
    }
}

void write_formats_page(struct buffer *out)
{
    bool described[FIELD_COUNT] = {false};

    buffer_add_text(out, INTRODUCTION);
    for (enum kind kind = KIND_IDE; kind < KIND_COUNT; kind++) {
        buffer_format(out, "\n## %s\n", KIND_HEADINGS[kind]);
        for (const struct section *section = SECTIONS; section < SECTIONS + SECTION_COUNT; section++)
            if (section->kind == kind)
                add_section(out, section, described);
    }
    add_flags(out);
    add_meanings(out);
    buffer_add_text(
        out,
        "\n## Limits\n\nFor the whole game, on PC and without a limit adjuster, less any built-in entries. An empty\n"
        "cell means that the game has no such limit, or that it is unknown, as all of IV's are.\n"
        "The figures of LCS are those of its reimplementation on Vice City's engine.\n");
    add_games(out);
    add_stores(out);
}
