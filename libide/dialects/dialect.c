#include "dialects/dialect.h"

#include "support/names.h"

#include <string.h>

const struct field FIELDS[FIELD_COUNT] = {
#define FIELD(id, public_name, kind, ...) [F_##id] = {.name = public_name, .type = TYPE_##kind, .doc = __VA_ARGS__},
#include "dialects/fields.def"
#undef FIELD
};

bool column_is_named(uint32_t column, const char *name)
{
    const struct field *field = &FIELDS[column_field(column)];

    return field->name[0] == name[0] && !field->hidden && strcmp(field->name, name) == 0;
}

int layout_find_name(const struct layout *layout, const char *name)
{
    for (int i = 0; i < layout->count; i++)
        if (column_is_named(layout->columns[i], name))
            return i;
    return -1;
}

bool layout_accepts(const struct layout *layout, const union value *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint32_t column = layout->columns[i];
        if (column & COLUMN_FIXED && values[i].number != column >> COLUMN_VALUE_SHIFT)
            return false;
        if (column == F_VEHICLE_TYPE && layout->types && !name_in(values[i].text, layout->types))
            return false;
    }
    return !layout->accepts || layout->accepts(values);
}

bool same_value(enum field_id field, union value a, union value b)
{
    return type_is_text(FIELDS[field].type) ? strcmp(a.text, b.text) == 0 : a.number == b.number;
}

bool field_in_range(const struct field *field, double value)
{
    return field->min == field->max || (value >= field->min && value <= field->max);
}

unsigned section_games(enum section_id section)
{
    const struct layout_list *layouts = SECTIONS[section].layouts;
    unsigned games = 0;

    for (size_t i = 0; i < layouts->count; i++)
        games |= layouts->items[i].games;
    return games;
}

const struct layout *section_layout(enum section_id section, enum game game, enum part part)
{
    const struct layout_list *layouts = SECTIONS[section].layouts;

    for (size_t i = 0; i < layouts->count; i++)
        if (game_in(game, layouts->items[i].games) && layouts->items[i].part == part)
            return &layouts->items[i];
    return NULL;
}

enum field_id section_field(enum section_id section, unsigned games, enum part part, const char *name)
{
    const struct layout_list *layouts = SECTIONS[section].layouts;

    for (size_t i = 0; i < layouts->count; i++) {
        const struct layout *layout = &layouts->items[i];
        const int column = layout->games & games && layout->part == part ? layout_find_name(layout, name) : -1;
        if (column >= 0)
            return column_field(layout->columns[column]);
    }
    return NO_FIELD;
}

enum section_id section_named(enum kind kind, const char *name)
{
    enum section_id section = S_OBJS;

    while (section < SECTION_COUNT && !(SECTIONS[section].kind == kind && same_name(SECTIONS[section].name, name)))
        section++;
    return section;
}

unsigned medium_games(enum medium medium)
{
    const struct layout_list *layouts = SECTIONS[S_INST].layouts;
    unsigned games = 0;

    for (size_t i = 0; i < layouts->count; i++)
        games |= layouts->items[i].medium == layout_medium(medium) ? layouts->items[i].games : 0;
    return games;
}
