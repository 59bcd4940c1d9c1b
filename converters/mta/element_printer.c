#include "mta/element_printer.h"

#include "map/rotation.h"
#include "mta/elements.h"
#include "mta/markup.h"
#include "server/gather.h"

#include <math.h>

enum { RADIAN_DECIMALS = 7 };

/* These have a heading even where the map gives none. */
static const char *const TURNING_TAGS[] = {"object", "building", "vehicle", "ped"};

static const struct element_detail NO_DETAIL;

static const struct element_detail *detail_in(const struct item *item)
{
    return item->detail ? item->detail : &NO_DETAIL;
}

static const char *number_text(const struct rewrite *rewrite, double value)
{
    return real_text(rewrite->map->heap, value + 0.0);
}

/* A new attribute follows the last one. */
static void set_attribute(struct rewrite *rewrite, struct span tag, const char *name, const char *text)
{
    const struct span value = attribute_in_tag(tag, name);
    const size_t closer = span_end(tag)[-2] == '/' ? strlen("/>") : strlen(">");

    if (value.start)
        rewrite_part(rewrite, value, text);
    else
        rewrite_part(rewrite, (struct span){span_end(span_trim((struct span){tag.start, tag.length - closer})), 0},
                     arena_format(rewrite->map->heap, " %s=\"%s\"", name, text));
}

/* Within either kind of quotes. */
static const char *escaped(struct heap *heap, const char *text)
{
    struct buffer out = {heap};
    struct span rest = span_of(text);

    for (const char *quote = NULL; (quote = strchr(rest.start, '\'')) != NULL; rest = span_of(quote + 1)) {
        xml_add_text(&out, span_between(rest.start, quote));
        buffer_add_text(&out, "&apos;");
    }
    xml_add_text(&out, rest);
    return buffer_finish(&out);
}

static bool has_turning_tag(struct span tag)
{
    const struct span name = {tag.start + 1, strcspn(tag.start + 1, " \t\r\n/>")};

    for (size_t i = 0; i < COUNT_OF(TURNING_TAGS); i++)
        if (span_is(name, TURNING_TAGS[i]))
            return true;
    return false;
}

static void report_unturned_heading_of(struct rewrite *rewrite, const struct item *was, struct span text)
{
    report(rewrite->map, C_NOT_UPDATED, place_of_item(was),
           "the heading '%.*s' is no plain number, so it does not turn", SPAN_SHOWN(text));
}

static void print_heading(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    struct span value = {NULL, 0};
    double written = 0;

    /* The server reads an object's rotZ alone. */
    for (size_t i = 0; i < (was->kind == ITEM_OBJECT ? 1 : COUNT_OF(HEADING_NAMES)) && !value.start; i++)
        value = attribute_in_tag(was->text, HEADING_NAMES[i]);
    if (!value.start) {
        if (has_turning_tag(was->text))
            set_attribute(rewrite, was->text, HEADING_NAMES[0], number_text(rewrite, turned_heading_of(0, was, now)));
    } else if (span_trim(value).length == 0 || parse_real(span_trim(value), &written) || was->kind == ITEM_OBJECT) {
        rewrite_part(rewrite, value, number_text(rewrite, turned_heading_of(written, was, now)));
    } else {
        report_unturned_heading_of(rewrite, was, value);
    }
}

static void print_model(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    struct heap *heap = rewrite->map->heap;
    const struct span label = attribute_in_tag(was->text, "id");

    if (was->names_model) {
        set_attribute(rewrite, was->text, "id",
                      now->own ? escaped(heap, now->own->name) : number_text(rewrite, now->model));
        return;
    }
    if (now->own) {
        report(rewrite->map, C_VALUE_DROPPED, place_of_item(was),
               "the server loads this map itself, and lacks the model %s; the element keeps its own", now->own->name);
        return;
    }
    set_attribute(rewrite, was->text, "model", number_text(rewrite, now->model));
    /* The editor's label would name the old model. */
    if (was->name && now->name && span_starts(label, "object ("))
        rewrite_part(rewrite,
                     (struct span){label.start + strlen("object ("), strcspn(label.start, ")\"'") - strlen("object (")},
                     escaped(heap, now->name));
}

/* Its LOD may have been dropped, or given another model. */
static void print_lod_parent(struct rewrite *rewrite, const struct item *item, const struct ide_record *lod)
{
    const char *written = detail_in(item)->lod_parent;
    const double id = lod ? record_number(lod, F_MODEL_ID) : 0;
    const struct own_model *own = lod ? hash_get_number(rewrite->own_models, (int64_t)id) : NULL;
    const char *name = own ? own->name : lod ? number_text(rewrite, id) : "";

    if (!same_name(name, written) && (own || !lod || !same_name(record_text(lod, F_MODEL), written)))
        set_attribute(rewrite, item->text, "lodParent", escaped(rewrite->map->heap, name));
}

static void print_other_values(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    const bool has_colors = now->colors[0] >= 0 && now->colors[1] >= 0;

    if (now->row_model != was->row_model)
        print_model(rewrite, was, now);
    if (now->interior != was->interior)
        set_attribute(rewrite, was->text, "interior", number_text(rewrite, now->interior));
    if (now->world != was->world)
        set_attribute(rewrite, was->text, "dimension", number_text(rewrite, now->world));
    if (was->has_lod && now->row)
        print_lod_parent(rewrite, was, now->row->lod);
    if (now->is_locked != was->is_locked)
        set_attribute(rewrite, was->text, "locked", now->is_locked ? "true" : "false");
    if (memcmp(now->colors, was->colors, sizeof now->colors) != 0)
        set_attribute(
            rewrite, was->text, "color",
            has_colors ? arena_format(rewrite->map->heap, "%d,%d,0,0", (int)now->colors[0], (int)now->colors[1]) : "");
}

