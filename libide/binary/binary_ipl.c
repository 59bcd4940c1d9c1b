#include "binary/binary_ipl.h"

#include "support/little_endian.h"
#include "support/numbers.h"

#include <math.h>

enum { HEADER_SIZE = 76, COLUMN_SIZE = 4 };

static const char MAGIC[4] = {'b', 'n', 'r', 'y'};

/* Where the header describes a section. */
static const struct table {
    enum section_id section;
    size_t count_at, offset_at, record_size;
} TABLES[] = {{S_INST, 0x04, 0x1C, 40}, {S_GENERATORS, 0x14, 0x3C, 48}};

static const struct layout *binary_layout(enum section_id section)
{
    const struct layout *layout = SECTIONS[section].layouts->items;

    while (layout->medium != MEDIUM_BINARY)
        layout++;
    return layout;
}

static size_t source_count(const struct file *file, const struct table *table)
{
    return read_u32(file->source.start + table->count_at);
}

static size_t source_offset(const struct file *file, const struct table *table)
{
    return read_u32(file->source.start + table->offset_at);
}

bool is_binary_ipl(struct span bytes)
{
    return bytes.length >= sizeof MAGIC && memcmp(bytes.start, MAGIC, sizeof MAGIC) == 0;
}

bool binary_holds(enum section_id section)
{
    return section == TABLES[0].section || section == TABLES[1].section;
}

bool binary_accept(struct map *map, struct file *file, struct span bytes)
{
    uint64_t needed = HEADER_SIZE;

    file->medium = MEDIUM_BINARY;
    file->source = bytes;
    file->padding = bytes.length % IMG_SECTOR == 0 ? IMG_SECTOR : 0;
    for (size_t i = 0; i < COUNT_OF(TABLES) && bytes.length >= HEADER_SIZE; i++) {
        const uint64_t size = (uint64_t)source_count(file, &TABLES[i]) * TABLES[i].record_size;
        if (size > 0 && source_offset(file, &TABLES[i]) + size > needed)
            needed = source_offset(file, &TABLES[i]) + size;
        if (size > 0 && source_offset(file, &TABLES[i]) < HEADER_SIZE) {
            report(map, C_BAD_BINARY, place_at(file->shown, 0), "its %s records start inside its header",
                   SECTIONS[TABLES[i].section].name);
            return false;
        }
    }
    if (needed <= bytes.length && is_binary_ipl(bytes))
        return true;
    report(map, C_BAD_BINARY, place_at(file->shown, 0),
           "this binary IPL has %zu bytes, but its header needs %s; it is cut short or damaged", bytes.length,
           real_text(map->heap, (double)needed));
    return false;
}

static void read_record(struct map *map, struct ide_record *record, const char *at)
{
    const struct layout *layout = binary_layout(record->section);
    union value values[MAX_COLUMNS];

    for (size_t i = 0; i < layout->count; i++) {
        const struct field *field = &FIELDS[column_field(layout->columns[i])];
        if (layout->columns[i] & COLUMN_PACKED) {
            values[i - 1].number = read_u32(at - COLUMN_SIZE) & PACKED_LOW_BITS;
            values[i].number = read_u32(at - COLUMN_SIZE) & ~(uint32_t)PACKED_LOW_BITS;
            continue;
        }
        if (field->type == TYPE_REAL && !isfinite(read_f32(at))) {
            report(map, C_ROW_UNPARSED, place_of(record, NO_FIELD), "cannot read this record: %s is not a number",
                   field->name);
            return;
        }
        values[i].number = field->type == TYPE_REAL ? widen_float(read_f32(at)) : signed_bits(read_u32(at));
        at += COLUMN_SIZE;
    }
    record_assign(map, record, layout, values, layout->count);
}

void binary_read(struct map *map, struct file *file)
{
    uint32_t number = 0;

    if (!GAMES[map->game].has_streams) {
        report(map, C_NOT_BINARY, place_at(file->shown, 0), "this is a binary IPL of sa, but the map's game is %s",
               GAMES[map->game].name);
        return;
    }
    for (const struct table *table = TABLES; table < TABLES + COUNT_OF(TABLES); table++) {
        for (size_t i = 0; i < source_count(file, table); i++) {
            struct ide_record *record = record_new(map, table->section, file, ++number);
            read_record(map, record, file->source.start + source_offset(file, table) + i * table->record_size);
            record_append(map, file, record);
        }
    }
}

static void write_record(char *at, const struct table *table, const struct ide_record *record)
{
    const struct layout *layout = binary_layout(table->section);

    if (!record->layout) {
        const size_t index = record->line - 1 - (table == TABLES ? 0 : source_count(record->origin, TABLES));
        memcpy(at, record->origin->source.start + source_offset(record->origin, table) + index * table->record_size,
               table->record_size);
        return;
    }
    for (size_t i = 0; i < layout->count; i++) {
        const enum field_id field = column_field(layout->columns[i]);
        const double number = record_number(record, field);
        if (layout->columns[i] & COLUMN_PACKED) {
            write_u32(at - COLUMN_SIZE, read_u32(at - COLUMN_SIZE) | bits_of(number));
            continue;
        }
        if (FIELDS[field].type == TYPE_REAL)
            write_f32(at, (float)number);
        else
            write_u32(at, bits_of(number));
        at += COLUMN_SIZE;
    }
}

/* With as many records as before, the source's header and padding still hold, whatever is in them. */
static bool source_still_fits(const struct file *file)
{
    if (!file->source.start || !is_binary_ipl(file->source) || file->lines.count > 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        if (source_count(file, &TABLES[i]) != file->records[TABLES[i].section].count)
            return false;
    return true;
}

static char *new_image(struct map *map, const struct file *file, size_t *size)
{
    char header[HEADER_SIZE] = {0};

    memcpy(header, MAGIC, sizeof MAGIC);
    *size = HEADER_SIZE;
    for (const struct table *table = TABLES; table < TABLES + COUNT_OF(TABLES); table++) {
        const size_t count = file->records[table->section].count;
        write_u32(header + table->count_at, (uint32_t)count);
        write_u32(header + table->offset_at, count > 0 || table == TABLES ? (uint32_t)*size : 0);
        *size += count * table->record_size;
    }
    if (file->padding > 0)
        *size += (file->padding - *size % file->padding) % file->padding;
    return memcpy(heap_zeroed(map->heap, *size, 1), header, HEADER_SIZE);
}

void binary_write(struct map *map, const struct file *file, struct buffer *out)
{
    size_t size = file->source.length;
    char *image = source_still_fits(file) ? memcpy(heap_resize(map->heap, NULL, size, 1), file->source.start, size)
                                          : new_image(map, file, &size);
    const size_t offsets[] = {read_u32(image + TABLES[0].offset_at), read_u32(image + TABLES[1].offset_at)};

    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        FOR_EACH (const struct ide_record *, record, file->records[TABLES[i].section])
            write_record(image + offsets[i] + record_at * TABLES[i].record_size, &TABLES[i], record);
    buffer_add(out, image, size);
    heap_release(map->heap, image);
}
