#include "binary/wpl.h"

#include "binary/wpl_cells.h"
#include "support/little_endian.h"
#include "support/numbers.h"

#include <math.h>

static size_t source_count(struct span source, size_t slot)
{
    return read_u32(source.start + 4 + 4 * slot);
}

/* Where the slot's records start; that of WPL_SLOT_COUNT is where the last ones end. */
static uint64_t source_offset(struct span source, size_t slot)
{
    uint64_t offset = WPL_HEADER_SIZE;

    for (size_t before = 0; before < slot; before++)
        offset += (uint64_t)source_count(source, before) * WPL_SLOTS[before].size;
    return offset;
}

bool is_wpl(struct span bytes)
{
    return bytes.length >= 4 && read_u32(bytes.start) == WPL_VERSION;
}

bool wpl_holds(enum section_id section)
{
    for (size_t slot = 0; slot < WPL_SLOT_COUNT; slot++)
        if (WPL_SLOTS[slot].size > 0 && WPL_SLOTS[slot].section == section)
            return true;
    return false;
}

bool wpl_accept(struct map *map, struct file *file, struct span bytes)
{
    const struct place place = place_at(file->shown, 0);

    file->medium = MEDIUM_WPL;
    file->padding = 0;
    if (bytes.length >= 4 && !is_wpl(bytes)) {
        report(map, C_BAD_BINARY, place,
               "a WPL of the PC starts with the version %d, and this does not; if it is text, name it .opl",
               WPL_VERSION);
        return false;
    }
    for (size_t slot = 0; slot < WPL_SLOT_COUNT && bytes.length >= WPL_HEADER_SIZE; slot++) {
        if (WPL_SLOTS[slot].size == 0 && source_count(bytes, slot) > 0) {
            report(map, C_BAD_BINARY, place, "this WPL counts %zu records in slot %zu, whose layout is unknown",
                   source_count(bytes, slot), slot);
            return false;
        }
    }

    const uint64_t needed = source_offset(bytes, bytes.length < WPL_HEADER_SIZE ? 0 : WPL_SLOT_COUNT);
    if (needed > bytes.length)
        report(map, C_BAD_BINARY, place, "this WPL has %zu bytes, but its header needs %s; it is cut short or damaged",
               bytes.length, real_text(map->heap, (double)needed));
    else
        file->source = bytes;
    return needed <= bytes.length;
}

static bool has_only_tokens(const struct layout *layout)
{
    return column_field(layout->columns[0]) == F_TOKENS;
}

static void read_record(struct map *map, const struct wpl_slot *slot, struct ide_record *record, const char *bytes)
{
    const struct layout *layout = section_layout(slot->section, map->game, PART_HEAD);
    struct buffer tokens = {map->heap};
    union value values[MAX_COLUMNS];
    struct cells cells;

    cells_decode(map->heap, slot, bytes, &cells);
    for (size_t i = 0; i < cells.count; i++) {
        const struct field *field = &FIELDS[column_field(layout->columns[has_only_tokens(layout) ? 0 : i])];
        if (has_only_tokens(layout)) {
            buffer_add_item(&tokens, " ", cell_text(map->heap, cells.items[i]));
        } else if (type_is_text(field->type)) {
            values[i].text = cell_text(map->heap, cells.items[i]);
        } else if (isnan(cells.items[i].number)) {
            report(map, C_ROW_UNPARSED, place_of(record, NO_FIELD), "cannot read this record: %s is not a number",
                   field->name);
            return;
        } else {
            values[i].number = cells.items[i].number;
        }
    }
    if (has_only_tokens(layout))
        values[0].text = buffer_finish(&tokens);
    record_assign(map, record, layout, values, layout->count);
}

void wpl_read(struct map *map, struct file *file)
{
    const char *at = file->source.start + WPL_HEADER_SIZE;
    uint32_t number = 0;

    if (!GAMES[map->game].compiles_placements) {
        report(map, C_NOT_BINARY, place_at(file->shown, 0), "this is a WPL of iv, but the map's game is %s",
               GAMES[map->game].name);
        return;
    }
    for (size_t slot = 0; slot < WPL_SLOT_COUNT; slot++) {
        for (size_t i = 0; i < source_count(file->source, slot); i++, at += WPL_SLOTS[slot].size) {
            struct ide_record *record = record_new(map, WPL_SLOTS[slot].section, file, ++number);
            read_record(map, &WPL_SLOTS[slot], record, at);
            record_append(map, file, record);
        }
    }
}

static bool has_wpl_source(const struct file *file)
{
    return file->lines.count == 0 && is_wpl(file->source);
}

/* The bytes that the record was read from, or NULL. */
static const char *source_bytes(const struct ide_record *record, size_t slot)
{
    const struct span source = record->origin->source;
    size_t index = (size_t)record->line - 1;

    if (!has_wpl_source(record->origin))
        return NULL;
    for (size_t before = 0; before < slot; before++)
        index -= source_count(source, before);
    return index < source_count(source, slot)
               ? source.start + source_offset(source, slot) + index * WPL_SLOTS[slot].size
               : NULL;
}

