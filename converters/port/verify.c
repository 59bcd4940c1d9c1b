#include "port/verify.h"

#include "check/check.h"
#include "map/leave_out.h"
#include "map/links.h"

/* Leaving out a definition makes its placements fail, and those their links. */
enum { MOST_ROUNDS = 4 };

static const char *place_key(struct heap *heap, struct place place)
{
    return arena_format(heap, "%u %s", (unsigned)place.line, place.file ? place.file : "");
}

static struct hash records_by_place(const struct map *map)
{
    struct hash records = {.exact_case = true};

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        FOR_EACH_IN_SECTION (record, map, section) {
            if (record->layout->part != PART_HEAD)
                continue;
            void **first = hash_slot(map->heap, &records, place_key(map->heap, place_of(record, NO_FIELD)));
            if (!*first)
                *first = record;
        }
    }
    return records;
}

static void mend(struct map *map, struct ide_record *record, const struct ide_diagnostic *error)
{
    const bool is_link = error->code == C_BAD_LOD && record_has(record, F_LOD);

    report(map, is_link ? C_LOD_DROPPED : C_ROW_DROPPED, place_of(record, NO_FIELD),
           "this %s would stop %s, so it is left out: %s", is_link ? "link" : "row", GAMES[map->game].name,
           error->message);
    if (is_link) {
        link_clear(record);
        return;
    }

    const struct file *file = record->home;
    for (size_t i = record->index, end = group_end(file, record->section, i); i < end; i++)
        leave_out(map, file->records[record->section].items[i]);
}

void verify_result(struct map *map, const struct map *target)
{

    for (int round = 0; !map_failed(map); round++) {
        const struct log errors = check_errors(map, target);
        if (errors.diagnostics.count == 0)
            return;
        const struct hash records = records_by_place(map);
        FOR_EACH (const struct ide_diagnostic *, error, errors.diagnostics) {
            struct ide_record *record = error->record
                                            ? (struct ide_record *)error->record
                                            : hash_get(&records, place_key(map->heap, place_of_diagnostic(error)));
            if (record && !record->home)
                continue;
            /* An id that the user chose, or a fault of a whole file, is the user's to settle. */
            if (!record || !map_holds(map, record->home) || error->code == C_DUPLICATE_ID || round == MOST_ROUNDS)
                report(map, C_UNLOADABLE, place_of_diagnostic(error), "%s", error->message);
            else
                mend(map, record, error);
        }
        sweep_left_out(map);
        links_number(map);
    }
}
