/* The passes over a placement. */
#include "port/row_passes.h"

#include "dialects/flags.h"
#include "map/rotation.h"
#include "support/numbers.h"

#include <math.h>

enum { QUATERNION_DECIMALS = 9 };

static void keep_tilt_in_sa(struct row_port *porting)
{
    struct row *row = &porting->row;
    const enum field_id zero = row_number(row, F_ROT_X) == 0   ? F_ROT_X
                               : row_number(row, F_ROT_Y) == 0 ? F_ROT_Y
                                                               : NO_FIELD;

    row_set_number(row, F_INSTANCE_FLAGS, SA_INSTANCE_KEEP_TILT);
    if (zero == NO_FIELD)
        return;
    row_set_number(row, zero, SMALLEST_TILT);
    report(porting->map, C_TILT_GUESSED, row_place(porting),
           "sa keeps a small tilt only if neither rot_x nor rot_y is 0, so the 0 becomes 0.000001");
}

/* The other games need no flag for a small tilt, and apply even one that SA ignores. */
static void release_tilt(struct row_port *porting)
{
    struct row *row = &porting->row;
    const uint32_t flags = bits_of(row_number(row, F_INSTANCE_FLAGS));

    if (!GAMES[porting->route.from].drops_small_tilts ||
        rotation_tilt(row_number(row, F_ROT_X), row_number(row, F_ROT_Y)) != TILT_SMALL)
        return;
    if (tilt_shows(row_number(row, F_ROT_X), row_number(row, F_ROT_Y), flags & SA_INSTANCE_KEEP_TILT))
        row_set_number(row, F_INSTANCE_FLAGS, flags & ~(uint32_t)SA_INSTANCE_KEEP_TILT);
    else
        report(porting->map, C_TILT_GUESSED, row_place(porting),
               "sa ignores this small tilt, but the target will apply it");
}

/* The games differ only over a quaternion whose length is not 1. This gives the one that turns as the source did. */
static void make_unit(struct row_port *porting)
{
    union value *q = &porting->row.values[F_ROT_X];
    const double axis_squared = q[0].number * q[0].number + q[1].number * q[1].number + q[2].number * q[2].number;
    const double squared = axis_squared + q[3].number * q[3].number;

    if (fabs(squared - 1) <= 2 * LENGTH_TOLERANCE && (fabs(q[3].number) <= 1 || !porting->route.is_whole_mod))
        return;

    const bool is_stretched =
        !GAMES[porting->route.from].turns_by_w && rotation_tilt(q[0].number, q[1].number) == TILT_LARGE;
    const bool is_broken = axis_squared == 0 || fabs(q[3].number) > 1;
    if (!porting->route.is_whole_mod && GAMES[porting->route.from].turns_by_w && GAMES[porting->route.to].turns_by_w)
        return;

    const double w = axis_squared == 0 ? 1 : is_stretched || is_broken ? q[3].number / sqrt(squared) : q[3].number;
    for (int axis = 0; axis < 3 && axis_squared > 0; axis++)
        q[axis].number = round_to(q[axis].number * sqrt((1 - w * w) / axis_squared), QUATERNION_DECIMALS);
    q[3].number = round_to(w, QUATERNION_DECIMALS);
    if (is_stretched)
        report(porting->map, C_VALUE_CHANGED, row_place(porting),
               "the rotation is not of length 1, which stretched the model; now it only turns it");
    else if (is_broken && fabs(squared - 1) > 2 * LENGTH_TOLERANCE)
        report(porting->map, C_VALUE_GUESSED, row_place(porting),
               "the rotation is none that a game can apply, so it is scaled to length 1");
}

void prepare_rotation(struct row_port *porting)
{
    make_unit(porting);
    if (changes_game(porting->route))
        release_tilt(porting);
}

static void adapt_tilt(struct row_port *porting)
{
    struct row *row = &porting->row;
    const enum tilt tilt = rotation_tilt(row_number(row, F_ROT_X), row_number(row, F_ROT_Y));

    if (tilt == TILT_SMALL && GAMES[porting->route.to].drops_small_tilts)
        keep_tilt_in_sa(porting);
    if (tilt != TILT_NONE && GAMES[porting->route.to].tilt_flag && !GAMES[porting->route.to].drops_small_tilts) {
        row_add_flags(row, F_IV_INSTANCE_FLAGS, GAMES[porting->route.to].tilt_flag);
        report(porting->map, C_TILT_GUESSED, row_place(porting),
               "the object is tilted, so it gets IV_BIT_1, which is thought to keep that");
    }
}

/* Links between placements survive only where both games have them; the others have been dealt with by name. */
static void adapt_link(struct row_port *porting)
{
    struct ide_record *record = porting->record;
    const bool had_index = row_take(&porting->row, F_LOD) != -1;

    if (goes_by_names(porting->route.to)) {
        record->lod = NULL;
    } else if (record->lod ? !record->lod->layout : had_index) {
        report(porting->map, C_LOD_DROPPED, row_place(porting),
               "the row that its lod points at is not in the map, so the link is cleared");
        record->lod = NULL;
    } else {
        porting->links += record->lod != NULL;
    }
}

void adapt_placement(struct row_port *porting)
{
    struct row *row = &porting->row;
    const double area = row_number(row, F_INTERIOR);

    adapt_tilt(porting);
    adapt_link(porting);
    if (row_number(row, F_INSTANCE_FLAGS) == 0)
        row_take(row, F_INSTANCE_FLAGS);
    if (!row->has[F_INTERIOR] || area == 0 || !target_has_field(porting, F_INSTANCE_FLAGS))
        return;
    row_set_number(row, F_INTERIOR, bits_of(area) & PACKED_LOW_BITS);
    if (area < INT8_MIN || area > UINT8_MAX)
        report(porting->map, C_VALUE_CHANGED, row_place(porting), "the area code %d keeps only its low 8 bits",
               (int)area);
}
