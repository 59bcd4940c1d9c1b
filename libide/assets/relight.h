/* Vertex colours that look as bright under another game's light as they did under their own. */
#ifndef IDE_RELIGHT_H
#define IDE_RELIGHT_H

#include "assets/chunks.h"

/* What becomes of each red, green and blue value. */
struct colour_table {
    uint8_t values[256];
};

struct relighting {
    struct colour_table day, night;
};

/* Only a game with night colours is relit for: in the other directions no formula helps. */
bool needs_relighting(enum game from, enum game to);

/* An unlit surface gets no ambient light in either game. */
const struct relighting *relighting_for(struct heap *heap, enum game from, enum game to, bool is_lit);

void add_relit_colours(struct heap *heap, struct rw_chunk *parent, struct span colours,
                       const struct colour_table *table);

#endif
