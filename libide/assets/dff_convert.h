/* A model for another game, or under another name. */
#ifndef IDE_DFF_CONVERT_H
#define IDE_DFF_CONVERT_H

#include "assets/dff.h"

enum { MAX_ROW_MESHES = 3 };

/* What a model's IDE row says about its meshes. */
struct mesh_row {
    size_t mesh_count; /* 0 if there is no row; the result's distances are then 0 */
    double distances[MAX_ROW_MESHES];
    bool is_two_sided;  /* the flag of a game with BACK_FACES_BY_FLAG */
    bool is_damageable; /* the flag of a game with MESH_WHOLE_OR_DAMAGED; only the result's is used */
};

struct dff_port {
    enum game from, to; /* both have portable assets, and may be the same */
    const char *name;   /* the model's name in the target */
    struct mesh_row row;
    bool keeps_frames;         /* an animated model: every frame and atomic stays, under its own name */
    bool keeps_colours;        /* and does not relight them for the target */
    bool is_unlit;             /* its row says that the world does not light it */
    bool lacks_flags;          /* it will have no row, so it has two sides only if its faces are doubled */
    const char *drops_damaged; /* why the damaged mesh must go, or NULL */

    effect_list effects;              /* the model's 2dfx rows, read only if the target keeps effects in models */
    const struct hash *texture_names; /* from old names to new ones (const char *); may be NULL */
};

struct dff_result {
    const struct rw_chunk *file; /* for rw_size() and rw_write() */
    struct mesh_row row;         /* what the target's row must say */
    effect_list effects;         /* new 2dfx rows, if the effects had to leave the model */
    text_list textures;          /* those that the result uses, each once, by their old names */
    bool is_relit;
    struct asset_notes notes;
};

/* Returns why there is no result, or NULL. The result points into the bytes of `dff`. */
const char *dff_convert(struct heap *heap, const struct dff *dff, const struct dff_port *port,
                        struct dff_result *result);

#endif
