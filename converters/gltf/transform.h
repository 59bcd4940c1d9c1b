/* A node's matrix, in glTF's axes. */
#ifndef IDE_GLTF_TRANSFORM_H
#define IDE_GLTF_TRANSFORM_H

#include "gltf/pose.h"

/* The last column is the position. */
struct node_transform {
    double rows[3][4];
};

extern const struct node_transform NO_TRANSFORM;

struct node_transform transform_of_parts(const double translation[3], const double rotation[4], const double scale[3]);

/* The child's, in the space that the parent is in. */
struct node_transform transform_within(const struct node_transform *parent, const struct node_transform *child);

void transform_point(const struct node_transform *transform, double point[3]);
bool transform_fits_floats(const struct node_transform *transform);
bool transform_is_none(const struct node_transform *transform);

enum distortion {
    DISTORTION_NONE,
    DISTORTION_SCALED,
    DISTORTION_MIRRORED /* or flattened: no rotation can be told */
};

/* The nearest pose, in the game's axes, and what it leaves out. */
enum distortion transform_pose(const struct node_transform *transform, struct pose *pose);

#endif
