/* The JSON of a glb. */
#ifndef IDE_GLTF_CONTENTS_JSON_H
#define IDE_GLTF_CONTENTS_JSON_H

#include "gltf/contents.h"

void contents_write_json(const struct contents *contents, struct buffer *out);

#endif
