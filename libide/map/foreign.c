#include "map/foreign.h"

static void report_leftover(struct map *map, const struct foreign_file *file, const struct leftover *leftover,
                            enum holding holding)
{
    const struct place place = place_at(file->name, leftover->line);
    const bool is_lost = leftover->needs > holding;

    if (!leftover->why_unread) {
        if (is_lost)
            report_text(map, leftover->code, place, leftover->message);
    } else if (is_lost) {
        report(map, leftover->code, place, "%s is left out, %s", leftover->message, leftover->why_unread);
    } else if (file->is_edited) {
        report(map, C_NOT_UPDATED, place, "%s stays as it was, %s", leftover->message, leftover->why_unread);
    } else {
        report(map, C_UNCHECKED, place, "%s is not read, %s", leftover->message, leftover->why_unread);
    }
}

void report_foreign_rest(struct map *map, enum holding holding)
{
    FOR_EACH (const struct foreign_file *, file, map->foreign_files)
        FOR_EACH_ITEM (const struct leftover *, leftover, file->leftovers)
            if (leftover->spot == 0 || !spot_is_gone(&file->spots.items[leftover->spot - 1]))
                report_leftover(map, file, leftover, holding);
}
