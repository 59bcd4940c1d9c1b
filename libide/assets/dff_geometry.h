/* A geometry's vertices and faces in a target's layout: as they are, or with a back for every face. */
#ifndef IDE_DFF_GEOMETRY_H
#define IDE_DFF_GEOMETRY_H

#include "assets/dff.h"
#include "assets/relight.h"

/* `relighting` may be NULL. */
void add_geometry_struct(struct heap *heap, struct rw_chunk *parent, const struct dff_geometry *geometry,
                         uint32_t version, bool doubles_faces, const struct relighting *relighting);

/* The plugin that goes with such a struct: made by `relighting`, or else the geometry's own, if it has one. */
void add_night_colours(struct heap *heap, struct rw_chunk *extension, const struct dff_geometry *geometry,
                       bool doubles_faces, const struct relighting *relighting);

/* The mesh plugin that goes with a struct of doubled faces. */
void add_doubled_meshes(struct heap *heap, struct rw_chunk *extension, const struct dff_geometry *geometry);

#endif
