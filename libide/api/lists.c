#include "api/lists.h"

#include "api/options.h"
#include "dialects/servers.h"
#include "dialects/world_facts.h"
#include "map/harm.h"

#include <math.h>

#define FIELDS_PREFIX "fields:"

static const char *const HARM_RANKS[HARM_COUNT] = {"1", "2", "3"};

static const char *format_at(format_table formats, size_t index, bool needs_writer)
{
    for (format_table format = formats; *format; format++)
        if ((!needs_writer || (*format)->plan) && index-- == 0)
            return (*format)->name;
    return NULL;
}

static bool is_section_called(const struct section *section, const char *name)
{
    const char *kind = KIND_NAMES[section->kind];
    const bool has_kind = name_starts(name, kind) && name[strlen(kind)] == '.';

    return same_name(has_kind ? name + strlen(kind) + 1 : name, section->name);
}

/* Each name once, in the order of the layouts. */
static const char *field_at(const struct layout_list *layouts, size_t index)
{
    const char *names[FIELD_COUNT];
    size_t count = 0;

    FOR_EACH_ITEM (const struct layout *, layout, *layouts) {
        for (size_t column = 0; column < layout->count && count <= index; column++) {
            const struct field *field = &FIELDS[column_field(layout->columns[column])];
            size_t known = 0;
            while (known < count && strcmp(names[known], field->name) != 0)
                known++;
            if (known == count && !field->hidden)
                names[count++] = field->name;
        }
    }
    return index < count ? names[index] : NULL;
}

const char *list_name(format_table formats, const char *list, size_t index)
{
    if (strcmp(list, "games") == 0)
        return index < GAME_COUNT ? GAMES[index].name : NULL;
    if (strcmp(list, "codes") == 0)
        return index < CODE_COUNT ? CODES[index].name : NULL;
    if (strcmp(list, "limits") == 0)
        return index < STORE_COUNT ? STORES[index].name : NULL;
    if (strcmp(list, "sections") == 0)
        return index < SECTION_COUNT ? SECTIONS[index].name : NULL;
    if (strcmp(list, "options") == 0)
        return index < OPTION_COUNT ? OPTIONS[index].name : NULL;
    if (strcmp(list, "formats") == 0 || strcmp(list, "outputs") == 0)
        return format_at(formats, index, strcmp(list, "outputs") == 0);
    for (enum section_id id = S_OBJS; id < SECTION_COUNT && name_starts(list, FIELDS_PREFIX); id++)
        if (is_section_called(&SECTIONS[id], list + strlen(FIELDS_PREFIX)))
            return field_at(SECTIONS[id].layouts, index);
    return NULL;
}

struct detail {
    const char *name;
    const char *text;
};

static const char *pick(const char *name, const struct detail *details)
{
    while (details->name && strcmp(details->name, name) != 0)
        details++;
    return details->text;
}

#define PICK(name, ...) pick(name, (const struct detail[]){__VA_ARGS__, {NULL, NULL}})

static const char *yes_if(bool condition)
{
    return condition ? "yes" : NULL;
}

const char *list_detail(format_table formats, const char *list, const char *name, const char *detail)
{
    const struct option *option = strcmp(list, "options") == 0 ? option_named(name) : NULL;

    if (option)
        return PICK(detail, {"help", option->doc}, {"value", option->value}, {"verbs", option->verbs},
                    {"choices", option->choices}, {"repeatable", yes_if(option->is_repeatable)},
                    {"port", yes_if(option->starts_port)});
    for (format_table format = formats; *format && strcmp(list, "formats") == 0; format++)
        if (same_name(name, (*format)->name))
            return PICK(detail, {"help", (*format)->doc}, {"extensions", (*format)->extensions},
                        {"read", yes_if(format_is_read(*format))}, {"written", yes_if((*format)->plan)},
                        {"server", (*format)->server ? GAMES[MULTIPLAYER_GAME].name : NULL});
    for (const struct code *code = CODES; code < CODES + CODE_COUNT && strcmp(list, "codes") == 0; code++)
        if (same_name(name, code->name))
            return PICK(detail, {"help", code->cause}, {"cure", code->cure},
                        {"harm", HARM_RANKS[harm_of((enum code_id)(code - CODES))]});
    if (strcmp(list, "games") == 0 && game_named(name) != NO_GAME)
        return PICK(detail, {"help", GAMES[game_named(name)].title});
    return NULL;
}

const char *ide_game_name(const char *name)
{
    return game_named(name) == NO_GAME ? NULL : GAMES[game_named(name)].name;
}

double ide_game_number(const char *game, const char *name)
{
    const enum game known = game_named(game);

    if (!has_living_world(known))
        return NAN;

    const struct world *world = &GAMES[known].world;
    const struct {
        const char *name;
        double value;
    } numbers[] = {{"sea", WORLD_FACTS[known].sea},
                   {"min_x", world->min_x},
                   {"min_y", world->min_y},
                   {"max_x", world->max_x},
                   {"max_y", world->max_y}};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (strcmp(name, numbers[i].name) == 0)
            return numbers[i].value;
    return NAN;
}

const char *ide_suggest(const char *typed, const char *const *candidates, size_t count)
{
    struct suggestion suggestion = {typed};

    for (size_t i = 0; i < count; i++)
        suggest(&suggestion, candidates[i]);
    return suggestion.best;
}
