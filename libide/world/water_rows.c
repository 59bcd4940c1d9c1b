#include "world/water_rows.h"

#include "support/hash.h"
#include "support/little_endian.h"
#include "support/numbers.h"
#include "support/unicode.h"

enum {
    CORNER_NUMBERS = 7, /* x, y, z, the flow, and the waves */
    MOST_NUMBERS = CORNER_COUNT * CORNER_NUMBERS + 1,
    LARGEST_FLAGS = 255,
    LARGEST_COORDINATE = INT16_MAX,
    BLOCK_UNITS = 500,
    DECIMALS = 5
};

struct numbers {
    double values[MOST_NUMBERS];
    size_t count;
};

/* Takes the next line, with its end. */
static bool next_line(struct span *text, struct span *line)
{
    const char *end = text->length > 0 ? memchr(text->start, '\n', text->length) : NULL;

    *line = end ? span_between(text->start, end + 1) : *text;
    if (line->length > 0)
        *text = span_between(span_end(*line), span_end(*text));
    return line->length > 0;
}

/* The p is that of the first line, "processed". */
static bool is_row(struct span line)
{
    const struct span text = span_trim(without_bom(line));

    return text.length > 0 && !strchr("p*;#", text.start[0]);
}

static const char *read_numbers(struct heap *heap, struct span row, struct numbers *numbers)
{
    for (struct span word; span_next(&row, " \t,", &word) && !span_starts(word, "#") && !span_starts(word, ";");) {
        if (numbers->count == MOST_NUMBERS)
            return "a row of water has 4 corners of 7 numbers at most, and then its flags";
        if (!parse_real(word, &numbers->values[numbers->count]) || !fits_float(numbers->values[numbers->count]))
            return arena_format(heap, "'%.*s' is no number that a row of water can hold", SPAN_SHOWN(word));
        numbers->count++;
    }
    if (numbers->count / CORNER_NUMBERS < 3 || numbers->count % CORNER_NUMBERS > 1)
        return arena_format(heap, "this row of water has %zu numbers, but needs 3 or 4 corners of 7, and its flags",
                            numbers->count);
    return NULL;
}

static enum corner nearest_corner(struct box box, const double point[2])
{
    return (enum corner)((2 * point[0] > box.west + box.east ? SOUTH_EAST : SOUTH_WEST) +
                         (2 * point[1] > box.south + box.north ? NORTH_WEST : SOUTH_WEST));
}

/* A triangle's plane goes on to the corner that it lacks. */
static void complete_triangle(struct water_shape *shape)
{
    struct surface *corners = shape->corners;
    const unsigned opposite = shape->lacks ^ NORTH_EAST;

    corners[shape->lacks] = corners[opposite];
    corners[shape->lacks].z = corners[opposite ^ SOUTH_EAST].z + corners[opposite ^ NORTH_WEST].z - corners[opposite].z;
}

/* The game cuts x and y to whole numbers, and takes the sides to lie along the axes. */
static const char *read_corners(struct numbers *numbers, struct water_shape *shape)
{
    const size_t count = numbers->count / CORNER_NUMBERS;
    unsigned given = 0;

    for (double *at = numbers->values; at < numbers->values + count * CORNER_NUMBERS; at += CORNER_NUMBERS) {
        at[0] = trunc(at[0]);
        at[1] = trunc(at[1]);
        shape->box = box_around(shape->box, box_at(at));
    }
    if (box_reach(shape->box) > LARGEST_COORDINATE)
        return "this row of water lies beyond 32767, which the game cannot hold";
    for (size_t i = 0; i < count; i++) {
        const double *at = numbers->values + i * CORNER_NUMBERS;
        const struct surface surface = {at[2], {at[3], at[4]}, {at[5], at[6]}};
        for (enum corner corner = SOUTH_WEST; corner < CORNER_COUNT; corner++)
            if (i == 0 || corner == nearest_corner(shape->box, at))
                shape->corners[corner] = surface;
        given |= 1U << nearest_corner(shape->box, at);
    }
    for (enum corner corner = SOUTH_WEST; corner < CORNER_COUNT && count < CORNER_COUNT; corner++)
        shape->lacks = given >> corner & 1 ? shape->lacks : corner;
    if (shape->lacks != NO_CORNER)
        complete_triangle(shape);
    return NULL;
}

static const char *read_row(struct heap *heap, struct span line, struct water_shape *shape)
{
    struct numbers numbers = {.count = 0};

    *shape = (struct water_shape){NO_BOX, .lacks = NO_CORNER, .row = span_trim(without_bom(line))};

    const char *why = read_numbers(heap, shape->row, &numbers);
    if (why)
        return why;

    const bool has_flags = numbers.count % CORNER_NUMBERS > 0;
    const double flags = has_flags ? numbers.values[numbers.count - 1] : WATER_VISIBLE;
    if (!is_whole(flags) || flags < 0 || flags > LARGEST_FLAGS || (!has_flags && span_end(line)[-1] != '\n'))
        return "this row of water does not end in its flags; it seems to be cut short";
    shape->flags = (unsigned)flags;
    return read_corners(&numbers, shape);
}

struct damage water_rows_read(struct heap *heap, struct span bytes, shape_list *shapes)
{
    uint32_t number = 1;

