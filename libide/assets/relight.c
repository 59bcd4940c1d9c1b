#include "assets/relight.h"

#include "dialects/asset_facts.h"
#include "dialects/daylight.h"

enum { FULL = 255, COLOUR_SIZE = 4 };

bool needs_relighting(enum game from, enum game to)
{
    const unsigned with_night_colours = plugin_facts(PLUGIN_NIGHT_COLOURS)->games;

    return game_in(to, with_night_colours) && !game_in(from, with_night_colours);
}

static struct colour_table table_for(enum game from, enum game to, int old_ambient, int new_ambient)
{
    struct colour_table table;

    for (int value = 0; value <= FULL; value++) {
        const int lit = value + old_ambient < FULL ? value + old_ambient : FULL;
        const int unfiltered = lit * DAYLIGHT[from].filter_percent / DAYLIGHT[to].filter_percent;
        table.values[value] = (uint8_t)(unfiltered > new_ambient ? unfiltered - new_ambient : 0);
    }
    return table;
}

const struct relighting *relighting_for(struct heap *heap, enum game from, enum game to, bool is_lit)
{
    const struct daylight none = {0};
    const struct daylight *old = is_lit ? &DAYLIGHT[from] : &none;
    const struct daylight *now = is_lit ? &DAYLIGHT[to] : &none;
    const struct relighting relighting = {table_for(from, to, old->noon, now->noon),
                                          table_for(from, to, old->midnight, now->midnight)};

    return arena_clone(heap, &relighting, sizeof relighting);
}

static void put_colours(struct buffer *out, struct span colours, const void *context)
{
    const uint8_t *values = ((const struct colour_table *)context)->values;
    const uint8_t *old = (const uint8_t *)colours.start;
    char *at = buffer_reserve(out, colours.length);

    for (size_t i = 0; i < colours.length; i += COLOUR_SIZE)
        write_u32(at + i, values[old[i]] | (uint32_t)values[old[i + 1]] << 8 | (uint32_t)values[old[i + 2]] << 16 |
                              (uint32_t)old[i + 3] << 24);
    buffer_commit(out, at + colours.length);
}

void add_relit_colours(struct heap *heap, struct rw_chunk *parent, struct span colours,
                       const struct colour_table *table)
{
    rw_add_filtered(heap, parent, colours, put_colours, table, colours.length);
}
