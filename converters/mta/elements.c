/* The attributes of objects, vehicles and removals. */
#include "mta/mta.h"

#include "map/rotation.h"
#include "support/numbers.h"
#include "xml/xml.h"

#include <math.h>

enum { ANGLE_DECIMALS = 6, LONGEST_MODEL_NAME = 23, RGB_PARTS = 3, MOST_COLOR_PARTS = 12 };

/* The cosine of 6 degrees. A parked car settles on the ground, so a slope's tilt is no loss. */
static const double LEVEL_ENOUGH = 0.9945;

/* What only MTA has, with the value that means the same as none; NULL if every value says something. */
static const struct {
    enum item_kind kind;
    const char *name;
    const char *neutral;
} UNHELD[] = {
    {ITEM_OBJECT, "scale", "1"},         {ITEM_OBJECT, "scaleX", "1"},
    {ITEM_OBJECT, "scaleY", "1"},        {ITEM_OBJECT, "scaleZ", "1"},
    {ITEM_OBJECT, "alpha", "255"},       {ITEM_OBJECT, "doublesided", "false"},
    {ITEM_OBJECT, "collisions", "true"}, {ITEM_OBJECT, "breakable", "true"},
    {ITEM_OBJECT, "frozen", "false"},    {ITEM_OBJECT, "moveX", "0"},
    {ITEM_OBJECT, "moveY", "0"},         {ITEM_OBJECT, "moveZ", "0"},
    {ITEM_OBJECT, "moveSpeed", "1"},     {ITEM_OBJECT, "moveDelay", "0"},
    {ITEM_VEHICLE, "alpha", "255"},      {ITEM_VEHICLE, "collisions", "true"},
    {ITEM_VEHICLE, "frozen", "false"},   {ITEM_VEHICLE, "health", "1000"},
    {ITEM_VEHICLE, "paintjob", "3"},     {ITEM_VEHICLE, "sirens", "false"},
    {ITEM_VEHICLE, "upgrades"},          {ITEM_VEHICLE, "plate"},
};

struct element {
    struct map *map;
    const char **attributes;
    struct item item;
    struct buffer unheld;
    bool is_sound;
};

enum item_kind mta_kind_of(const char *tag)
{
    enum item_kind kind = ITEM_OBJECT;

    while (kind < ITEM_KIND_COUNT && strcmp(tag, ITEM_TAGS[kind]) != 0)
        kind++;
    return strcmp(tag, "building") == 0 ? ITEM_OBJECT : kind;
}

void mta_drop_element(struct map *map, struct place place, const char *tag)
{
    report(map, C_ROW_DROPPED, place,
           "<%.*s> is left out: only objects, removals and vehicles with a position are read",
           SPAN_SHOWN(span_of(tag)));
}

/* Empty if it is absent. */
static struct span text_of(const struct element *element, const char *name)
{
    const char *text = xml_attribute(element->attributes, name);

    return span_trim(span_of(text ? text : ""));
}

static double number_in(struct element *element, const char *name, struct span text, bool must_be_whole)
{
    double number = 0;

    if (text.length == 0 || (parse_real(text, &number) && (must_be_whole ? fits_32_bits(number) : fits_float(number))))
        return number;
    report(element->map, C_BAD_VALUE, element->item.place, "%s is '%.*s': it must be a %s that the game can hold", name,
           SPAN_SHOWN(text), must_be_whole ? "whole number" : "number, with a decimal point,");
    element->is_sound = false;
    return 0;
}

static double real_of(struct element *element, const char *name)
{
    return number_in(element, name, text_of(element, name), false);
}

static int32_t integer_of(struct element *element, const char *name)
{
    return signed_bits(bits_of(number_in(element, name, text_of(element, name), true)));
}

static void note_unheld(struct element *element, const char *name, struct span value)
{
    buffer_format(&element->unheld, " %s=\"", name);
    xml_add_text(&element->unheld, value);
    buffer_add_char(&element->unheld, '"');
}

static bool is_neutral(struct span value, const char *neutral)
{
    double number = 0;
    double neutral_number = 0;

    return value.length == 0 ||
           (neutral && (span_is_name(value, neutral) ||
                        (parse_real(value, &number) && parse_real(span_of(neutral), &neutral_number) &&
                         number == neutral_number)));
}