    if (bytes.length == 0)
        return (struct damage){"the water file is empty; it seems to be cut short"};
    if (memchr(bytes.start, '\0', bytes.length))
        return (struct damage){"the water file is not plain text; if it is UTF-16, save it as ANSI"};
    for (struct span line; next_line(&bytes, &line); number++) {
        struct water_shape shape;
        const struct span text = span_trim(line);
        if (text.length > 0 && memchr(text.start, '\r', text.length))
            return (struct damage){"its lines end in a lone CR, which the game does not take for a line's end; save it "
                                   "with CRLF",
                                   number};
        if (!is_row(line))
            continue;
        const char *why = read_row(heap, line, &shape);
        if (!why && shapes->count == MAX_WATER_ROWS)
            why = arena_format(heap, "gtamap reads %d rows of water at most", MAX_WATER_ROWS);
        if (why)
            return (struct damage){why, number};
        LIST_PUSH(heap, *shapes, shape);
    }
    return (struct damage){NULL};
}

static void write_corner(const struct water_shape *shape, enum corner corner, struct buffer *out)
{
    const struct surface *surface = &shape->corners[corner];
    double values[CORNER_NUMBERS] = {
        0, 0, surface->z, surface->flow[0], surface->flow[1], surface->waves[0], surface->waves[1]};

    corner_position(shape->box, corner, values);
    for (size_t i = 0; i < CORNER_NUMBERS; i++) {
        buffer_add_real(out, round_to(values[i], DECIMALS));
        buffer_add_text(out, i + 1 < CORNER_NUMBERS ? " " : "    ");
    }
}

static void write_row(const struct water_shape *shape, struct buffer *out)
{
    if (shape->row.start) {
        buffer_add(out, shape->row.start, shape->row.length);
        return;
    }
    for (enum corner corner = SOUTH_WEST; corner < CORNER_COUNT; corner++)
        if (corner != shape->lacks)
            write_corner(shape, corner, out);
    buffer_add_integer(out, shape->flags);
}

void water_rows_write(struct span before, const shape_list *shapes, struct buffer *out)
{
    const char *line_end = before.length > 0 && memchr(before.start, '\r', before.length) ? "\r\n" : "\n";
    struct span rest = before.length > 0 ? before : span_of("processed\n");
    bool is_in_line = false;
    size_t next = 0;

    for (struct span line; next_line(&rest, &line);) {
        const bool stays = next < shapes->count && shapes->items[next].row.start == span_trim(without_bom(line)).start;
        next += stays;
        if (stays || !is_row(line)) {
            buffer_add(out, line.start, line.length);
            is_in_line = span_end(line)[-1] != '\n';
        }
    }
    buffer_add_text(out, is_in_line && next < shapes->count ? line_end : "");
    for (; next < shapes->count; next++) {
        write_row(&shapes->items[next], out);
        buffer_add_text(out, line_end);
    }
}

static void add_vertices(struct heap *heap, const struct water_shape *shape, struct hash *vertices)
{
    for (enum corner corner = SOUTH_WEST; corner < CORNER_COUNT; corner++) {
        char key[sizeof(int64_t)];
        double point[2];
        if (corner == shape->lacks)
            continue;
        corner_position(shape->box, corner, point);
        write_u16(key, bits_of(point[0]));
        write_u16(key + 2, bits_of(point[1]));
        write_f32(key + 4, (float)shape->corners[corner].z + 0.0F);
        hash_add_number(heap, vertices, signed_bits(read_u32(key)) * (INT64_C(1) << 32) + read_u32(key + 4));
    }
}

static size_t count_listed(struct heap *heap, const shape_list *shapes)
{
    const size_t side = water_rows_size(shapes) / BLOCK_UNITS;
    const struct box map = box_of_square(water_rows_size(shapes));
    size_t *entering = heap_zeroed(heap, side * side, sizeof *entering);
    size_t listed = 0;

    FOR_EACH_ITEM (const struct water_shape *, shape, *shapes) {
        const struct box box = box_common(box_rounded_out(shape->box, BLOCK_UNITS), map);
        const struct box blocks = box_has_area(box) ? box_shifted(box, map.east, map.north) : (struct box){0};
        for (size_t row = (size_t)blocks.south / BLOCK_UNITS; row < (size_t)blocks.north / BLOCK_UNITS; row++)
            for (size_t column = (size_t)blocks.west / BLOCK_UNITS; column < (size_t)blocks.east / BLOCK_UNITS;
                 column++)
                entering[row * side + column]++;
    }
    for (size_t block = 0; block < side * side; block++)
        listed += entering[block] > 1 ? entering[block] + 1 : 0;
    heap_release(heap, entering);
    return listed;
}

struct water_use water_rows_use(struct heap *heap, const shape_list *shapes)
{
    struct water_use use = {.listed = count_listed(heap, shapes)};
    struct hash vertices = {0};

    FOR_EACH_ITEM (const struct water_shape *, shape, *shapes) {
        use.quads += shape->lacks == NO_CORNER;
        use.triangles += shape->lacks != NO_CORNER;
        add_vertices(heap, shape, &vertices);
    }
    use.vertices = vertices.count;
    hash_release(heap, &vertices);
    return use;
}

unsigned water_rows_size(const shape_list *shapes)
{
    double reach = 0;

    FOR_EACH_ITEM (const struct water_shape *, shape, *shapes)
        reach = fmax(reach, box_reach(shape->box));
    return map_size_holding(fmin(reach, WIDEST_MAP / 2.0));
}
