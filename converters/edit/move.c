#include "edit/edit.h"

#include "support/numbers.h"

enum { DECIMALS = 9 };

static void move_record(struct ide_record *record, const double offset[3], bool is_in_world)
{
    /* An unused path node keeps its zeros. */
    if (record->layout->part == PART_NODE && record_number(record, F_NODE_TYPE) == 0)
        return;
    for (size_t i = 0; i < record->count; i++) {
        const struct field *field = &FIELDS[record_field(record, i)];
        double shift = 0;
        if (field->role == ROLE_WORLD || (field->role == ROLE_LOCAL && is_in_world))
            shift = offset[field->axis] * (field->per_unit ? field->per_unit : 1);
        for (unsigned axis = 0; axis < 3 && field == &FIELDS[F_PLANE_DISTANCE]; axis++)
            shift += record_number(record, F_NORMAL_X + axis) * offset[axis];
        if (shift != 0)
            record->values[i].number = round_to(record->values[i].number + shift, DECIMALS);
    }
}

static void move_section(struct map *map, const struct file *file, enum section_id section, const double offset[3])
{
    bool is_in_world = false;

    FOR_EACH (struct ide_record *, record, file->records[section]) {
        const bool is_opaque = !record->layout || record_has(record, F_TOKENS) || record_has(record, F_POINTS);
        if (is_opaque && file->kind == KIND_IPL)
            report(map, C_NOT_UPDATED, place_of(record, NO_FIELD),
                   "not all of this row's columns are known, so positions in it may not have moved");
        if (record->layout && record->layout->part == PART_HEAD)
            is_in_world = local_is_world(record);
        if (record->layout)
            move_record(record, offset, is_in_world);
    }
}

void move_map(struct map *map, const double offset[3])
{
    FOR_EACH (const struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            move_section(map, file, section, offset);
    map->edited = true;
}
