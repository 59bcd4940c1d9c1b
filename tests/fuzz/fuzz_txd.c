/* A dictionary that is accepted converts to one that the target can load, and that a second conversion leaves alone. */
#include "assets.h"

#include "assets/image.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const enum game to = game_picked(size);
    struct heap heap = {0};
    struct asset_notes notes = {0};
    struct txd txd, back;

    if (!txd_read(&heap, (struct span){(const char *)data, size}, &txd)) {
        struct image image;
        FOR_EACH_ITEM (const struct texture *, texture, txd.textures)
            if (image_decode(&heap, texture, &image))
                must_hold(texture->has_alpha || image_transparency(&image) == TRANSPARENCY_NONE);
        const struct span once = measured_and_written(&heap, txd_convert(&heap, &txd, to, &notes), to);
        must_hold(!txd_read(&heap, once, &back) && !txd_fault(&heap, &back, to));
        must_hold(back.textures.count == txd.textures.count || notes.list.count > 0);
        const struct span twice = measured_and_written(&heap, txd_convert(&heap, &back, to, &notes), to);
        must_hold(once.length == twice.length && memcmp(once.start, twice.start, once.length) == 0);
    }
    heap_destroy(&heap);
    return 0;
}
