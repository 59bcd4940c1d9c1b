/* The figures that describe a map, and their two forms. */
#ifndef IDE_SURVEY_H
#define IDE_SURVEY_H

#include "info/asset_survey.h"
#include "map/capacity.h"
#include "session/session.h"

struct id_run {
    int64_t first, last;
};

typedef LIST(struct id_run) id_runs;

struct survey {
    size_t files[KIND_COUNT];
    size_t water_files, nodes_files;
    size_t context_files;
    size_t records[SECTION_COUNT]; /* a path or an interior counts once */
    size_t unparsed_rows;
    bool has_extent;
    double min[3], max[3]; /* of the placements */
    id_runs used_ids;      /* by the map itself */
    id_runs free_ids;      /* not built in, below the limit, and used by neither the map nor its context */
    struct store_use stores[STORE_COUNT];
    asset_survey_list assets;
};

void survey_take(struct session *session, struct survey *survey);

/* Both are output_writers, whose subject is a survey. */
void survey_write_text(struct map *map, const void *subject, struct buffer *out);
void survey_write_json(struct map *map, const void *subject, struct buffer *out);

#endif
