#include "mta/elements.h"

#include "map/rotation.h"
#include "mta/markup.h"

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

/* An item on its way out of an element. */
struct reading {
    const struct element *element;
    struct item item;
    struct buffer unheld;
};

enum item_kind kind_of_tag(const char *tag)
{
    enum item_kind kind = ITEM_OBJECT;

    while (kind < ITEM_THING && strcmp(tag, ITEM_TAGS[kind]) != 0)
        kind++;
    return strcmp(tag, "building") == 0 ? ITEM_OBJECT : kind;
}

struct element_detail *detail_of(struct heap *heap, struct item *item)
{
    return slot_value(heap, &item->detail, sizeof(struct element_detail));
}

static struct span text_of(const struct element *element, const char *name)
{
    return attribute_text(element->attributes, name);
}

/* That of the item in hand, once it has been added. */
static uint32_t next_number(const struct element *element)
{
    return (uint32_t)element->text->items.count + 1;
}

static bool parse_number(struct span text, bool must_be_whole, double *number)
{
    *number = 0;
    return text.length == 0 || (parse_real(text, number) && (must_be_whole ? fits_32_bits : fits_float)(*number));
}

static double number_in(const struct element *element, const char *name, struct span text, bool must_be_whole)
{
    double number = 0;

    if (parse_number(text, must_be_whole, &number))
        return number;
    report(element->text->map, C_BAD_VALUE, place_at(element->text->document.name, element->line),
           "%s is '%.*s': it must be a %s that the game can hold", name, SPAN_SHOWN(text),
           must_be_whole ? "whole number" : "number, with a decimal point,");
    return 0;
}

static double real_of(const struct element *element, const char *name)
{
    return number_in(element, name, text_of(element, name), false);
}

static int32_t integer_of(const struct element *element, const char *name)
{
    return signed_bits(bits_of(number_in(element, name, text_of(element, name), true)));
}

/* Converters write "nan" or "-nan(ind)" where their arithmetic failed. */
static double angle_of(const struct element *element, const char *name)
{
    const struct span text = text_of(element, name);

    if (text.length == 0 || !name_starts(text.start + (*text.start == '-'), "nan"))
        return number_in(element, name, text, false);
    leave_over(element->text, HOLDS_TEXT, C_VALUE_GUESSED, element->line, next_number(element),
               "%s is '%.*s', which is no angle, so it becomes 0", name, SPAN_SHOWN(text));
    return 0;
}

