/* The map in 3D, as a glTF binary, and the edits that come back in one. */
#ifndef IDE_GLTF_H
#define IDE_GLTF_H

#include "session/format.h"

extern const struct format GLB_FORMAT;

#endif
