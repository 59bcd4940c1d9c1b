/* Takes rows and whole models out of the map. The caller says why. */
#include "map/links.h"
#include "port/port.h"

void leave_out(struct port *port, struct ide_record *record)
{
    const bool counts = record->home && (!record->layout || record->layout->part == PART_HEAD);

    /* The projection counts the rows that reach it. */
    port->rows_before[record->section] += counts && !port->is_projected;
    port->rows_dropped[record->section] += counts;
    record->home = NULL;
}

void sweep_left_out(struct port *port)
{
    size_t kept = 0;

    FOR_EACH (struct ide_record *, record, port->linked) {
        if (record->home && (!record->lod || record->lod->home))
            port->linked.items[kept++] = record;
    }
    port->linked.count = kept;
    FOR_EACH (struct file *, file, port->map->files) {
        file_sweep_all(file);
        FOR_EACH_RECORD (record, file, S_INST)
            if (record->lod && !record->lod->home)
                link_clear(record);
    }
}

static void drop_rows(struct port *port, enum section_id section)
{
    bool is_dropped = false;

    FOR_EACH_IN_SECTION (record, port->map, section) {
        if (record->layout->part == PART_HEAD) {
            const struct model_mapping *mapping = mapping_of(port, record);
            is_dropped = mapping && mapping->is_dropped;
        }
        if (is_dropped)
            leave_out(port, record);
    }
}

void drop_models(struct port *port)
{
    const size_t before = port->dropped.count;
    size_t kept = 0;

    FOR_EACH (struct model_mapping *, mapping, port->mappings) {
        if (mapping->partner && mapping->partner->is_dropped)
            mapping->partner = NULL;
        if (mapping->is_dropped)
            LIST_PUSH(port->map->heap, port->dropped, mapping);
        else
            port->mappings.items[kept++] = mapping;
    }
    port->mappings.count = kept;
    if (port->dropped.count == before)
        return;
    for (enum section_id section = S_OBJS; section < S_OBJECTS; section++)
        drop_rows(port, section);
    sweep_left_out(port);
    port->changes_ids = true;
}