static void print_attributes(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    const bool is_target = detail_in(was)->is_target;

    for (int axis = 0; axis < 3; axis++) {
        const struct span value = now->position[axis] == was->position[axis]
                                      ? (struct span){NULL, 0}
                                      : attribute_in_tag(was->text, (is_target ? TARGET_NAMES : POSITION_NAMES)[axis]);
        if (value.start)
            rewrite_part(rewrite, value, number_text(rewrite, now->position[axis]));
    }
    for (int axis = 0; axis < 2; axis++)
        if (now->angles[axis] != was->angles[axis])
            set_attribute(rewrite, was->text, ROTATION_NAMES[axis], number_text(rewrite, now->angles[axis]));
    if (now->angles[2] != was->angles[2] && !is_target)
        print_heading(rewrite, was, now);
    print_other_values(rewrite, was, now);
}

static const char *radians_text(const struct rewrite *rewrite, double degrees)
{
    return number_text(rewrite, round_to(degrees * DEGREE, RADIAN_DECIMALS));
}

static void add_race_rotation(struct rewrite *rewrite, const struct element_detail *detail, const struct item *now)
{
    struct heap *heap = rewrite->map->heap;
    const char *angles = arena_format(heap, "%s %s %s", radians_text(rewrite, now->angles[2]),
                                      radians_text(rewrite, now->angles[1]), radians_text(rewrite, now->angles[0]));

    if (detail->children[RACE_ROTATION].start)
        rewrite_part(rewrite, (struct span){detail->children[RACE_ROTATION].start, 0}, angles);
    else
        rewrite_part(rewrite, (struct span){detail->end.start, 0},
                     arena_format(heap, "<rotation>%s</rotation>", angles));
}

/* Three numbers are radians about z, y and x. One alone is a heading in degrees. */
static void print_race_rotation(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    struct span words[3];
    const size_t count = words_of_child(detail_in(was)->children[RACE_ROTATION], words, 3);
    double written = 0;

    if (count == 0 && was->kind == ITEM_OBJECT)
        add_race_rotation(rewrite, detail_in(was), now);
    for (int axis = 0; axis < 2 && count == 3; axis++)
        if (now->angles[axis] != was->angles[axis])
            rewrite_part(rewrite, words[2 - axis], radians_text(rewrite, now->angles[axis]));
    if (count == 0 || now->angles[2] == was->angles[2])
        return;
    if (!parse_real(words[0], &written))
        report_unturned_heading_of(rewrite, was, words[0]);
    else if (count == 1)
        rewrite_part(rewrite, words[0], number_text(rewrite, turned_heading_of(written, was, now)));
    else
        rewrite_part(rewrite, words[0], radians_text(rewrite, turned_heading_of(written / DEGREE, was, now)));
}

static void print_race_children(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    const struct span *children = detail_in(was)->children;
    struct span words[3] = {{NULL, 0}};
    bool has_turned = false;

    words_of_child(children[RACE_POSITION], words, 3);
    for (int axis = 0; axis < 3; axis++) {
        if (now->position[axis] != was->position[axis])
            rewrite_part(rewrite, words[axis], number_text(rewrite, now->position[axis]));
        has_turned |= now->angles[axis] != was->angles[axis];
    }
    if (has_turned)
        print_race_rotation(rewrite, was, now);
    if (now->row_model != was->row_model)
        rewrite_part(rewrite, span_trim(children[RACE_MODEL]), number_text(rewrite, now->model));
    if (now->interior != was->interior)
        report(rewrite->map, C_VALUE_DROPPED, place_of_item(was), "the old race form has no interiors");
}

/* What stands inside an element is no part of it, and may be staying. */
static void remove_element(struct rewrite *rewrite, const struct item *item)
{
    const struct element_detail *detail = detail_in(item);

    if (detail->end.length > 0 && !detail->holds_items) {
        rewrite_remove(rewrite, span_between(item->text.start, span_end(detail->end)));
        return;
    }
    rewrite_remove(rewrite, item->text);
    if (detail->end.length > 0)
        rewrite_remove(rewrite, detail->end);
}

void print_element(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    if (!now)
        remove_element(rewrite, was);
    else if (detail_in(was)->children[RACE_POSITION].start)
        print_race_children(rewrite, was, now);
    else
        print_attributes(rewrite, was, now);
}

/* The items inside an element are not copied with it. */
void copy_element(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    const struct element_detail *detail = detail_in(was);
    const bool is_whole = detail->end.length > 0 && (!detail->holds_items || detail->children[RACE_POSITION].start);
    const struct span part = span_between(was->text.start, span_end(is_whole ? detail->end : was->text));

    rewrite_insert(rewrite, part.start,
                   arena_format(rewrite->map->heap, "%s%.*s", changed_copy(rewrite, part, print_element, was, now),
                                is_whole ? 0 : (int)detail->end.length,
                                detail->end.length > 0 ? detail->end.start : ""));
}
