/* A nodes file that is accepted is a graph, which has as many links in each game's form. */
#include "assets.h"

#include "traffic/packing.h"
#include "traffic/squares.h"
#include "world/nodes_graph.h"

enum { OWN_SQUARE = 21 };

static void try_groups(struct heap *heap, const struct path_graph *graph, enum game game)
{
    const struct packed_paths packed = paths_pack(heap, graph, &(struct path_graph){0}, game);
    struct path_graph joined = {0};

    for (enum path_kind kind = PATHS_FOR_CARS; kind < PATH_KIND_COUNT && !packed.refusal; kind++)
        paths_join(heap, &packed.groups[kind], game, &joined, NULL);
    must_hold(packed.refusal || joined.links.count == graph->links.count);
}

static void try_squares(struct heap *heap, const struct path_graph *graph, struct square squares[SQUARE_COUNT])
{
    bool changes[SQUARE_COUNT] = {false};

    squares_add_paths(heap, graph, 1, squares, changes);
    for (size_t number = 0; number < SQUARE_COUNT; number++) {
        struct buffer out = {heap};
        if (!changes[number])
            continue;
        square_write(&squares[number], number, &out);
        must_hold(!square_read(heap, buffer_span(&out), number, &squares[number]));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct heap heap = {0};
    struct square squares[SQUARE_COUNT] = {{0}};

    if (!square_read(&heap, (struct span){(const char *)data, size}, OWN_SQUARE, &squares[OWN_SQUARE])) {
        struct path_graph graph = paths_of_squares(&heap, squares);
        square_link_fault(&heap, squares, OWN_SQUARE);
        path_graph_keep(&heap, &graph, NULL, NULL);
        try_groups(&heap, &graph, GAME_III);
        try_groups(&heap, &graph, GAME_VC);
        try_squares(&heap, &graph, squares);
    }
    heap_destroy(&heap);
    return 0;
}
