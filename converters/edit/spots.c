#include "edit/spots.h"

#include "map/motion.h"

#include <math.h>

/* Sums keep all that was typed. A sine has no end, and is cut to what a float can tell. */
enum { EXACT_DECIMALS = 9, TURNED_DECIMALS = 6 };

static bool lies_in(const struct spot *spot, const struct area *area)
{
    for (int axis = 0; axis < 2; axis++)
        if (spot->position[axis] < area->min[axis] || spot->position[axis] > area->max[axis])
            return false;
    return true;
}

/* An object without a record has no model that --only could name. */
static bool is_wanted(const struct spot *spot, const struct options *options)
{
    if (spot->record || spot->kind == SPOT_MENTIONED)
        return true;
    return (!options->area.is_set || lies_in(spot, &options->area)) &&
           (options->only.count == 0 || spot->kind != SPOT_OBJECT);
}

void cut_spots(const struct map *map, const struct options *options)
{
    FOR_EACH (struct foreign_file *, file, map->foreign_files) {
        file->is_edited |= options->area.is_set || options->only.count > 0 || options->drop.count > 0;
        FOR_EACH_ITEM (struct spot *, spot, file->spots)
            spot->is_cut |= !is_wanted(spot, options);
    }
}

static void move_spot(struct spot *spot, const struct motion *motion, double degrees)
{
    if (degrees != 0) {
        motion_apply(motion, spot->position);
        for (int axis = 0; axis < 2; axis++)
            spot->position[axis] =
                round_to(spot->position[axis], motion->is_quarter ? EXACT_DECIMALS : TURNED_DECIMALS);
        spot->heading += degrees;
    }
    for (int axis = degrees != 0 ? 2 : 0; axis < 3; axis++)
        if (motion->offset[axis] != 0)
            spot->position[axis] = round_to(spot->position[axis] + motion->offset[axis], EXACT_DECIMALS);
}

void move_spots(const struct map *map, const struct turn *turn, const struct shift *shift)
{
    const double degrees = remainder(turn->degrees, 360);
    const struct motion motion = motion_of(degrees, turn->x, turn->y, shift->by);

    FOR_EACH (struct foreign_file *, file, map->foreign_files) {
        file->is_edited |= !motion_is_none(&motion);
        FOR_EACH_ITEM (struct spot *, spot, file->spots)
            move_spot(spot, &motion, degrees);
    }
}
