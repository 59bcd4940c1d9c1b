/* Where a model stands and how it is turned, in the game's axes. */
#ifndef IDE_POSE_H
#define IDE_POSE_H

#include "map/record.h"

struct pose {
    double position[3];
    double rotation[4]; /* from the model to the world: x, y, z and w, of unit length */
};

/* Editors keep 32 bits, so untouched nodes drift. Below this distance nothing has moved. */
#define POSE_LEAST_MOVE 0.005

/* As the game shows the placement, which is not always what its row means. */
struct pose pose_shown(const struct ide_record *placement, enum game game);

double pose_distance(const struct pose *a, const struct pose *b);
bool pose_has_turned(const struct pose *from, const struct pose *to);

static inline bool pose_differs(const struct pose *from, const struct pose *to)
{
    return pose_distance(from, to) >= POSE_LEAST_MOVE || pose_has_turned(from, to);
}

/* Makes the game show the placement so. The values that have only drifted stay as they are. */
void pose_store(struct ide_record *placement, enum game game, const struct pose *pose);

/* Where `part` ends when the rigid body that holds it goes from one pose to the other. */
struct pose pose_carried(const struct pose *part, const struct pose *from, const struct pose *to);

double vector_length(const double *vector, size_t count);

/* glTF has y up: (x, y, z) is (x, z, -y) there, also in a quaternion. */
static inline void to_y_up(double vector[3])
{
    const double y = vector[1];

    vector[1] = vector[2];
    vector[2] = 0 - y;
}

static inline void to_z_up(double vector[3])
{
    const double z = vector[2];

    vector[2] = vector[1];
    vector[1] = 0 - z;
}

#endif
