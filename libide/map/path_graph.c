#include "map/path_graph.h"

#include "dialects/world_facts.h"
#include "support/hash.h"

struct path_link path_link_between(const struct path_graph *graph, uint32_t first, uint32_t second)
{
    const struct path_node *a = &graph->nodes.items[first];
    const struct path_node *b = &graph->nodes.items[second];
    struct path_link link = {{first, second}, .width = fmax(a->width, b->width)};

    for (int axis = 0; axis < 3; axis++)
        link.via[axis] = (a->at[axis] + b->at[axis]) / 2;
    return link;
}

struct node_links node_links_of(struct heap *heap, const struct path_graph *graph)
{
    const struct node_links links = {heap_zeroed(heap, graph->nodes.count + 1, sizeof(uint32_t)),
                                     heap_zeroed(heap, 2 * graph->links.count + 1, sizeof(uint32_t))};

    for (size_t end = 0; end < 2 * graph->links.count; end++)
        links.firsts[graph->links.items[end / 2].nodes[end % 2]]++;
    for (size_t node = 0; node < graph->nodes.count; node++)
        links.firsts[node + 1] += links.firsts[node];
    for (size_t end = 2 * graph->links.count; end-- > 0;)
        links.items[--links.firsts[graph->links.items[end / 2].nodes[end % 2]]] = (uint32_t)(end / 2);
    return links;
}

void node_links_release(struct heap *heap, const struct node_links *links)
{
    heap_release(heap, links->firsts);
    heap_release(heap, links->items);
}

uint32_t *path_components(struct heap *heap, const struct path_graph *graph, const struct node_links *links)
{
    uint32_t *components = heap_zeroed(heap, graph->nodes.count + 1, sizeof *components);
    uint32_t *waiting = heap_zeroed(heap, graph->nodes.count + 1, sizeof *waiting);
    uint32_t count = 0;

    for (uint32_t first = 0; first < graph->nodes.count; first++) {
        if (components[first] > 0)
            continue;
        components[first] = ++count;
        waiting[0] = first;
        for (size_t left = 1; left > 0;) {
            const uint32_t node = waiting[--left];
            for (uint32_t i = links->firsts[node]; i < links->firsts[node + 1]; i++) {
                const uint32_t other = other_end(&graph->links.items[links->items[i]], node);
                if (components[other] == 0)
                    waiting[left++] = other;
                components[other] = count;
            }
        }
    }
    heap_release(heap, waiting);
    return components;
}

static void keep_links(struct heap *heap, struct path_graph *graph, const bool *passes, bool *is_used)
{
    struct hash pairs = {0};
    size_t kept = 0;

    FOR_EACH_ITEM (const struct path_link *, link, graph->links) {
        const uint32_t low = link->nodes[link->nodes[1] < link->nodes[0]];
        const uint32_t high = other_end(link, low);
        if (low == high || !passes[low] || !passes[high] || !hash_add_number(heap, &pairs, (int64_t)low << 32 | high))
            continue;
        is_used[low] = is_used[high] = true;
        graph->links.items[kept++] = *link;
    }
    graph->links.count = kept;
    hash_release(heap, &pairs);
}

static void keep_loose_ends(struct path_graph *graph, const bool *passes, bool *is_used)
{
    size_t kept = 0;

    FOR_EACH_ITEM (const struct loose_end *, end, graph->loose_ends) {
        is_used[end->node] |= passes[end->node];
        if (passes[end->node])
            graph->loose_ends.items[kept++] = *end;
    }
    graph->loose_ends.count = kept;
}

static void keep_nodes(struct heap *heap, struct path_graph *graph, const bool *is_used)
{
    uint32_t *numbers = heap_zeroed(heap, graph->nodes.count + 1, sizeof *numbers);
    uint32_t kept = 0;

    for (size_t node = 0; node < graph->nodes.count; node++) {
        numbers[node] = kept;
        if (is_used[node])
            graph->nodes.items[kept++] = graph->nodes.items[node];
    }
    graph->nodes.count = kept;
    FOR_EACH_ITEM (struct path_link *, link, graph->links)
        for (int end = 0; end < 2; end++)
            link->nodes[end] = numbers[link->nodes[end]];
    FOR_EACH_ITEM (struct loose_end *, end, graph->loose_ends)
        end->node = numbers[end->node];
    heap_release(heap, numbers);
}

void path_graph_keep(struct heap *heap, struct path_graph *graph, node_test *stays, const void *context)
{
    bool *passes = heap_zeroed(heap, graph->nodes.count + 1, sizeof *passes);
    bool *is_used = heap_zeroed(heap, graph->nodes.count + 1, sizeof *is_used);

    for (size_t node = 0; node < graph->nodes.count; node++)
        passes[node] = !stays || stays(&graph->nodes.items[node], context);
    keep_links(heap, graph, passes, is_used);
    keep_loose_ends(graph, passes, is_used);
    keep_nodes(heap, graph, is_used);
    heap_release(heap, passes);
    heap_release(heap, is_used);
}

static const char *point_out_of_reach(struct heap *heap, const double at[3])
{
    if (fmax(fmax(fabs(at[0]), fabs(at[1])), fabs(at[2])) <= PATH_REACH - 0.125)
        return NULL;
    return arena_format(heap, "one passes %.0f, %.0f, %.0f, but paths reach only %d units from the middle of the world",
                        at[0], at[1], at[2], PATH_REACH);
}

const char *path_out_of_reach(struct heap *heap, const struct path_graph *graph)
{
    const char *why = NULL;

    for (size_t i = 0; i < graph->nodes.count && !why; i++)
        why = point_out_of_reach(heap, graph->nodes.items[i].at);
    for (size_t i = 0; i < graph->links.count && !why; i++)
        why = point_out_of_reach(heap, graph->links.items[i].via);
    return why;
}

static void move_point(const struct motion *motion, double point[3])
{
    motion_apply(motion, point);
    point[2] += motion->offset[2];
}

void path_graph_move(const struct path_graph *graph, const struct motion *motion)
{
    FOR_EACH_ITEM (struct path_node *, node, graph->nodes)
        move_point(motion, node->at);
    FOR_EACH_ITEM (struct path_link *, link, graph->links)
        move_point(motion, link->via);
    FOR_EACH_ITEM (struct loose_end *, end, graph->loose_ends)
        move_point(motion, end->at);
}

void path_graph_release(struct heap *heap, struct path_graph *graph)
{
    heap_release(heap, graph->nodes.items);
    heap_release(heap, graph->links.items);
    heap_release(heap, graph->loose_ends.items);
    *graph = (struct path_graph){.has_traits = false};
}
