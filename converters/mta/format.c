#include "mta/mta.h"

enum { EXAMINED_BYTES = 16 << 10 };

static bool starts_like_map(struct heap *heap, const struct document *document)
{
    const struct span bytes = document->bytes;
    struct span text = span_trim(
        source_text_of(heap, (struct span){bytes.start, bytes.length < EXAMINED_BYTES ? bytes.length : EXAMINED_BYTES})
            .text);

    if (!span_starts(text, "<"))
        return false;
    for (struct span tag; span_next(&text, "<", &tag);)
        if (span_starts(tag, "map") && tag.length > strlen("map") && strchr(" \t\r\n/>", tag.start[strlen("map")]))
            return true;
    return false;
}

static void open_map(struct import *import, const struct document *document)
{
    multiplayer_open(import, document, mta_read);
}

const struct format MTA_FORMAT = {
    "mta",
    ".map",
    "placements and parked cars, for Multi Theft Auto",
    BID_STRUCTURE,
    starts_like_map,
    .claim_folder = multiplayer_claim,
    .open = open_map,
    .plan = mta_plan,
    .is_multiplayer = true,
};
