#include "repack/effect_rows.h"

#include "map/leave_out.h"
#include "repack/model_files.h"
#include "support/numbers.h"

#include <math.h>
#include <stddef.h>

enum storage { AS_REAL, AS_BYTE, AS_INTEGER, AS_TEXT };

#define AT(member) offsetof(struct effect, member)

/* Where a struct effect keeps each run of columns. */
static const struct effect_column {
    enum field_id first;
    unsigned count;
    int type; /* -1 for all */
    enum storage storage;
    size_t offset;
} EFFECT_COLUMNS[] = {
    {F_LOCAL_X, 3, -1, AS_REAL, AT(position)},
    {F_RED, 4, -1, AS_BYTE, AT(colour)},
    {F_CORONA_TEXTURE, 1, EFFECT_LIGHT, AS_TEXT, AT(light.corona_texture)},
    {F_SHADOW_TEXTURE, 1, EFFECT_LIGHT, AS_TEXT, AT(light.shadow_texture)},
    {F_DISTANCE, 1, EFFECT_LIGHT, AS_REAL, AT(light.distance)},
    {F_LIGHT_RANGE, 1, EFFECT_LIGHT, AS_REAL, AT(light.range)},
    {F_CORONA_SIZE, 1, EFFECT_LIGHT, AS_REAL, AT(light.corona_size)},
    {F_SHADOW_SIZE, 1, EFFECT_LIGHT, AS_REAL, AT(light.shadow_size)},
    {F_SHADOW_INTENSITY, 1, EFFECT_LIGHT, AS_BYTE, AT(light.shadow_intensity)},
    {F_FLASH, 1, EFFECT_LIGHT, AS_BYTE, AT(light.flash)},
    {F_WET_REFLECTION, 1, EFFECT_LIGHT, AS_BYTE, AT(light.wet_reflection)},
    {F_FLARE, 1, EFFECT_LIGHT, AS_BYTE, AT(light.flare)},
    {F_LIGHT_FLAGS, 1, EFFECT_LIGHT, AS_BYTE, AT(light.flags)},
    {F_PARTICLE, 1, EFFECT_PARTICLE, AS_INTEGER, AT(particle.kind)},
    {F_DIRECTION_X, 3, EFFECT_PARTICLE, AS_REAL, AT(particle.direction)},
    {F_EFFECT_SCALE, 1, EFFECT_PARTICLE, AS_REAL, AT(particle.scale)},
    {F_BEHAVIOUR, 1, EFFECT_PED_QUEUE, AS_INTEGER, AT(ped_queue.kind)},
    {F_QUEUE_X, 3, EFFECT_PED_QUEUE, AS_REAL, AT(ped_queue.queue)},
    {F_USE_X, 3, EFFECT_PED_QUEUE, AS_REAL, AT(ped_queue.use)},
};

#define FOR_EACH_COLUMN(column, i, effect_type)                                                                        \
    for (const struct effect_column *column = EFFECT_COLUMNS; column < EFFECT_COLUMNS + COUNT_OF(EFFECT_COLUMNS);      \
         column++)                                                                                                     \
        for (unsigned i = 0; i < column->count && (column->type < 0 || column->type == (int)(effect_type)); i++)

static struct effect effect_of_row(const struct ide_record *record)
{
    struct effect effect = {(enum effect_type)record_number(record, F_EFFECT_TYPE)};

    FOR_EACH_COLUMN (column, i, effect.type) {
        void *member = (char *)&effect + column->offset;
        const enum field_id field = column->first + i;
        if (column->storage == AS_TEXT)
            *(const char **)member = record_text(record, field);
        else if (column->storage == AS_REAL)
            ((float *)member)[i] = (float)record_number(record, field);
        else if (column->storage == AS_BYTE) /* the games keep only the low byte too */
            ((uint8_t *)member)[i] = (uint8_t)bits_of(record_number(record, field));
        else
            *(int *)member = (int)fmax(fmin(record_number(record, field), INT16_MAX), -1);
    }
    return effect;
}

static void row_of_effect(const struct effect *effect, int64_t id, struct row *row)
{
    row_clear(row);
    row_set_number(row, F_MODEL_ID, (double)id);
    row_set_number(row, F_EFFECT_TYPE, effect->type);
    FOR_EACH_COLUMN (column, i, effect->type) {
        const void *member = (const char *)effect + column->offset;
        const enum field_id field = column->first + i;
        if (column->storage == AS_TEXT)
            row_set_text(row, field, *(const char *const *)member);
        else if (column->storage == AS_REAL)
            row_set_number(row, field, widen_float(((const float *)member)[i]));
        else
            row_set_number(row, field,
                           column->storage == AS_BYTE ? ((const uint8_t *)member)[i] : *(const int *)member);
    }
}

struct hash take_effect_rows(struct map *map, enum game to, const struct mappings *mappings)
{
    struct heap *heap = map->heap;
    struct hash lists = {0};

    if (!GAMES[to].effects_in_models || GAMES[map->game].effects_in_models)
        return lists;
    FOR_EACH_IN_SECTION (record, map, S_2DFX) {
        const struct model_mapping *mapping = mapping_of(mappings, record);
        if (!mapping || !mapping->is_own)
            continue;
        void **slot = hash_slot_number(heap, &lists, mapping->old_id);
        effect_list *list = slot_value(heap, slot, sizeof *list);
        LIST_PUSH(heap, *list, effect_of_row(record));
        record->home = NULL;
    }
    sweep_left_out(map);
    return lists;
}

void add_effect_rows(struct map *map, enum game to, const struct mappings *mappings)
{
    struct row row = {0};

    FOR_EACH (const struct model_mapping *, mapping, mappings->models) {
        for (size_t i = 0; mapping->file && is_defined_in_result(mapping) && i < mapping->file->effects.count; i++) {
            const struct ide_record *definition = mapping->model->definition;
            row_of_effect(&mapping->file->effects.items[i], mapping->new_id, &row);
            add_new_record(map, to, definition->home, S_2DFX, PART_HEAD, &row, definition);
        }
    }
}
