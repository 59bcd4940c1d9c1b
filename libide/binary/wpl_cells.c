#include "binary/wpl_cells.h"

#include "map/models.h"
#include "support/little_endian.h"
#include "support/numbers.h"

#include <inttypes.h>
#include <math.h>

static bool is_escape(const char *text, size_t room, double *byte)
{
    return room >= 3 && text[0] == '%' && text[1] && strchr("0123456789ABCDEF", text[1]) && text[2] &&
           parse_hex((struct span){text + 1, 2}, byte);
}

static const char *decode_name(struct heap *heap, const struct wpl_column *column, const char *bytes)
{
    const char *quote = column->type == WPL_QUOTED ? "\"" : "";
    const char *name = bytes + column->at;
    struct buffer text = {heap};

    buffer_add_text(&text, quote);
    for (size_t i = 0; i < column->size && name[i]; i++) {
        const unsigned char byte = (unsigned char)name[i];
        if (byte <= ' ' || byte > '~' || strchr(",#\"%", byte) || (byte == '/' && i > 0 && name[i - 1] == '/'))
            buffer_format(&text, "%%%02X", byte);
        else
            buffer_add_char(&text, name[i]);
    }
    buffer_add_text(&text, quote);
    if (text.size == 0)
        buffer_add_text(&text, "%00");
    return buffer_finish(&text);
}

static struct cell hash_cell(struct heap *heap, const char *at)
{
    return (struct cell){arena_format(heap, HASH_PREFIX "%" PRIu32, read_u32(at))};
}

static struct cell decode(struct heap *heap, const struct wpl_column *column, const char *bytes)
{
    const char *at = bytes + column->at;

    switch (column->type) {
    case WPL_REAL:
        return (struct cell){.number = isfinite(read_f32(at)) ? widen_float(read_f32(at)) : (double)NAN};
    case WPL_INTEGER:
        return (struct cell){.number = signed_bits(read_u32(at))};
    case WPL_MODEL:
        return hash_cell(heap, at);
    case WPL_LISTED:
        return *at ? (struct cell){decode_name(heap, column, bytes)} : hash_cell(heap, bytes + column->hash_at);
    case WPL_NAME:
    case WPL_QUOTED:
        return (struct cell){decode_name(heap, column, bytes)};
    default:
        return (struct cell){.number = column->type == WPL_ZERO ? 0 : read_u32(at)};
    }
}

void cells_decode(struct heap *heap, const struct wpl_slot *slot, const char *bytes, struct cells *cells)
{
    uint32_t listed = 0;

    for (cells->count = 0; cells->count < slot->count; cells->count++) {
        const struct wpl_column *column = &slot->columns[cells->count];
        if (column->type == WPL_COUNT)
            listed = read_u32(bytes + column->at);
        if (column->type == WPL_LISTED && listed-- == 0)
            return;
        cells->items[cells->count] = decode(heap, column, bytes);
    }
}

const char *cell_text(struct heap *heap, struct cell cell)
{
    return cell.text ? cell.text : real_text(heap, isnan(cell.number) ? 0 : cell.number);
}

static const char *encode_name(const struct wpl_column *column, const char *text, char *bytes)
{
    struct span rest = span_of(text);
    char *name = memset(bytes + column->at, 0, column->size);
    double byte = 0;

    if (rest.length >= 2 && rest.start[0] == '"' && rest.start[rest.length - 1] == '"')
        rest = (struct span){rest.start + 1, rest.length - 2};
    if (column->type == WPL_LISTED && is_unknown_hash(text))
        rest.length = 0;
    for (size_t length = 0; rest.length > 0; length++) {
        const size_t taken = is_escape(rest.start, rest.length, &byte) ? 3 : 1;
        if (length == column->size)
            return "is too long for a WPL";
        name[length] = (char)(taken == 1 ? *rest.start : (int)byte);
        rest = span_between(rest.start + taken, span_end(rest));
    }
    return NULL;
}

const char *cell_encode(const struct wpl_column *column, struct cell cell, char *bytes)
{
    const bool is_number = !cell.text || parse_real(span_of(cell.text), &cell.number);

    if (column->type == WPL_LISTED)
        write_u32(bytes + column->hash_at, cell.text ? model_hash(cell.text) : 0);
    if (column->size > 0)
        return cell.text ? encode_name(column, cell.text, bytes) : "must be a name";
    if (cell.text && (column->type == WPL_MODEL || (column->type == WPL_HASH && !is_number)))
        write_u32(bytes + column->at, model_hash(cell.text));
    else if (!is_number)
        return "must be a number";
    else if (column->type == WPL_ZERO)
        return cell.number == 0 ? NULL : "has no place in a WPL, unless it is 0";
    else if (column->type == WPL_REAL ? !fits_float(cell.number) : !fits_32_bits(cell.number))
        return "does not fit its 32 bits";
    else if (column->type == WPL_REAL)
        write_f32(bytes + column->at, (float)cell.number);
    else
        write_u32(bytes + column->at, bits_of(cell.number));
    return NULL;
}