/* The editor's labels look like "object (lamppost1) (3)". */
static const char *name_in_label(struct heap *heap, struct span label)
{
    if (!span_starts(label, "object ("))
        return NULL;
    const char *start = label.start + strlen("object (");
    const size_t length = strspn(start, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_@");
    return length > 0 && length <= LONGEST_MODEL_NAME && strncmp(start + length, ") (", strlen(") (")) == 0
               ? arena_copy(heap, start, length)
               : NULL;
}

/* Three, six, nine or twelve numbers are red, green and blue; others count in the game's palette. */
static void take_colors(struct element *element)
{
    struct span rest = text_of(element, "color");
    uint32_t parts[MOST_COLOR_PARTS] = {0};
    size_t count = 0;
    bool is_palette = true;

    for (struct span part; is_palette && span_next(&rest, ", ", &part); count++)
        is_palette = count < MOST_COLOR_PARTS && parse_bits(part, &parts[count]);
    is_palette = is_palette && count % RGB_PARTS != 0;
    for (size_t i = 0; i < 2; i++)
        element->item.colors[i] = is_palette ? signed_bits(parts[i]) : ANY;
    if (!is_palette && count > 0)
        note_unheld(element, "color", text_of(element, "color"));
}

/* A vehicle turns as Rz * Ry * Rx, unlike an object. Its heading is where its nose then points. */
static void take_vehicle(struct element *element)
{
    double *angles = element->item.angles;
    const double x = angles[0] * DEGREE;
    const double y = angles[1] * DEGREE;

    angles[2] = round_to(angles[2] - atan2(sin(x) * sin(y), cos(x)) / DEGREE, ANGLE_DECIMALS);
    angles[0] = angles[1] = 0;
    if (cos(x) * cos(y) < LEVEL_ENOUGH)
        report(element->map, C_VALUE_DROPPED, element->item.place,
               "a parked car stands level, so its tilt is left out");
    element->item.is_locked = span_is_name(text_of(element, "locked"), "true");
    take_colors(element);
}

static bool report_missing(struct map *map, struct place place, const char *what)
{
    report(map, C_ROW_DROPPED, place, "the element has no %s, so MTA skips it, and it is left out", what);
    return false;
}

bool mta_take_element(struct map *map, struct place place, const char *tag, const char **attributes, item_list *items)
{
    struct element element = {map, attributes, {mta_kind_of(tag), .place = place}, {map->heap}, true};
    struct item *item = &element.item;

    if (text_of(&element, "model").length == 0)
        return report_missing(map, place, "model");
    for (int axis = 0; axis < 3; axis++) {
        if (text_of(&element, POSITION_NAMES[axis]).length == 0)
            return report_missing(map, place, POSITION_NAMES[axis]);
        item->position[axis] = real_of(&element, POSITION_NAMES[axis]);
        item->angles[axis] = real_of(&element, ROTATION_NAMES[axis]);
    }
    item->model = integer_of(&element, "model");
    item->name = name_in_label(map->heap, text_of(&element, "id"));
    /* MTA keeps one byte, and some converters have copied the game's flags above it. */
    item->interior = integer_of(&element, "interior");
    item->interior = item->interior == ANY ? ANY : (int32_t)((uint32_t)item->interior & PACKED_LOW_BITS);
    item->world = integer_of(&element, "dimension");
    item->has_world = text_of(&element, "dimension").length > 0;
    if (item->kind == ITEM_VEHICLE)
        take_vehicle(&element);
    if (item->kind == ITEM_REMOVAL) {
        item->radius = real_of(&element, "radius");
        item->lod_model = integer_of(&element, "lodModel");
    }
    for (size_t i = 0; i < COUNT_OF(UNHELD); i++)
        if (UNHELD[i].kind == item->kind && !is_neutral(text_of(&element, UNHELD[i].name), UNHELD[i].neutral))
            note_unheld(&element, UNHELD[i].name, text_of(&element, UNHELD[i].name));
    item->attributes = element.unheld.size > 0 ? buffer_finish(&element.unheld) : NULL;
    if (text_of(&element, "lodParent").length > 0)
        report(map, C_VALUE_DROPPED, place, "lodParent is left out, since it needs Eagle Loader's own models");
    if (element.is_sound)
        LIST_PUSH(map->heap, *items, *item);
    return true;
}

static void take_three(struct element *element, const char *name, const char *text, double numbers[3])
{
    struct span rest = span_of(text);
    size_t count = 0;

    for (struct span word; count <= 3 && span_next(&rest, " \t\r\n", &word); count++)
        if (count < 3)
            numbers[count] = number_in(element, name, word, false);
    if (count != 3) {
        report(element->map, C_BAD_VALUE, element->item.place, "%s must be three numbers, with spaces between them",
               name);
        element->is_sound = false;
    }
}

void mta_take_race_object(struct map *map, struct place place, const char *model, const char *position,
                          const char *rotation, item_list *items)
{
    struct element element = {map, .item = {ITEM_OBJECT, .place = place}, .is_sound = true};
    double radians[3] = {0}; /* about z, y and x */

    if (!model || span_trim(span_of(model)).length == 0 || !position) {
        report_missing(map, place, position ? "model" : "position");
        return;
    }
    element.item.model = signed_bits(bits_of(number_in(&element, "model", span_trim(span_of(model)), true)));
    take_three(&element, "position", position, element.item.position);
    if (rotation && span_trim(span_of(rotation)).length > 0)
        take_three(&element, "rotation", rotation, radians);
    for (int axis = 0; axis < 3; axis++)
        element.item.angles[axis] = radians[2 - axis] / DEGREE;
    if (element.is_sound)
        LIST_PUSH(map->heap, *items, element.item);
}
