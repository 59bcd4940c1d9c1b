#include "gltf/gltf.h"

#include "gltf/glb.h"
#include "gltf/glb_reader.h"
#include "gltf/glb_writer.h"

/* The form in text is claimed only to be refused with the right cure. */
static bool recognises_glb(struct heap *heap, const struct document *document)
{
    (void)heap;
    return span_starts(document->bytes, GLB_MAGIC) || name_ends(document->name, ".gltf");
}

const struct format GLB_FORMAT = {"glb",
                                  ".glb",
                                  "the map in 3D, as a glTF binary; edits come back with --base",
                                  BID_SIGNATURE,
                                  recognises_glb,
                                  .stays_unread = true,
                                  .amend = glb_amend,
                                  .plan = glb_plan};
