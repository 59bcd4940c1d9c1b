#include "port/precedent.h"

#include <string.h>

static bool is_carried(enum field_id field)
{
    return FIELDS[field].role == ROLE_WORLD || field == F_MODEL_ID || field == F_MODEL || field == F_ROT_Z ||
           field == F_ROT_W;
}

static uint64_t bits_in(const union value *value)
{
    uint64_t bits = 0;

    memcpy(&bits, value, sizeof bits);
    return bits;
}

void precedent_set(struct precedent *precedent, const struct ide_record *record, const struct fit *result)
{
    precedent->layout = record->layout;
    precedent->count = record->count;
    precedent->decisive_count = 0;
    precedent->carried_count = 0;
    precedent->result = *result;
    for (uint8_t column = 0; column < record->count; column++) {
        const enum field_id field = record_field(record, column);
        const int to = is_carried(field) ? layout_find(result->layout, field) : -1;
        if (to >= 0)
            precedent->carried[precedent->carried_count++] = (struct carried_column){column, (uint8_t)to};
        else
            precedent->decisive[precedent->decisive_count++] =
                (struct decisive_column){bits_in(&record->values[column]), column};
    }
}

bool precedent_apply(struct ide_map *map, struct precedent *precedent, struct ide_record *record)
{
    struct fit *result = &precedent->result;
    const union value *values = record->values;

    if (record->layout != precedent->layout || record->count != precedent->count || record->lod || record->has_extra)
        return false;
    for (size_t i = 0; i < precedent->decisive_count; i++)
        if (bits_in(&values[precedent->decisive[i].column]) != precedent->decisive[i].bits)
            return false;
    for (size_t i = 0, count = precedent->carried_count; i < count; i++)
        result->values[precedent->carried[i].to] = values[precedent->carried[i].from];
    record_assign(map, record, result->layout, result->values, result->count);
    return true;
}
