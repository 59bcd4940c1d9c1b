/* What the game beneath loses when the map's files take the place of its own. */
#include "check/repeats.h"
#include "check/rules.h"

#include <inttypes.h>

/* How the game's remaining files use a model that is gone, or is now another. */
struct loss {
    const struct model *model;
    struct repeat uses;
};

static void note_use(const struct hash *losses, const struct ide_record *record)
{
    for (size_t column = 0; column < record->count; column++) {
        struct loss *loss = FIELDS[record_field(record, column)].role == ROLE_REFERS_TO_ID
                                ? hash_get_number(losses, (int64_t)record->values[column].number)
                                : NULL;
        if (loss && loss->uses.first)
            loss->uses.others++;
        else if (loss)
            loss->uses.first = record;
    }
}

static void note_uses(const struct checker *checker, const struct hash *losses, const struct map *map)
{
    FOR_EACH (const struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT && is_beneath(checker, file); section++)
            FOR_EACH_RECORD (record, file, section)
                note_use(losses, record);
}

/* False if nothing is known to need the model. An original bears the name of the file that is to blame. */
static bool report_loss(const struct checker *checker, const struct loss *loss)
{
    struct map *map = checker->map;
    const struct model *model = loss->model;
    const struct model *successor = model_with_id(&checker->models, (double)model->id);
    const struct file *original = model->definition->home;
    const char *use = loss->uses.first ? arena_format(map->heap, "is still used at %s%s",
                                                      place_text(map, place_of(loss->uses.first, NO_FIELD)),
                                                      and_more(map->heap, loss->uses.others))
                                       : "the game itself needs";

    if (successor) {
        if (loss->uses.first && loss->uses.first->section == S_INST && !successor->in_context)
            report(map, C_NAME_MISMATCH, place_of(successor->definition, F_MODEL),
                   "id %" PRId64 " is %s in the game, and %s; if %s is not to stand there, give it a free id",
                   model->id, model->name, use, successor->name);
        return true;
    }
    if (!loss->uses.first && model->id >= GAMES[checker->game].first_map_id)
        return original->is_dropped;
    report(map, C_BREAKS_GAME, place_at(original->shown, 0), "it %s the game's %s%s %s (id %" PRId64 "), which %s; %s",
           original->is_dropped ? "does not list" : "replaces", path_name(original->path),
           original->is_dropped ? ", and so removes" : " but lacks", model->name, model->id, use,
           original->is_dropped ? "put the line back" : "put the row back");
    return true;
}

void check_lost_models(const struct checker *checker)
{
    struct hash by_id = {0};
    LIST(struct loss *) losses = {0};
    struct repeats unused = {checker->heap};

    if (!checker->before)
        return;
    FOR_EACH (const struct model *, model, checker->before->models.all) {
        const struct model *now = model_with_id(&checker->models, (double)model->id);
        if (model->in_context || model->definition->home->is_stock || (now && same_name(now->name, model->name)) ||
            hash_get_number(&by_id, model->id))
            continue;
        struct loss *loss = arena_zeroed(checker->heap, sizeof *loss);
        loss->model = model;
        *hash_slot_number(checker->heap, &by_id, model->id) = loss;
        LIST_PUSH(checker->heap, losses, loss);
    }
    if (losses.count == 0)
        return;
    note_uses(checker, &by_id, checker->map);
    if (checker->context)
        note_uses(checker, &by_id, checker->context);
    FOR_EACH (const struct loss *, loss, losses)
        if (!report_loss(checker, loss))
            repeats_add(&unused, loss->model->definition, loss->model->definition->home->shown);
    FOR_EACH (const struct repeat *, lacking, unused.all)
        report(
            checker->map, C_REMOVES_ROWS, place_at(lacking->first->home->shown, 0),
            "it replaces the game's %s but lacks %s%s, which no map file places but a script may; keep the game's rows",
            path_name(lacking->first->home->path), record_text(lacking->first, F_MODEL),
            and_more(checker->heap, lacking->others));
}

void check_lost_physics(const struct checker *checker)
{
    struct hash names = {0};
    struct repeats lost = {checker->heap};

    if (!checker->before)
        return;
    FOR_EACH_IN_SECTION (row, checker->map, S_OBJECTS)
        hash_add(checker->heap, &names, record_text(row, F_MODEL));
    if (checker->context)
        FOR_EACH_IN_SECTION (row, checker->context, S_OBJECTS)
            hash_add(checker->heap, &names, record_text(row, F_MODEL));
    FOR_EACH_IN_SECTION (row, checker->before->map, S_OBJECTS)
        if (model_named(&checker->models, record_text(row, F_MODEL)) &&
            hash_add(checker->heap, &names, record_text(row, F_MODEL)))
            repeats_add(&lost, row, row->home->shown);
    FOR_EACH (const struct repeat *, lacking, lost.all)
        report(checker->map, C_REMOVES_ROWS, place_at(lacking->first->home->shown, 0),
               "it replaces the game's object.dat but lacks %s%s, which will no longer move or break; add your rows to "
               "a copy of the game's file",
               record_text(lacking->first, F_MODEL), and_more(checker->heap, lacking->others));
}

/* Whether the index has come to mean another row, as opposed to one that was edited. */
static bool is_shifted(const struct ide_record *placement, const struct ide_record *lod, const struct ide_record *old)
{
    if (!lod->layout || !old->layout || record_distance(lod, old) < 1)
        return false;
    return record_number(lod, F_MODEL_ID) != record_number(old, F_MODEL_ID) ||
           record_distance(placement, lod) > FARTHEST_LOD;
}

static void report_links(const struct checker *checker, const struct repeats *faults, enum code_id code,
                         const struct hash *parents, const char *where)
{
    FOR_EACH (const struct repeat *, fault, faults->all) {
        const struct file *parent = hash_get_number(parents, (intptr_t)fault->first->home);
        report(checker->map, code, place_at(parent->shown, 0),
               "the game's streams count its inst rows to find their LODs, and %s%s now %s %s; keep the game's rows "
               "in their places, and add new ones at the end",
               place_text(checker->map, place_of(fault->first, NO_FIELD)), and_more(checker->heap, fault->others),
               fault->others > 0 ? "point" : "points", where);
    }
}

/* One deleted row upsets every later index, so each replaced IPL is reported once. */
void check_streams_beneath(const struct checker *checker)
{
    struct repeats outside = {checker->heap};
    struct repeats shifted = {checker->heap};
    struct hash parents = {0};

    FOR_EACH (const struct linking_file *, linking, checker->linking_files) {
        if (!linking->original_lods)
            continue;
        const struct linking_file before = {linking->file, linking->original_lods};
        *hash_slot_number(checker->heap, &parents, (intptr_t)linking->file) = (void *)linking->lods;
        FOR_EACH_RECORD (placement, linking->file, S_INST) {
            const struct ide_record *lod = lod_of(linking, placement);
            const struct ide_record *old = row_at_lod_index(&before, placement);
            if (old && (!lod || !lod->home))
                repeats_add(&outside, placement, linking->lods->shown);
            else if (old && is_shifted(placement, lod, old))
                repeats_add(&shifted, placement, linking->lods->shown);
        }
    }
    report_links(checker, &outside, C_BAD_LOD, &parents, "past the last");
    report_links(checker, &shifted, C_LOD_FAR, &parents, "at another row than in the game's file");
}
