/* The models that a map and its context define, by id and by name. */
#ifndef IDE_MODELS_H
#define IDE_MODELS_H

#include "map/map.h"

struct model {
    struct ide_record *definition;
    const char *name;
    int64_t id;      /* NO_ID in IV */
    size_t position; /* in models.all, for tables of your own */
    bool in_context;
    const struct model *stand_in; /* in a port: the target's model that takes its place, or NULL */
    bool is_guessed;              /* that stand-in */
};

#define NO_ID INT64_MIN

struct models {
    LIST(struct model *) all; /* in load order, the context's first; doubled ones included */
    struct hash by_id;        /* the last definition wins, as in the games */
    struct hash by_name;
};

/* Adds a definition that has joined the map. */
struct model *models_add(const struct map *map, struct models *models, struct ide_record *record);

/* `context` may be NULL. */
void models_index(const struct map *map, const struct map *context, struct models *models);

static inline struct model *model_with_id(const struct models *models, double id)
{
    return hash_get_number(&models->by_id, (int64_t)id);
}

static inline struct model *model_named(const struct models *models, const char *name)
{
    return hash_get(&models->by_name, name);
}

/* The model that a placement or an effect uses: by its id, or by its name where it has none. NULL if undefined. */
struct model *model_of(const struct models *models, const struct ide_record *record);

/* The rows of a section that belong to the models in `ids`, each group with its nodes. */
record_list rows_of_models(const struct map *map, enum section_id section, const struct hash *ids);

/* Whether it is scenery, which has a draw distance and can be placed, as opposed to a vehicle, ped or weapon. */
bool model_is_scenery(const struct model *model);

/* Whether a game that goes by names takes it for a LOD. */
bool model_is_distant(const struct model *model);

enum { LOD_PREFIX_LENGTH = 3 };

/* The part of a name that a LOD shares with its model; empty if the name is too short. */
const char *lod_suffix(const char *name);

/* From each such part to the solid model with the lowest id, which is the one that the game finds. */
struct hash solids_by_suffix(struct heap *heap, const struct models *models, bool exact_case);

/* The name of that model, or else the one that the record has; NULL if it has none. */
const char *placed_name(const struct models *models, const struct ide_record *record);

/* IV stores a name as its hash. One that no definition has is written as this and a decimal number. */
#define HASH_PREFIX "hash:"

bool is_unknown_hash(const char *name);
uint32_t model_hash(const char *name);

/* Gives each placement that has only a hash the name of the definition with that hash. `context` may be NULL. */
void name_hashed_models(struct map *map, const struct map *context);

/* The end of the name if that is _dy or _nt, and otherwise an empty text. */
const char *day_night_ending(const char *name);

/* The name for the other half of the day, or NULL if this one has no such ending. */
const char *day_night_twin(struct heap *heap, const char *name);

#endif
