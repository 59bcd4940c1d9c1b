#include "gltf/gltf.h"

#include "gltf/glb_writer.h"

const struct format GLB_FORMAT = {"glb", ".glb", "the map in 3D, as a glTF binary", .plan = glb_plan};
