#include "gltf/transform.h"

#include <math.h>

static const double SCALE_NOISE = 0.001, FLATTEST = 1e-6;

const struct node_transform NO_TRANSFORM = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

struct node_transform transform_of_parts(const double translation[3], const double rotation[4], const double scale[3])
{
    const double x = rotation[0], y = rotation[1], z = rotation[2], w = rotation[3];
    const double twice = 2 / (x * x + y * y + z * z + w * w);
    struct node_transform transform = {{
        {1 - twice * (y * y + z * z), twice * (x * y - z * w), twice * (x * z + y * w), translation[0]},
        {twice * (x * y + z * w), 1 - twice * (x * x + z * z), twice * (y * z - x * w), translation[1]},
        {twice * (x * z - y * w), twice * (y * z + x * w), 1 - twice * (x * x + y * y), translation[2]},
    }};

    for (size_t row = 0; row < 3; row++)
        for (size_t column = 0; column < 3; column++)
            transform.rows[row][column] *= scale[column];
    return transform;
}

struct node_transform transform_within(const struct node_transform *parent, const struct node_transform *child)
{
    struct node_transform product;

    for (size_t row = 0; row < 3; row++)
        for (size_t column = 0; column < 4; column++) {
            product.rows[row][column] = column == 3 ? parent->rows[row][3] : 0;
            for (size_t i = 0; i < 3; i++)
                product.rows[row][column] += parent->rows[row][i] * child->rows[i][column];
        }
    return product;
}

void transform_point(const struct node_transform *transform, double point[3])
{
    const double x = point[0], y = point[1], z = point[2];

    for (size_t axis = 0; axis < 3; axis++) {
        const double *row = transform->rows[axis];
        point[axis] = row[0] * x + row[1] * y + row[2] * z + row[3];
    }
}

bool transform_fits_floats(const struct node_transform *transform)
{
    bool fits = true;

    for (size_t i = 0; i < 12; i++)
        fits &= fits_float(transform->rows[i / 4][i % 4]);
    return fits;
}

bool transform_is_none(const struct node_transform *transform)
{
    bool is_none = true;

    for (size_t i = 0; i < 12; i++)
        is_none &= transform->rows[i / 4][i % 4] == NO_TRANSFORM.rows[i / 4][i % 4];
    return is_none;
}

static double column_product(const struct node_transform *transform, size_t a, size_t b)
{
    const double(*m)[4] = transform->rows;

    return m[0][a] * m[0][b] + m[1][a] * m[1][b] + m[2][a] * m[2][b];
}

static double determinant(const struct node_transform *transform)
{
    const double(*m)[4] = transform->rows;

    return m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1]) - m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0]) +
           m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]);
}

/* Each row is the quaternion times one of its own parts, so the row with the largest part is the most exact. */
static void take_rotation(const struct node_transform *turn, double rotation[4])
{
    const double(*m)[4] = turn->rows;
    const double multiples[4][4] = {
        {1 + m[0][0] - m[1][1] - m[2][2], m[0][1] + m[1][0], m[0][2] + m[2][0], m[2][1] - m[1][2]},
        {m[0][1] + m[1][0], 1 - m[0][0] + m[1][1] - m[2][2], m[1][2] + m[2][1], m[0][2] - m[2][0]},
        {m[0][2] + m[2][0], m[1][2] + m[2][1], 1 - m[0][0] - m[1][1] + m[2][2], m[1][0] - m[0][1]},
        {m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1], 1 + m[0][0] + m[1][1] + m[2][2]},
    };
    size_t best = 0;

    for (size_t i = 1; i < 4; i++)
        best = multiples[i][i] > multiples[best][best] ? i : best;
    for (size_t i = 0; i < 4; i++)
        rotation[i] = multiples[best][i] / vector_length(multiples[best], 4);
}

enum distortion transform_pose(const struct node_transform *transform, struct pose *pose)
{
    struct node_transform turn = *transform;
    bool is_scaled = false;

    *pose = (struct pose){{turn.rows[0][3], turn.rows[1][3], turn.rows[2][3]}, {0, 0, 0, 1}};
    to_z_up(pose->position);
    for (size_t column = 0; column < 3; column++) {
        const double length = sqrt(column_product(transform, column, column));
        is_scaled |=
            fabs(length - 1) > SCALE_NOISE || fabs(column_product(transform, column, (column + 1) % 3)) > SCALE_NOISE;
        for (size_t row = 0; row < 3; row++)
            turn.rows[row][column] /= fmax(length, FLATTEST);
    }
    if (determinant(&turn) < FLATTEST)
        return DISTORTION_MIRRORED;
    take_rotation(&turn, pose->rotation);
    to_z_up(pose->rotation);
    return is_scaled ? DISTORTION_SCALED : DISTORTION_NONE;
}
