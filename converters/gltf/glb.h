/* The container, and the numbers that glTF takes from OpenGL. */
#ifndef IDE_GLB_H
#define IDE_GLB_H

#include <stdint.h>

#define GLB_MAGIC "glTF"
#define GLB_JSON "JSON"
#define GLB_BINARY "BIN"

#define UNLIT_EXTENSION "KHR_materials_unlit"

enum { GLB_VERSION = 2, GLB_HEADER_SIZE = 12, GLB_CHUNK_HEADER_SIZE = 8 };

enum gl_component { GL_U8 = 5121, GL_U16 = 5123, GL_U32 = 5125, GL_F32 = 5126 };
enum gl_mode { GL_TRIANGLE_LIST = 4, GL_STRIP = 5, GL_FAN = 6 };
enum gl_target { GL_VERTICES = 34962, GL_INDICES = 34963 };
enum gl_wrap { GL_WRAP_REPEAT = 10497, GL_WRAP_MIRROR = 33648, GL_WRAP_CLAMP = 33071 };
enum gl_filter { GL_SMOOTH = 9729, GL_SMOOTH_WITH_LEVELS = 9987 };

/* Chunks, and the views in them, start at multiples of four. */
static inline uint64_t glb_padded(uint64_t size)
{
    return (size + 3) & ~(uint64_t)3;
}

#endif
