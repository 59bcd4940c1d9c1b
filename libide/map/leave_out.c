#include "map/leave_out.h"

#include "map/links.h"

void leave_out(struct map *map, struct ide_record *record)
{
    map->rows_left_out[record->section] += record->home && (!record->layout || record->layout->part == PART_HEAD);
    record->home = NULL;
}

void sweep_left_out(struct map *map)
{
    FOR_EACH (struct file *, file, map->files) {
        file_sweep_all(file);
        FOR_EACH_RECORD (record, file, S_INST)
            if (record->lod && !record->lod->home)
                link_clear(record);
    }
}
