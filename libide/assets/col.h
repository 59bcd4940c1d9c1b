/* Collision files: a run of entries, one for each model. */
#ifndef IDE_COL_H
#define IDE_COL_H

#include "assets/bytes.h"
#include "assets/extent.h"
#include "assets/notes.h"
#include "dialects/games.h"

/* An entry starts with its tag and its size, and its body follows its name and its id. */
enum { COL_TAG_SIZE = 4, COL_PREFIX_SIZE = 8, COL_BODY_AT = 32 };

enum { COL_NAME_SIZE = 22, COL_SPHERE_SIZE = 20, COL_BOX_SIZE = 28, COL_STEPS_PER_UNIT = 128 };

/* An entry as a file has it. It points into the file's bytes. */
struct col_entry {
    const char *damage; /* why it is unusable, or NULL; a damaged one still has its version, and its name or "" */
    struct span bytes;
    unsigned version; /* 1 to 4 */
    char name[COL_NAME_SIZE + 1];
    uint16_t id;
    struct extent bounds;
    uint32_t sphere_count, box_count, vertex_count, face_count, shadow_face_count;
    struct span spheres, boxes, vertices, faces;
    bool is_size_false; /* `bytes` are a few more or fewer than it says */
    bool hides_next;    /* and another entry follows */
    bool is_cut_short;
};

#define COL_FOREIGN "this is not a collision file: it does not start with COLL, COL2, COL3 or COL4"

bool col_starts(struct span bytes);

/* Takes the next entry off `rest`. False where none starts: at the end, or at an archive's padding. */
bool col_next(struct span *rest, struct col_entry *entry);

/* Why the game cannot load an undamaged entry as it is, or NULL. */
const char *col_fault(struct heap *heap, const struct col_entry *entry, enum game game);

struct col_surface {
    uint8_t type, piece, unused, light;
};

struct col_sphere {
    float center[3], radius;
    struct col_surface surface;
};

struct col_box {
    float min[3], max[3];
    struct col_surface surface;
};

struct col_vertex {
    float at[3];
};

struct col_face {
    uint32_t corners[3];
    struct col_surface surface;
};

/* An entry to be written. With only a version, a name, an id and bounds, it is one that nothing collides with. */
struct col_model {
    unsigned version; /* 1 or 3, unless there is a body */
    const char *name; /* cut to 21 characters */
    uint16_t id;
    struct span body; /* if not empty, what follows the id, in place of all that is below */
    struct extent bounds;
    LIST(struct col_sphere) spheres;
    LIST(struct col_box) boxes;
    LIST(struct col_vertex) vertices;
    LIST(struct col_face) faces;
};

/* The shapes of an undamaged entry, as they are. */
struct col_model col_decode(struct heap *heap, const struct col_entry *entry);

/* How far its shapes reach out of its bounds, or 0. */
float col_overhang(const struct col_model *model);

/* An undamaged entry in the target's version, however large it is. */
struct col_model col_translate(struct heap *heap, const struct col_entry *entry, enum game from, enum game to,
                               struct asset_notes *notes);

/* A part of a model's collision that fits one entry. */
struct col_share {
    struct col_model model;
    float origin[3]; /* in the whole model */
};

typedef LIST(struct col_share) col_share_list;

/* The first has the model's own origin and bounds, and is the only one if the model fits. */
col_share_list col_divide(struct heap *heap, const struct col_model *model, enum game to, struct asset_notes *notes);

/* An undamaged entry in the target's version and within its limits, under its own name and id until those are set. */
struct col_model col_convert(struct heap *heap, const struct col_entry *entry, enum game from, enum game to,
                             struct asset_notes *notes);

struct col_model col_of_bounds(const char *name, uint16_t id, const struct extent *bounds, enum game to);

/* What col_write() adds. */
size_t col_size(const struct col_model *model);
void col_write(struct heap *heap, struct buffer *out, const struct col_model *model);

#endif
