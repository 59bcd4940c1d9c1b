#include "world/nodes_file.h"

#include "support/little_endian.h"

#include <math.h>

enum {
    HEADER_SIZE = 20,
    NODE_SIZE = 28,
    POINT_SIZE = 14,
    ADDRESS_SIZE = 4,
    SPARE_LINKS = 192,      /* for the game's own use */
    SEARCH_DISTANCE = 32766 /* route searches rely on finding this in every node */
};

/* Where each part of a file starts. */
struct parts {
    uint64_t points, targets, link_points, lengths, crossings, end;
};

static struct parts parts_of(uint64_t nodes, uint64_t points, uint64_t links)
{
    const uint64_t slots = links > 0 ? links + SPARE_LINKS : 0;
    struct parts parts = {HEADER_SIZE + nodes * NODE_SIZE};

    parts.targets = parts.points + points * POINT_SIZE;
    parts.link_points = parts.targets + slots * ADDRESS_SIZE;
    parts.lengths = parts.link_points + links * 2;
    parts.crossings = parts.lengths + slots;
    parts.end = parts.crossings + slots;
    return parts;
}

static unsigned square_along(double value)
{
    return (unsigned)fmax(0, fmin(SQUARES_ACROSS - 1, floor(value / SQUARE_UNITS + SQUARES_ACROSS / 2.0)));
}

uint16_t square_at(const double point[2])
{
    return (uint16_t)(square_along(point[0]) + SQUARES_ACROSS * square_along(point[1]));
}

bool nodes_are_widened(struct span bytes)
{
    return bytes.length >= 4 && read_u32(bytes.start) == UINT32_MAX;
}

static struct address read_address(const char *at)
{
    return (struct address){(uint16_t)read_u16(at), (uint16_t)read_u16(at + 2)};
}

static void write_address(char *at, struct address address)
{
    write_u16(at, address.square);
    write_u16(at + 2, address.number);
}

static int8_t read_i8(const char *at)
{
    return (int8_t)(((uint8_t)*at ^ 0x80) - 0x80);
}

static struct stored_node read_node(const char *at)
{
    struct stored_node node = {
        .at = {(int16_t)read_i16(at + 8), (int16_t)read_i16(at + 10), (int16_t)read_i16(at + 12)},
        .first_link = (uint16_t)read_u16(at + 16),
        .width = (uint8_t)at[22],
        .component = (uint8_t)at[23],
        .flags = read_u32(at + 24)};

    memcpy(node.unused, at, sizeof node.unused);
    return node;
}

static void write_node(char *at, const struct stored_node *node, struct address own)
{
    memcpy(at, node->unused, sizeof node->unused);
    for (size_t axis = 0; axis < 3; axis++)
        write_u16(at + 8 + 2 * axis, (uint16_t)node->at[axis]);
    write_u16(at + 14, SEARCH_DISTANCE);
    write_u16(at + 16, node->first_link);
    write_address(at + 18, own);
    at[22] = (char)node->width;
    at[23] = (char)node->component;
    write_u32(at + 24, node->flags);
}

static struct lane_point read_point(const char *at)
{
    return (struct lane_point){{(int16_t)read_i16(at), (int16_t)read_i16(at + 2)},
                               read_address(at + 4),
                               {read_i8(at + 8), read_i8(at + 9)},
                               (uint8_t)at[10],
                               (uint8_t)at[11],
                               (uint16_t)read_u16(at + 12)};
}

static void write_point(char *at, const struct lane_point *point)
{
    for (size_t axis = 0; axis < 2; axis++) {
        write_u16(at + 2 * axis, (uint16_t)point->at[axis]);
        at[8 + axis] = (char)point->direction[axis];
    }
    write_address(at + 4, point->node);
    at[10] = (char)point->width;
    at[11] = (char)point->lanes;
    write_u16(at + 12, point->light);
}

#define LIST_OF(heap, list, length)                                                                                    \
    ((list).items = heap_zeroed(heap, (size_t)(length) + 1, sizeof *(list).items),                                     \
     (list).count = (list).capacity = (length))

static const char *read_nodes(struct heap *heap, const char *at, size_t number, const struct square *square)
{
    for (size_t i = 0; i < square->nodes.count; i++, at += NODE_SIZE) {
        const struct stored_node node = square->nodes.items[i] = read_node(at);
        const struct address own = read_address(at + 18);
        if (own.square != number || own.number != i)
            return arena_format(heap, "node %zu of square %zu calls itself node %u of square %u", i, number,
                                (unsigned)own.number, (unsigned)own.square);
        if (link_count(&node) > 0 && node.first_link + link_count(&node) > square->links.count)
            return arena_format(heap, "the links of node %zu lie beyond the file's %zu", i, square->links.count);
    }
    return NULL;
}

