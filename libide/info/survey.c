#include "info/survey.h"

#include "map/models.h"
#include "session/limits.h"

#include <math.h>
#include <stdlib.h>

static void count_rows(struct survey *survey, const struct file *file)
{
    survey->files[file->kind]++;
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        FOR_EACH (const struct ide_record *, row, file->records[section]) {
            if (!row->layout)
                survey->unparsed_rows++;
            else if (row->layout->part == PART_HEAD)
                survey->records[section]++;
        }
    }
}

static void extend(struct survey *survey, const struct ide_record *placement)
{
    double position[3];

    record_vector(placement, F_X, position);
    for (size_t axis = 0; axis < 3; axis++) {
        survey->min[axis] = survey->has_extent ? fmin(survey->min[axis], position[axis]) : position[axis];
        survey->max[axis] = survey->has_extent ? fmax(survey->max[axis], position[axis]) : position[axis];
    }
    survey->has_extent = true;
}

static int compare_ids(const void *a, const void *b)
{
    const struct model *const *first = a;
    const struct model *const *second = b;

    return ((*first)->id > (*second)->id) - ((*first)->id < (*second)->id);
}

/* Runs arrive in rising order, and join the last one where they touch it. */
static void add_run(struct heap *heap, id_runs *runs, struct id_run run)
{
    if (run.first > run.last)
        return;
    if (runs->count > 0 && run.first <= runs->items[runs->count - 1].last + 1)
        runs->items[runs->count - 1].last = run.last;
    else
        LIST_PUSH(heap, *runs, run);
}

static void find_id_runs(struct map *map, const struct map *context, struct survey *survey)
{
    const int64_t limit = survey->stores[STORE_IDS].allowed;
    int64_t next_free = GAMES[map->game].first_map_id;
    struct models models = {0};

    models_index(map, context, &models);
    if (models.all.count > 0)
        qsort((void *)models.all.items, models.all.count, sizeof *models.all.items, compare_ids);
    FOR_EACH (const struct model *, model, models.all) {
        if (!model->in_context)
            add_run(map->heap, &survey->used_ids, (struct id_run){model->id, model->id});
        add_run(map->heap, &survey->free_ids, (struct id_run){next_free, (model->id < limit ? model->id : limit) - 1});
        if (model->id >= next_free)
            next_free = model->id + 1;
    }
    add_run(map->heap, &survey->free_ids, (struct id_run){next_free, limit - 1});
}

void survey_take(struct session *session, struct survey *survey)
{
    struct map *map = session->map;
    const struct map *context = session->context;
    const struct limits limits = limits_for(session, map->game);

    *survey = (struct survey){.context_files = context ? context->files.count : 0};
    FOR_EACH (const struct file *, file, map->files)
        count_rows(survey, file);
    FOR_EACH (const struct world_file *, file, map->world_files) {
        survey->water_files += is_water_file(file);
        survey->nodes_files += file->kind == WORLD_NODES && world_file_is_written(file);
    }
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        extend(survey, placement);
    survey->assets = survey_assets(map);
    capacity_measure(map, context, &limits, survey->stores);
    if (GAMES[map->game].has_ids)
        find_id_runs(map, context, survey);
}
