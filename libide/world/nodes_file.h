/* One of San Andreas's nodes files, which holds the paths of a square of the world. */
#ifndef IDE_NODES_FILE_H
#define IDE_NODES_FILE_H

#include "support/buffer.h"
#include "support/names.h"

enum {
    SQUARES_ACROSS = 8,
    SQUARE_COUNT = SQUARES_ACROSS * SQUARES_ACROSS,
    SQUARE_UNITS = 750,
    NODE_STEPS = 8, /* to a unit, in positions and widths */
    DIRECTION_STEPS = 100,
    SQUARE_POINTS = 1024, /* a link has ten bits for the number of its lane point */
    SQUARE_LINKS = 32575,
    SQUARE_NODES = UINT16_MAX,
    MOST_LANES = 7,
    SPAWN_STEPS = 15
};

enum stored_flag {
    STORED_LINK_COUNT = 0xF,
    STORED_DEAD_END = 0x10,
    STORED_OFF = 0x20,
    STORED_ROADBLOCK = 0x40,
    STORED_BOAT = 0x80,
    STORED_OFF_AT_START = 0x100,
    STORED_SPEED_SHIFT = 12,
    STORED_SPEED = 3 << STORED_SPEED_SHIFT,
    STORED_SPAWN_SHIFT = 16,
    STORED_SPAWN = SPAWN_STEPS << STORED_SPAWN_SHIFT
};

enum { LANES_AWAY_SHIFT = 3, LANES_STOP_TOWARDS = 0x40 };
enum { CROSSES_ROAD = 1, CROSSES_AT_LIGHT = 2 };

struct address {
    uint16_t square, number;
};

struct stored_node {
    char unused[8];
    int16_t at[3];
    uint16_t first_link;
    uint8_t width, component;
    uint32_t flags;
};

/* Where cars pass between two nodes. */
struct lane_point {
    int16_t at[2];
    struct address node; /* the lower of the two */
    int8_t direction[2]; /* towards it */
    uint8_t width, lanes;
    uint16_t light;
};

/* Each link is stored from both of its ends. */
struct stored_link {
    struct address target;
    uint16_t point; /* SQUARE_POINTS times its square, plus its number; 0 for pedestrians */
    uint8_t length, crossing;
};

struct square {
    bool is_there;
    size_t cars; /* and boats, which come before the pedestrians' nodes */
    LIST(struct stored_node) nodes;
    LIST(struct lane_point) points;
    LIST(struct stored_link) links;
};

static inline size_t link_count(const struct stored_node *node)
{
    return node->flags & STORED_LINK_COUNT;
}

static inline bool address_is_lower(struct address a, struct address b)
{
    return a.square != b.square ? a.square < b.square : a.number < b.number;
}

/* The last square has one less, since a link with all bits set has no point. */
static inline size_t points_allowed(size_t square)
{
    return SQUARE_POINTS - (square == SQUARE_COUNT - 1);
}

/* A position beyond the grid belongs to the nearest square. */
uint16_t square_at(const double point[2]);

/* Whether it has the layout of an adjuster's wider grid, which gtamap leaves alone. */
bool nodes_are_widened(struct span bytes);

/* Returns why the file is unusable, or NULL. Padding may follow it. */
const char *square_read(struct heap *heap, struct span bytes, size_t number, struct square *square);
void square_write(const struct square *square, size_t number, struct buffer *out);
void square_release(struct heap *heap, struct square *square);

/* Why the game would follow one of the square's links into nothing, or NULL. Absent squares are not judged. */
const char *square_link_fault(struct heap *heap, const struct square squares[SQUARE_COUNT], size_t number);

#endif
