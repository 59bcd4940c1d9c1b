/* The textures that a scene uses, as PNGs. One TXD is in memory at a time. */
#ifndef IDE_GLTF_IMAGES_H
#define IDE_GLTF_IMAGES_H

#include "assets/image.h"
#include "assets/textures.h"
#include "gltf/glb.h"
#include "io/io.h"

/* Equal textures in several TXDs are one image. */
struct scene_image {
    size_t position;
    const struct used_texture *source;
    enum gl_wrap wrap[2];
    enum transparency transparency;
    uint64_t size;
    const char *png; /* NULL if it has to be made again */
};

struct used_texture {
    const struct stored_texture *stored;
    bool only_glows;                 /* every model that has it is additive */
    const struct scene_image *image; /* once measured; NULL if it cannot be decoded */
};

struct used_txd {
    const struct stored_txd *file;
    LIST(struct used_texture *) textures;
    bool has_unkept_images;
};

/* All zeros is an empty one. */
struct scene_images {
    LIST(struct used_txd *) txds;
    struct hash by_txd, by_texture, by_digest;
    LIST(struct scene_image *) all; /* in the order of their TXDs */
    uint64_t size;                  /* of all, each padded */
};

const struct used_texture *images_use(struct heap *heap, struct scene_images *images,
                                      const struct stored_texture *stored, bool is_additive);

/* Makes the images, to learn their sizes. It stops early when they pass `most_bytes`. */
void images_measure(struct map *map, const struct io *io, struct scene_images *images, uint64_t most_bytes);

void images_write(struct map *map, const struct scene_images *images, struct buffer *out);

/* For a file that no longer gives what was measured. */
void report_changed_file(struct map *map, const char *name);

#endif
