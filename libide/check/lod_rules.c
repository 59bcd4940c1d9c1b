/* LOD links, in the games that have a column for them. */
#include "check/rules.h"
#include "support/numbers.h"

#include <inttypes.h>

static int32_t lod_index(const struct ide_record *placement)
{
    return signed_bits(bits_of(record_number(placement, F_LOD)));
}

/* NULL unless it is another record of the map. */
static const struct ide_record *sound_lod_of(const struct linking_file *linking, const struct ide_record *placement)
{
    const struct ide_record *lod = lod_of(linking, placement);

    return lod && lod != placement && lod->layout && lod->home ? lod : NULL;
}

static void check_lod_index(struct map *map, const struct linking_file *linking, const struct ide_record *placement)
{
    const struct ide_record *lod = lod_of(linking, placement);
    const size_t rows = linking->lods->records[S_INST].count;

    if (lod == placement)
        report(map, C_BAD_LOD, place_of(placement, F_LOD), "the row is its own LOD; write -1 for none");
    else if (lod && !lod->home)
        report(map, C_BAD_LOD, place_of(placement, F_LOD), "its LOD has been removed; link another, or none");
    else if (!lod && lod_index(placement) != -1)
        report(map, C_BAD_LOD, place_of(placement, F_LOD),
               "lod is %" PRId32 ", but %s has %zu inst %s, counted from 0; write the LOD's row, or -1 for none",
               lod_index(placement), linking->lods->shown, rows, rows == 1 ? "row" : "rows");
}

/* Where the level file is known, so is every parent; a stream without one loads only when a script asks. */
static void check_orphan(const struct checker *checker, const struct file *stream)
{
    struct map *map = checker->map;

    FOR_EACH_RECORD (placement, stream, S_INST) {
        if (lod_index(placement) == -1)
            continue;
        if (!checker->has_level) {
            report(map, C_UNCHECKED, place_at(stream->shown, 0),
                   "its LOD indices count in a parent IPL that was not given; add that with --with");
            return;
        }
        report(map, C_BAD_LOD, place_of(placement, F_LOD),
               "lod is %" PRId32 ", but the game loads no parent IPL for this file; add the parent, or write -1",
               lod_index(placement));
    }
}

void check_lod_indices(const struct checker *checker)
{
    FOR_EACH (const struct linking_file *, linking, checker->linking_files) {
        /* The rule for replaced parents has these. */
        if (linking->original_lods)
            continue;
        if (linking->lods) {
            FOR_EACH_RECORD (placement, linking->file, S_INST)
                check_lod_index(checker->map, linking, placement);
        } else {
            check_orphan(checker, linking->file);
        }
    }
}

/* Each row remembers the walk that first reached it, so no link is followed twice. */
static void check_chain(struct map *map, const struct ide_record **walks, const struct ide_record *start)
{
    const struct ide_record *row = start;

    for (; row->lod && row->lod != row && row->lod->home == start->home && !walks[row->index]; row = row->lod)
        walks[row->index] = start;
    if (walks[row->index] == start)
        report(map, C_BAD_LOD, place_of(row, F_LOD),
               "its LOD at %s leads back to this row; write -1 for the most distant model",
               place_text(map, place_of(row->lod, NO_FIELD)));
}

/* No link leads into a stream, so a cycle lies within one file. */
void check_lod_cycles(const struct checker *checker)
{
    FOR_EACH (const struct file *, file, checker->map->files) {
        const struct ide_record **walks = heap_zeroed(checker->heap, file->records[S_INST].count, sizeof *walks);
        FOR_EACH_RECORD (placement, file, S_INST)
            check_chain(checker->map, walks, placement);
        heap_release(checker->heap, (void *)walks);
    }
}

/* Then the link is surely meant, as are those that a port makes. */
static bool are_namesakes(const struct ide_record *placement, const struct ide_record *lod)
{
    const char *name = record_text(placement, F_MODEL);
    const char *lod_name = record_text(lod, F_MODEL);

    return name && lod_name && *lod_suffix(name) && !same_name(name, lod_name) &&
           same_name(lod_suffix(name), lod_suffix(lod_name));
}

static void check_lod_distance(struct map *map, const struct ide_record *placement, const struct ide_record *lod)
{
    const double distance = lod ? record_distance(placement, lod) : 0;

    if (distance > FARTHEST_LOD && !(distance <= LOD_REACH && are_namesakes(placement, lod)))
        report(map, C_LOD_FAR, place_of(placement, F_LOD),
               "its LOD at %s is %s units away, not within %d; if rows were added or deleted, correct the index",
               place_text(map, place_of(lod, NO_FIELD)), real_text(map->heap, round_to(distance, 1)), FARTHEST_LOD);
}

void check_lod_distances(const struct checker *checker)
{
    FOR_EACH (const struct linking_file *, linking, checker->linking_files)
        FOR_EACH_RECORD (placement, linking->file, S_INST)
            if (!linking->original_lods)
                check_lod_distance(checker->map, placement, sound_lod_of(linking, placement));
}

static void check_sharing(struct map *map, struct hash *children, struct ide_record *placement,
                          const struct ide_record *lod)
{
    if (!lod)
        return;
    void **first = hash_slot_number(map->heap, children, (intptr_t)lod);
    if (*first)
        report(map, C_LOD_SHARED, place_of(placement, F_LOD), "the placement at %s has the same LOD",
               place_text(map, place_of(*first, NO_FIELD)));
    else
        *first = placement;
}

void check_shared_lods(const struct checker *checker)
{
    struct hash children = {0};

    FOR_EACH (const struct linking_file *, linking, checker->linking_files)
        FOR_EACH_RECORD (placement, linking->file, S_INST)
            if (!linking->original_lods)
                check_sharing(checker->map, &children, placement, sound_lod_of(linking, placement));
    hash_release(checker->heap, &children);
}
