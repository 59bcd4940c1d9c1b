/* The passes over cull boxes and zones. */
#include "port/row_passes.h"

#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "map/capacity.h"
#include "support/numbers.h"

#include <math.h>

enum { DECIMALS = 9 };

static void corners_to_halves(struct row_port *porting)
{
    struct row *row = &porting->row;
    double half[3];
    bool is_inverted = false;
    bool is_sample_usual = true;

    for (unsigned axis = 0; axis < 3; axis++) {
        const double first = row_take(row, F_MIN_X + axis);
        const double second = row_take(row, F_MAX_X + axis);
        const double center = round_to((first + second) / 2, DECIMALS);
        half[axis] = round_to(fabs(second - first) / 2, DECIMALS);
        is_inverted |= first > second;
        is_sample_usual &= row_number(row, F_SAMPLE_X + axis) == center;
        row_set_number(row, F_CENTER_X + axis, axis < 2 ? center : fmin(first, second));
        row_set_number(row, F_BOTTOM_Z, fmin(first, second));
        row_set_number(row, F_TOP_Z, fmax(first, second));
    }
    row_set_number(row, F_HALF_A_X, 0);
    row_set_number(row, F_HALF_A_Y, half[1]);
    row_set_number(row, F_HALF_B_X, half[0]);
    row_set_number(row, F_HALF_B_Y, 0);
    for (unsigned axis = 0; axis < 3 && is_sample_usual; axis++)
        row_take(row, F_SAMPLE_X + axis);
    if (is_inverted)
        report(porting->map, C_VALUE_CHANGED, row_place(porting),
               "the box's corners are the wrong way round, which the target cannot express; it is now a proper box");
}

static void halves_to_corners(struct row_port *porting)
{
    struct row *row = &porting->row;
    const double a[2] = {row_take(row, F_HALF_A_X), row_take(row, F_HALF_A_Y)};
    const double b[2] = {row_take(row, F_HALF_B_X), row_take(row, F_HALF_B_Y)};
    const double bottom = row_take(row, F_BOTTOM_Z);
    const double top = row_take(row, F_TOP_Z);

    for (unsigned axis = 0; axis < 2; axis++) {
        const double center = row_take(row, F_CENTER_X + axis);
        row_set_number(row, F_SAMPLE_X + axis, center);
        row_set_number(row, F_MIN_X + axis, round_to(center - fabs(a[axis]) - fabs(b[axis]), DECIMALS));
        row_set_number(row, F_MAX_X + axis, round_to(center + fabs(a[axis]) + fabs(b[axis]), DECIMALS));
    }
    /* The game does not use center_z, and its own files repeat the floor there. */
    if (row_number(row, F_CENTER_Z) == bottom)
        row_take(row, F_CENTER_Z);
    row_set_number(row, F_SAMPLE_Z, round_to((bottom + top) / 2, DECIMALS));
    row_set_number(row, F_MIN_Z, fmin(bottom, top));
    row_set_number(row, F_MAX_Z, fmax(bottom, top));
    if (!(a[0] == 0 && b[1] == 0) && !(a[1] == 0 && b[0] == 0))
        report(porting->map, C_BOX_ENLARGED, row_place(porting),
               "%s has no rotated cull boxes, so this one becomes the box around it", target_name(porting->route));
}

void adapt_cull_box(struct row_port *porting)
{
    struct row *row = &porting->row;
    const bool needs_corners = layout_find(section_layout(S_CULL, porting->route.to, PART_HEAD), F_MIN_X) >= 0;
    const uint32_t flags = bits_of(row_number(row, F_CULL_FLAGS));

    if (row->has[F_MIRROR_FLAGS]) {
        porting->refusal = "a mirror has no equivalent there";
        return;
    }
    if (row->has[F_MIN_X] && !needs_corners)
        corners_to_halves(porting);
    else if (!row->has[F_MIN_X] && needs_corners)
        halves_to_corners(porting);
    if (has_store(porting->route.from, STORE_VISIBILITY) &&
        !(bits_of(record_number(porting->record, F_CULL_FLAGS)) & CULL_NOT_VISIBILITY))
        report(porting->map, C_VALUE_DROPPED, row_place(porting),
               "only iii has visibility zones, so this box keeps only its flags");
    if (has_store(porting->route.to, STORE_VISIBILITY) && !(flags & CULL_NOT_VISIBILITY)) {
        row_set_number(row, F_CULL_FLAGS, flags | CULL_NOT_VISIBILITY);
        report(porting->map, C_VALUE_GUESSED, row_place(porting),
               "the box gets NOT_VISIBILITY_ZONE, or iii would compute visibility for it");
    }
}

static void adapt_label(struct row_port *porting)
{
    struct row *row = &porting->row;
    const bool has_labels = layout_find(section_layout(S_ZONE, porting->route.to, PART_HEAD), F_LABEL) >= 0;
    /* III and VC show the text whose key is the zone's name. */
    const char *usual = row_number(row, F_ZONE_TYPE) == ZONE_MAP ? "UNUSED" : row->values[F_NAME].text;

    if (has_labels && !row->has[F_LABEL]) {
        row_set_text(row, F_LABEL, usual);
        report(porting->map, C_VALUE_GUESSED, row_place(porting), "a zone of %s needs a label, and gets %s",
               target_name(porting->route), usual);
    } else if (!has_labels && row->has[F_LABEL] && strcmp(row->values[F_LABEL].text, usual) == 0) {
        row_take(row, F_LABEL);
    }
}

void adapt_zone(struct row_port *porting)
{
    struct row *row = &porting->row;
    const char *name = row->values[F_NAME].text;
    const size_t longest = FIELDS[F_NAME].longest[porting->route.to];
    const int last_level = GAMES[porting->route.to].last_level;

    if (longest > 0 && strlen(name) > longest && is_ascii(span_of(name))) {
        row_set_text(row, F_NAME, arena_copy(porting->map->heap, name, longest));
        report(porting->map, C_VALUE_CHANGED, row_place(porting), "the name is cut to the %zu letters that %s holds",
               longest, target_name(porting->route));
    }
    if (row_number(row, F_LEVEL) > last_level) {
        report(porting->map, C_VALUE_CHANGED, row_place(porting), "%s has no level %d, so it becomes %d",
               target_name(porting->route), (int)row_number(row, F_LEVEL), last_level);
        row_set_number(row, F_LEVEL, last_level);
    }
    adapt_label(porting);
    if (row_number(row, F_ZONE_TYPE) == ZONE_MAP && porting->has_target)
        report(porting->map, C_VALUE_GUESSED, row_place(porting),
               "this map zone puts all within it on the target's level %d, the target's own objects too",
               (int)row_number(row, F_LEVEL));
}

void adapt_occluder(struct row_port *porting)
{

    if (has_store(porting->route.from, STORE_INTERIOR_OCCL) && holds_interior_occluders(porting->record->home))
        report(porting->map, C_VALUE_CHANGED, row_place(porting),
               "%s has no interior occluders, so this one hides things outside too", target_name(porting->route));
}
