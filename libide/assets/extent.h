/* The box and the sphere around a model. */
#ifndef IDE_EXTENT_H
#define IDE_EXTENT_H

struct extent {
    float min[3], max[3];
    float center[3], radius;
};

#endif
