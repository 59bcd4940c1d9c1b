/* What is inside the models, TXDs, collision files and archives that were given without definitions. */
#ifndef IDE_ASSET_SURVEY_H
#define IDE_ASSET_SURVEY_H

#include "map/map.h"
#include "support/buffer.h"

enum { MAX_FIGURES = 8 };

/* The names are public. */
struct figure {
    const char *name; /* NULL after the last */
    const char *text; /* NULL for a number */
    uint64_t number;
    const char *word; /* what the text says for the name, or for the kind of file; NULL for the same */
};

struct figures {
    struct figure items[MAX_FIGURES];
};

struct asset_survey {
    const char *path;
    struct figures figures;
    const char *parts_name;
    LIST(struct figures) parts;
};

typedef LIST(struct asset_survey *) asset_survey_list;

/* A damaged file is an error. */
asset_survey_list survey_assets(struct map *map);

#endif
