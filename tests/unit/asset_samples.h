/* Small models, dictionaries and collision, spelled out byte by byte with none of the library's asset code. */
#ifndef TEST_ASSET_SAMPLES_H
#define TEST_ASSET_SAMPLES_H

#include "support.h"

#include "assets/chunks.h"
#include "assets/notes.h"

enum { STAMP_3_1 = 0x310, STAMP_3_2 = 0x0800FFFF, STAMP_3_4 = 0x1003FFFF, STAMP_3_6 = 0x1803FFFF };

/* By enum game, for the three games whose assets are ported. */
extern const uint32_t STAMPS[3];

/* Packs values as the letters say: b, h and w are integers of 1, 2 and 4 bytes, f is a double as a float, and s is a
 * struct span. Spaces mean nothing. */
struct span packed(const char *letters, ...);
struct span field(const char *text, size_t size);
struct span chunk(uint32_t id, uint32_t stamp, struct span content);

/* A copy with one word replaced. */
struct span patched(struct span bytes, size_t offset, uint32_t word);

/* A copy of the start in a block of just that size, so that a sanitizer sees any read past it. */
struct span cut_at(struct span bytes, size_t length);

/*
 * Each atomic is a square in the plane z = its index, from -1 to 1, of four prelit vertices and two triangles that face
 * up. Its one material has the texture "Brick". Each frame but the root is 10 along x from the root.
 */
struct model_sample {
    uint32_t stamp;
    const char *names[4]; /* of the atomics */
    bool has_normals, has_strip;
    struct span geometry_plugins, material_plugins;
};

struct span sample_model(struct model_sample sample);
struct span sample_texture_reference(uint32_t stamp, const char *name);

/* What rw_write() makes of it, which must have the size that rw_size() gives. */
struct span written(const struct rw_chunk *file, enum game game);

void assert_same_bytes(struct span actual, struct span expected);
bool has_note(const struct asset_notes *notes, enum asset_note_kind kind, const char *part);

#endif