/* Quoted text is one cell, although its spaces divide tokens. A count of MAX_COLUMNS means too many. */
static void split_tokens(struct heap *heap, const char *text, struct cells *cells)
{
    struct span rest = span_of(text);

    cells->count = 0;
    for (struct span token; cells->count < MAX_COLUMNS && span_next(&rest, " ", &token);) {
        const char *quote = *token.start == '"' ? strchr(token.start + 1, '"') : NULL;
        if (quote && quote >= span_end(token)) {
            token = span_between(token.start, quote + 1);
            rest = span_of(quote + 1);
        }
        cells->items[cells->count++] = (struct cell){arena_copy(heap, token.start, token.length)};
    }
}

static void cells_of(struct map *map, const struct ide_record *record, struct cells *cells)
{
    const struct layout *layout = section_layout(record->section, map->game, PART_HEAD);

    if (has_only_tokens(record->layout)) {
        split_tokens(map->heap, record->values[0].text, cells);
        return;
    }
    for (cells->count = 0; cells->count < layout->count; cells->count++) {
        const enum field_id field = column_field(layout->columns[cells->count]);
        cells->items[cells->count] = type_is_text(FIELDS[field].type)
                                         ? (struct cell){record_text(record, field)}
                                         : (struct cell){.number = record_number(record, field)};
    }
}

/* A value that has not changed keeps its bytes, with whatever follows a name's end or is no number. */
static bool is_unchanged(struct heap *heap, const struct cells *old, size_t column, struct cell cell)
{
    if (column >= old->count)
        return false;
    return cell.text ? strcmp(cell.text, cell_text(heap, old->items[column])) == 0
                     : !old->items[column].text && cell.number == old->items[column].number;
}

static bool has_right_count(struct map *map, const struct wpl_slot *slot, const struct ide_record *record,
                            const struct cells *cells)
{
    size_t wanted = 0;
    double listed = 0;

    for (; wanted < slot->count && (slot->columns[wanted].type != WPL_LISTED || listed-- >= 1); wanted++)
        if (slot->columns[wanted].type == WPL_COUNT && wanted < cells->count)
            parse_real(span_of(cell_text(map->heap, cells->items[wanted])), &listed);
    if (cells->count != wanted)
        report(map, C_NOT_BINARY, place_of(record, NO_FIELD), "a WPL needs %zu fields in this row of %s, not %zu",
               wanted, SECTIONS[slot->section].name, cells->count);
    return cells->count == wanted;
}

static void write_record(struct map *map, size_t slot, const struct ide_record *record, char *bytes)
{
    const struct wpl_slot *form = &WPL_SLOTS[slot];
    const char *source = source_bytes(record, slot);
    struct cells old = {.count = 0};
    struct cells cells;

    if (source)
        cells_decode(map->heap, form, memcpy(bytes, source, form->size), &old);
    if (!record->layout && !source)
        report(map, C_NOT_BINARY, place_of(record, NO_FIELD), "a WPL cannot hold a row that could not be read");
    if (!record->layout)
        return;
    cells_of(map, record, &cells);
    if (!has_right_count(map, form, record, &cells))
        return;
    for (size_t i = 0; i < cells.count; i++) {
        const char *complaint = is_unchanged(map->heap, &old, i, cells.items[i])
                                    ? NULL
                                    : cell_encode(&form->columns[i], cells.items[i], bytes);
        if (complaint)
            report(map, C_NOT_BINARY, place_of(record, NO_FIELD), "field %zu of this row of %s, %s, %s", i + 1,
                   SECTIONS[form->section].name, cell_text(map->heap, cells.items[i]), complaint);
    }
}

void wpl_write(struct map *map, const struct file *file, struct buffer *out)
{
    char header[WPL_HEADER_SIZE];

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (file->records[section].count > 0 && !wpl_holds(section))
            report(map, C_NOT_BINARY, place_of(file->records[section].items[0], NO_FIELD),
                   "a WPL cannot hold %s rows; move them to a text file, or add --section inst",
                   SECTIONS[section].name);
    write_u32(header, WPL_VERSION);
    for (size_t slot = 0; slot < WPL_SLOT_COUNT; slot++)
        write_u32(header + 4 + 4 * slot,
                  WPL_SLOTS[slot].size > 0 ? (uint32_t)file->records[WPL_SLOTS[slot].section].count : 0);

    const struct span counts = {header, sizeof header};
    const size_t size = (size_t)source_offset(counts, WPL_SLOT_COUNT);
    char *image = memcpy(heap_zeroed(map->heap, size, 1), header, sizeof header);
    for (size_t slot = 0; slot < WPL_SLOT_COUNT; slot++) {
        char *first = image + source_offset(counts, slot);
        for (size_t i = 0; i < source_count(counts, slot); i++)
            write_record(map, slot, file->records[WPL_SLOTS[slot].section].items[i], first + i * WPL_SLOTS[slot].size);
    }
    if (!map_failed(map))
        buffer_add(out, image, size);
    /* Some files end in padding, which still fits if the records take the same room. */
    if (!map_failed(map) && has_wpl_source(file) && source_offset(file->source, WPL_SLOT_COUNT) == size)
        buffer_add(out, file->source.start + size, file->source.length - size);
    heap_release(map->heap, image);
}
