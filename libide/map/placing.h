/* Where a placement puts the points of its model. */
#ifndef IDE_PLACING_H
#define IDE_PLACING_H

#include "map/record.h"

struct placing {
    double axes[3][3]; /* the model's x, y and z, in the world */
    double at[3];
};

/* As the engine does it: by -2 acos(w) about the stored axis, and without the scale. */
struct placing placing_of(const struct ide_record *placement);

void placing_apply(const struct placing *placing, const double local[3], double world[3]);

#endif
