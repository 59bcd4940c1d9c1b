#include "asset_samples.h"

const uint32_t STAMPS[3] = {STAMP_3_2, STAMP_3_4, STAMP_3_6};

struct span packed(const char *letters, ...)
{
    struct buffer out = {.heap = test_heap};
    va_list values;

    va_start(values, letters);
    for (; *letters; letters++) {
        if (*letters == 's') {
            const struct span part = va_arg(values, struct span);
            buffer_add(&out, part.start ? part.start : "", part.length);
        } else if (*letters == 'f') {
            add_float(&out, (float)va_arg(values, double));
        } else if (*letters != ' ') {
            add_word(&out, va_arg(values, uint32_t));
            out.size -= (size_t)(*letters == 'b') * 3 + (size_t)(*letters == 'h') * 2;
        }
    }
    va_end(values);
    const size_t size = out.size;
    return (struct span){buffer_text(&out), size};
}

struct span field(const char *text, size_t size)
{
    return (struct span){strncpy(arena_zeroed(test_heap, size + 1), text, size), size};
}

struct span chunk(uint32_t id, uint32_t stamp, struct span content)
{
    return packed("www s", id, (uint32_t)content.length, stamp, content);
}

struct span patched(struct span bytes, size_t offset, uint32_t word)
{
    return packed("sws", (struct span){bytes.start, offset}, word,
                  span_between(bytes.start + offset + 4, span_end(bytes)));
}

struct span cut_at(struct span bytes, size_t length)
{
    return (struct span){memcpy(heap_resize(test_heap, NULL, length, 1), bytes.start, length), length};
}

struct span sample_texture_reference(uint32_t stamp, const char *name)
{
    return chunk(6, stamp,
                 packed("ssss", chunk(1, stamp, packed("w", 0x1102)),
                        chunk(2, stamp, field(name, strlen(name) / 4 * 4 + 4)), chunk(2, stamp, field("", 4)),
                        chunk(3, stamp, packed(""))));
}

static struct span sample_geometry(const struct model_sample *sample, double z)
{
    const uint32_t stamp = sample->stamp;
    const uint32_t flags =
        (stamp == STAMP_3_1 ? 0xEU : 0x1000EU) | (sample->has_normals ? 0x10U : 0U) | sample->has_strip;
    const struct span up = sample->has_normals ? packed("fff", 0.0, 0.0, 1.0) : packed("");
    const struct span lighting = stamp < STAMP_3_4 ? packed("fff", 1.0, 1.0, 1.0) : packed("");
    const struct span colours = packed("wwww", 0xFF000001, 0xFF000002, 0xFF000003, 0xFF000004);
    const struct span uvs = packed("ff ff ff ff", 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0);
    const struct span triangles = packed("hhhh hhhh", 1, 0, 0, 2, 1, 2, 0, 3);
    const struct span positions = packed("fff fff fff fff", -1.0, -1.0, z, 1.0, -1.0, z, -1.0, 1.0, z, 1.0, 1.0, z);
    const struct span fields = packed("wwww ssss ffff ww s ssss", flags, 2, 4, 1, lighting, colours, uvs, triangles,
                                      0.0, 0.0, z, 1.5, 1, sample->has_normals, positions, up, up, up, up);
    const struct span material =
        packed("sss", chunk(1, stamp, packed("wwww fff", 0, 0xFFFFFFFF, 0, 1, 1.0, 1.0, 1.0)),
               sample_texture_reference(stamp, "Brick"), chunk(3, stamp, sample->material_plugins));
    const struct span materials = packed("ss", chunk(1, stamp, packed("ww", 1, 0xFFFFFFFF)), chunk(7, stamp, material));
    const struct span mesh = sample->has_strip ? packed("www ww wwww", 1, 1, 4, 4, 0, 0, 1, 2, 3)
                                               : packed("www ww www www", 0, 1, 6, 6, 0, 0, 1, 2, 2, 1, 3);
    const struct span plugins = packed("ss", chunk(0x50E, stamp, mesh), sample->geometry_plugins);

    return chunk(0x0F, stamp,
                 packed("sss", chunk(1, stamp, fields), chunk(8, stamp, materials), chunk(3, stamp, plugins)));
}

static struct span sample_frame(double x, uint32_t parent)
{
    return packed("fff fff fff fff ww", 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, x, 0.0, 0.0, parent, 0);
}

struct span sample_model(struct model_sample sample)
{
    const uint32_t stamp = sample.stamp;
    const struct span nothing = chunk(3, stamp, packed(""));
    struct span frames = sample_frame(0, 0xFFFFFFFF), names = nothing, geometries = packed(""), atomics = packed("");
    uint32_t count = 0;

    for (; count < COUNT_OF(sample.names) && sample.names[count]; count++) {
        const struct span atomic = packed("ss", chunk(1, stamp, packed("wwww", count + 1, count, 5, 0)), nothing);
        frames = packed("ss", frames, sample_frame(10, 0));
        names = packed("ss", names, chunk(3, stamp, chunk(0x253F2FE, stamp, span_of(sample.names[count]))));
        geometries = packed("ss", geometries, sample_geometry(&sample, count));
        atomics = packed("ss", atomics, chunk(0x14, stamp, atomic));
    }
    return chunk(0x10, stamp,
                 packed("sssss", chunk(1, stamp, stamp < STAMP_3_4 ? packed("w", count) : packed("www", count, 0, 0)),
                        chunk(0x0E, stamp, packed("ss", chunk(1, stamp, packed("ws", count + 1, frames)), names)),
                        chunk(0x1A, stamp, packed("ss", chunk(1, stamp, packed("w", count)), geometries)), atomics,
                        nothing));
}

static void collect(void *whole, const char *data, size_t size)
{
    buffer_add(whole, data, size);
}

struct span written(const struct rw_chunk *file, enum game game)
{
    struct buffer whole = {.heap = test_heap};
    struct buffer out = {.heap = test_heap, .drain = collect, .context = &whole};

    rw_write(&out, file, game);
    buffer_flush(&out);
    ck_assert_uint_eq(whole.size, rw_size(file));
    return (struct span){whole.data, whole.size};
}

void assert_same_bytes(struct span actual, struct span expected)
{
    size_t same = 0;

    while (same < actual.length && same < expected.length && actual.start[same] == expected.start[same])
        same++;
    ck_assert_msg(same == actual.length && same == expected.length, "%zu bytes differ from the expected %zu at %zu",
                  actual.length, expected.length, same);
}

bool has_note(const struct asset_notes *notes, enum asset_note_kind kind, const char *part)
{
    for (size_t i = 0; i < notes->list.count; i++)
        if (notes->list.items[i].kind == kind && strstr(notes->list.items[i].text, part))
            return true;
    return false;
}
