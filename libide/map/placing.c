#include "map/placing.h"

#include <math.h>

struct placing placing_of(const struct ide_record *placement)
{
    struct placing placing;
    double k[3];

    record_vector(placement, F_X, placing.at);
    record_vector(placement, F_ROT_X, k);

    const double length = sqrt(k[0] * k[0] + k[1] * k[1] + k[2] * k[2]);
    const double w = length > 0 ? fmax(-1, fmin(1, record_number(placement, F_ROT_W))) : 1;
    const double cosine = 2 * w * w - 1;
    const double sine = -2 * w * sqrt(1 - w * w);
    for (int i = 0; i < 3; i++)
        k[i] = length > 0 ? k[i] / length : 0;
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3;
        const int l = (i + 2) % 3;
        placing.axes[i][i] = k[i] * k[i] * (1 - cosine) + cosine;
        placing.axes[i][j] = k[i] * k[j] * (1 - cosine) + k[l] * sine;
        placing.axes[i][l] = k[i] * k[l] * (1 - cosine) - k[j] * sine;
    }
    return placing;
}

void placing_apply(const struct placing *placing, const double local[3], double world[3])
{
    const double point[3] = {local[0], local[1], local[2]};

    for (int i = 0; i < 3; i++)
        world[i] = placing->at[i] + placing->axes[0][i] * point[0] + placing->axes[1][i] * point[1] +
                   placing->axes[2][i] * point[2];
}
