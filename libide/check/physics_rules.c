/* The rows of object.dat. */
#include "check/rules.h"

/* SA's damage effects from here on break the model into pieces. */
enum { FIRST_BREAKING_EFFECT = 200 };

/* The game reads the whole file into one buffer. */
void check_object_dat_size(const struct checker *checker)
{
    const unsigned allowed = GAMES[checker->game].object_dat_bytes;

    FOR_EACH (const struct file *, file, checker->map->files)
        if (file->kind == KIND_OBJECT_DAT && file->source.length >= allowed)
            report(checker->map, C_LIMIT, place_at(file->shown, 0),
                   "the file has %zu bytes, but must stay under %u; remove comments and spaces", file->source.length,
                   allowed);
}

void check_buoyancy(const struct checker *checker)
{
    FOR_EACH_IN_SECTION (row, checker->map, S_OBJECTS)
        if (record_number(row, F_PERCENT_SUBMERGED) == 0)
            report(checker->map, C_BAD_PHYSICS, place_of(row, F_PERCENT_SUBMERGED),
                   "percent_submerged is 0, and the game divides by it; use a value such as 50");
}

void check_physics_columns(const struct checker *checker)
{
    FOR_EACH_IN_SECTION (row, checker->map, S_OBJECTS) {
        if (!record_has(row, F_FX_TYPE))
            report(checker->map, C_SHORT_ROW, place_of(row, NO_FIELD),
                   "the row has 11 columns, so causes_explosion and fx_type are random; add 0, 0, 0, 0, 0, none");
        else if (record_number(row, F_DAMAGE_EFFECT) >= FIRST_BREAKING_EFFECT && !record_has(row, F_SPARKS))
            report(checker->map, C_SHORT_ROW, place_of(row, F_DAMAGE_EFFECT),
                   "an object that breaks needs 24 columns but has %u; add those up to sparks_on_impact",
                   (unsigned)row->count);
    }
}

/* Mods ship the game's whole object.dat, so without an install its unknown names get one warning together. */
void check_physics_names(const struct checker *checker)
{
    const struct ide_record *first = NULL;
    size_t unknown = 0;

    FOR_EACH_IN_SECTION (row, checker->map, S_OBJECTS) {
        if (model_named(&checker->models, record_text(row, F_MODEL)))
            continue;
        /* The mod that has removed the model has been told so. */
        if (row->home->is_stock && checker->before && model_named(&checker->before->models, record_text(row, F_MODEL)))
            continue;
        if (checker->has_install)
            report(checker->map, C_PHYSICS_UNUSED, place_of(row, F_MODEL),
                   "no IDE defines %s, so the game skips the row; correct the name", record_text(row, F_MODEL));
        else if (unknown++ == 0)
            first = row;
    }
    if (first && checker->models.all.count > 0)
        report(checker->map, C_PHYSICS_UNUSED, place_of(first, F_MODEL),
               "these files do not define %s%s; if it is one of the game's, add those with --with",
               record_text(first, F_MODEL),
               unknown > 1 ? arena_format(checker->heap, ", nor %zu more of these names", unknown - 1) : "");
}

void check_doubled_physics(const struct checker *checker)
{
    FOR_EACH (const struct file *, file, checker->map->files) {
        struct hash earlier_rows = {0};
        FOR_EACH_RECORD (row, file, S_OBJECTS) {
            void **earlier = hash_slot(checker->heap, &earlier_rows, record_text(row, F_MODEL));
            if (*earlier)
                report(checker->map, C_DUPLICATE_NAME, place_of(row, F_MODEL),
                       "this row replaces that of %s at %s; remove one", record_text(row, F_MODEL),
                       place_text(checker->map, place_of(*earlier, NO_FIELD)));
            *earlier = row;
        }
        hash_release(checker->heap, &earlier_rows);
    }
}