static void note_unheld(struct reading *reading, const char *name)
{
    buffer_format(&reading->unheld, " %s=\"", name);
    xml_add_text(&reading->unheld, text_of(reading->element, name));
    buffer_add_char(&reading->unheld, '"');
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
static void take_colors(struct reading *reading)
{
    struct span rest = text_of(reading->element, "color");
    uint32_t parts[MOST_COLOR_PARTS] = {0};
    size_t count = 0;
    bool is_palette = true;

    for (struct span part; is_palette && span_next(&rest, ", ", &part); count++)
        is_palette = count < MOST_COLOR_PARTS && parse_bits(part, &parts[count]);
    is_palette = is_palette && count % RGB_PARTS != 0;
    for (size_t i = 0; i < 2; i++)
        reading->item.colors[i] = is_palette ? signed_bits(parts[i]) : ANY;
    if (!is_palette && count > 0)
        note_unheld(reading, "color");
}

/* A vehicle turns as Rz * Ry * Rx, unlike an object. Its heading is where its nose then points. */
static void take_vehicle(struct reading *reading)
{
    const struct element *element = reading->element;
    double *angles = reading->item.angles;
    const double x = angles[0] * DEGREE;
    const double y = angles[1] * DEGREE;

    if (x != 0 || y != 0)
        angles[2] = round_to(angles[2] - atan2(sin(x) * sin(y), cos(x)) / DEGREE, ANGLE_DECIMALS);
    angles[0] = angles[1] = 0;
    if (cos(x) * cos(y) < LEVEL_ENOUGH)
        leave_over(element->text, HOLDS_TEXT, C_VALUE_DROPPED, element->line, next_number(element),
                   "a parked car stands level, so its tilt is left out");
    reading->item.is_locked = span_is_name(text_of(element, "locked"), "true");
    take_colors(reading);
}

/* NULL if the attribute is empty. */
static const char *kept_text(const struct element *element, const char *name)
{
    const struct span text = text_of(element, name);

    return text.length > 0 ? arena_copy(element->text->map->heap, text.start, text.length) : NULL;
}

/* Any `model` is only a stand-in. An id that is a number is the game's, unless a definition has it. */
static void take_named_model(const struct element *element, struct item *item)
{
    const char *parent = kept_text(element, "lodParent");
    const char *unique_id = kept_text(element, "uniqueID");
    uint32_t id = 0;

    item->name = kept_text(element, "id");
    item->names_model = true;
    item->goes_by_name = !parse_bits(span_of(item->name), &id);
    item->model = signed_bits(id);
    item->has_lod = parent && !name_in(parent, "nil false");
    if (!item->has_lod && !unique_id)
        return;
    struct element_detail *detail = detail_of(element->text->map->heap, item);
    detail->lod_parent = item->has_lod ? parent : NULL;
    detail->unique_id = unique_id;
    detail->lod_unique_id = kept_text(element, "lodUniqueID");
}

static void take_item(const struct element *element, enum item_kind kind, bool names_model)
{
    struct heap *heap = element->text->map->heap;
    struct reading reading = {element, {kind, .line = element->line, .text = element->start}, {heap}};
    struct item *item = &reading.item;

    for (int axis = 0; axis < 3; axis++) {
        item->position[axis] = real_of(element, POSITION_NAMES[axis]);
        item->angles[axis] = angle_of(element, ROTATION_NAMES[axis]);
    }
    if (names_model) {
        take_named_model(element, item);
    } else {
        item->model = integer_of(element, "model");
        item->name = name_in_label(heap, text_of(element, "id"));
    }
    /* MTA keeps one byte, and some converters have copied the game's flags above it. */
    item->interior = integer_of(element, "interior");
    item->interior = item->interior == ANY ? ANY : (int32_t)area_of(item);
    item->world = integer_of(element, "dimension");
    item->has_world = text_of(element, "dimension").length > 0;
    if (kind == ITEM_VEHICLE)
        take_vehicle(&reading);
    if (kind == ITEM_REMOVAL) {
        item->reach = real_of(element, "radius");
        item->lod_model = integer_of(element, "lodModel");
    }
    for (size_t i = 0; i < COUNT_OF(UNHELD); i++)
        if (UNHELD[i].kind == kind && !is_neutral(text_of(element, UNHELD[i].name), UNHELD[i].neutral))
            note_unheld(&reading, UNHELD[i].name);
    item->attributes = reading.unheld.size > 0 ? buffer_finish(&reading.unheld) : NULL;
    server_text_add(element->text, item);
}

/* A radar area has no height. */
static bool parse_place(const struct element *element, const char *const names[3], double position[3])
{
    bool is_plain = text_of(element, names[0]).length > 0 && text_of(element, names[1]).length > 0;

    for (int axis = 0; axis < 3; axis++)
        is_plain = is_plain && parse_number(text_of(element, names[axis]), false, &position[axis]);
    return is_plain;
}

static const char *tag_shown(const struct element *element)
{
    return arena_format(element->text->map->heap, "<%.*s>", SPAN_SHOWN(span_of(element->tag)));
}

/* An element that gives no row still moves with the map. `why` tells of its loss. */
static void take_thing(const struct element *element, const char *why)
{
    struct server_text *text = element->text;
    struct item thing = {ITEM_THING, .line = element->line, .text = element->start};
    struct item target = {ITEM_MENTION, .line = element->line, .text = element->start};

    if (kind_of_tag(element->tag) == ITEM_REMOVAL) {
        leave_over(text, HOLDS_TEXT, C_ROW_DROPPED, element->line, 0, "%s", why);
        return;
    }
    if (!parse_place(element, POSITION_NAMES, thing.position)) {
        leave_unread(text, element->line, tag_shown(element), "because it has no plain posX and posY");
        return;
    }
    leave_over(text, HOLDS_TEXT, C_ROW_DROPPED, element->line, server_text_add(text, &thing), "%s", why);
    if (!parse_place(element, TARGET_NAMES, target.position))
        return;
    detail_of(text->map->heap, &target)->is_target = true;
    server_text_add(text, &target);
}

static const char *why_no_item(const struct element *element)
{
    return arena_format(element->text->map->heap,
                        "%s is left out: only objects, removals and vehicles with a position are read",
                        tag_shown(element));
}

void take_skipped_element(const struct element *element)
{
    take_thing(element, "MTA skips this element with the one around it, so it is left out");
}

bool take_element(const struct element *element)
{
    const enum item_kind kind = kind_of_tag(element->tag);
    const bool names_model = kind == ITEM_OBJECT && text_of(element, "id").length > 0 &&
                             (element->names_model || text_of(element, "lodParent").length > 0);
    const char *missing = names_model || text_of(element, "model").length > 0 ? NULL : "model";

    if (kind == ITEM_THING) {
        take_thing(element, why_no_item(element));
        return true;
    }
    for (int axis = 0; axis < 3 && !missing; axis++)
        missing = text_of(element, POSITION_NAMES[axis]).length == 0 ? POSITION_NAMES[axis] : NULL;
    if (missing)
        take_thing(element, arena_format(element->text->map->heap,
                                         "the element has no %s, so MTA skips it, and it is left out", missing));
    else
        take_item(element, kind, names_model);
    return !missing;
}

size_t words_of_child(struct span child, struct span *words, size_t most)
{
    size_t count = 0;

    for (struct span word; child.start && span_next(&child, " \t\r\n", &word); count++)
        if (count < most)
            words[count] = word;
    return count;
}

static void take_three(const struct element *element, const char *name, struct span child, double numbers[3])
{
    struct span words[3];

    if (words_of_child(child, words, 3) != 3) {
        report(element->text->map, C_BAD_VALUE, place_at(element->text->document.name, element->line),
               "%s must be three numbers, with spaces between them", name);
        return;
    }
    for (int i = 0; i < 3; i++)
        numbers[i] = number_in(element, name, words[i], false);
}

static bool parse_race_place(struct span child, double position[3])
{
    struct span words[3];
    bool is_plain = words_of_child(child, words, 3) == 3;

    for (int axis = 0; axis < 3; axis++)
        is_plain = is_plain && parse_number(words[axis], false, &position[axis]);
    return is_plain;
}

static void take_race_object(const struct element *element, const struct span children[RACE_CHILD_COUNT],
                             struct item *item)
{
    double radians[3] = {0}; /* about z, y and x */

    item->kind = ITEM_OBJECT;
    item->model = signed_bits(bits_of(number_in(element, "model", span_trim(children[RACE_MODEL]), true)));
    take_three(element, "position", children[RACE_POSITION], item->position);
    if (words_of_child(children[RACE_ROTATION], NULL, 0) > 0)
        take_three(element, "rotation", children[RACE_ROTATION], radians);
    for (int axis = 0; axis < 3; axis++)
        item->angles[axis] = radians[2 - axis] / DEGREE;
}

void take_race_element(const struct element *element, const struct span children[RACE_CHILD_COUNT])
{
    struct server_text *text = element->text;
    const bool is_object = kind_of_tag(element->tag) == ITEM_OBJECT;
    struct item item = {ITEM_THING, .line = element->line, .text = element->start};

    memcpy(detail_of(text->map->heap, &item)->children, children, RACE_CHILD_COUNT * sizeof *children);
    if (is_object && children[RACE_POSITION].start && words_of_child(children[RACE_MODEL], NULL, 0) > 0) {
        take_race_object(element, children, &item);
        server_text_add(text, &item);
    } else if (parse_race_place(children[RACE_POSITION], item.position)) {
        leave_over(text, HOLDS_TEXT, C_ROW_DROPPED, element->line, server_text_add(text, &item), "%s",
                   is_object ? "the element has no model, so MTA skips it, and it is left out" : why_no_item(element));
    } else {
        leave_unread(text, element->line, tag_shown(element), "because it has no plain position");
    }
}
