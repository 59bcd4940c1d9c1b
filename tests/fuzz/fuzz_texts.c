/* The readers of GXT and .fxt files. */
#include "assets.h"

#include "world/texts.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = {(const char *)data, size};
    struct heap heap = {0};
    struct texts texts = {0};

    gxt_read(&heap, bytes, &texts);
    fxt_read(&heap, bytes, &texts);
    must_hold(texts_have(&texts, "HARBOUR") == (texts_find(&heap, &texts, "harbour") != NULL));
    heap_destroy(&heap);
    return 0;
}