const char *square_read(struct heap *heap, struct span bytes, size_t number, struct square *square)
{
    *square = (struct square){.is_there = false};
    if (bytes.length < HEADER_SIZE)
        return "the nodes file is cut short within its header";
    if (nodes_are_widened(bytes))
        return "the nodes file has the layout of an adjuster's wider grid, which gtamap leaves alone";

    const char *at = bytes.start;
    const uint32_t nodes = read_u32(at);
    const uint32_t points = read_u32(at + 12);
    const uint32_t links = read_u32(at + 16);
    const struct parts parts = parts_of(nodes, points, links);
    if ((uint64_t)read_u32(at + 4) + read_u32(at + 8) != nodes)
        return "this is no nodes file: its counts of nodes do not add up";
    if (parts.end > bytes.length)
        return arena_format(heap, "the nodes file is cut short: its counts need %.0f bytes, and it has %zu",
                            (double)parts.end, bytes.length);
    if (points > points_allowed(number) || links > SQUARE_LINKS)
        return arena_format(heap, "the nodes file has %u lane points and %u links, but the game holds %zu and %d",
                            (unsigned)points, (unsigned)links, points_allowed(number), SQUARE_LINKS);
    square->cars = read_u32(at + 4);
    LIST_OF(heap, square->nodes, nodes);
    LIST_OF(heap, square->points, points);
    LIST_OF(heap, square->links, links);
    for (size_t i = 0; i < points; i++)
        square->points.items[i] = read_point(at + parts.points + i * POINT_SIZE);
    for (size_t i = 0; i < links; i++)
        square->links.items[i] = (struct stored_link){read_address(at + parts.targets + i * ADDRESS_SIZE),
                                                      (uint16_t)read_u16(at + parts.link_points + i * 2),
                                                      (uint8_t)at[parts.lengths + i], (uint8_t)at[parts.crossings + i]};

    const char *why = read_nodes(heap, at + HEADER_SIZE, number, square);
    square->is_there = true;
    if (why)
        square_release(heap, square);
    return why;
}

void square_write(const struct square *square, size_t number, struct buffer *out)
{
    const size_t counts[] = {square->nodes.count, square->cars, square->nodes.count - square->cars,
                             square->points.count, square->links.count};
    const struct parts parts = parts_of(square->nodes.count, square->points.count, square->links.count);
    char *at = memset(buffer_reserve(out, (size_t)parts.end), 0, (size_t)parts.end);

    for (size_t i = 0; i < COUNT_OF(counts); i++)
        write_u32(at + 4 * i, (uint32_t)counts[i]);
    for (size_t i = 0; i < square->nodes.count; i++)
        write_node(at + HEADER_SIZE + i * NODE_SIZE, &square->nodes.items[i],
                   (struct address){(uint16_t)number, (uint16_t)i});
    for (size_t i = 0; i < square->points.count; i++)
        write_point(at + parts.points + i * POINT_SIZE, &square->points.items[i]);
    for (uint64_t slot = parts.targets; slot < parts.link_points; slot += ADDRESS_SIZE)
        write_address(at + slot, (struct address){UINT16_MAX, 0});
    for (size_t i = 0; i < square->links.count; i++) {
        const struct stored_link *link = &square->links.items[i];
        write_address(at + parts.targets + i * ADDRESS_SIZE, link->target);
        write_u16(at + parts.link_points + i * 2, link->point);
        at[parts.lengths + i] = (char)link->length;
        at[parts.crossings + i] = (char)link->crossing;
    }
    buffer_commit(out, at + parts.end);
}

void square_release(struct heap *heap, struct square *square)
{
    heap_release(heap, square->nodes.items);
    heap_release(heap, square->points.items);
    heap_release(heap, square->links.items);
    *square = (struct square){.is_there = false};
}

/* What the link lacks, or NULL. */
static const char *lack_of(const struct square squares[SQUARE_COUNT], const struct stored_link *link, bool is_for_cars)
{
    const struct square *far = link->target.square < SQUARE_COUNT ? &squares[link->target.square] : NULL;
    const struct square *holder = &squares[link->point / SQUARE_POINTS];

    if (!far || (far->is_there && link->target.number >= far->nodes.count))
        return "which does not exist";
    if (far->is_there && (link->target.number < far->cars) != is_for_cars)
        return "but only one of the two is for cars";
    if (is_for_cars && holder->is_there && link->point % SQUARE_POINTS >= holder->points.count)
        return "through a lane point that does not exist";
    return NULL;
}

const char *square_link_fault(struct heap *heap, const struct square squares[SQUARE_COUNT], size_t number)
{
    const struct square *square = &squares[number];

    for (size_t i = 0; i < square->nodes.count; i++) {
        const struct stored_node *node = &square->nodes.items[i];
        for (size_t slot = node->first_link; slot < node->first_link + link_count(node); slot++) {
            const struct stored_link *link = &square->links.items[slot];
            const char *lack = lack_of(squares, link, i < square->cars);
            if (lack)
                return arena_format(heap, "node %zu links to node %u of square %u, %s", i,
                                    (unsigned)link->target.number, (unsigned)link->target.square, lack);
        }
    }
    return NULL;
}
