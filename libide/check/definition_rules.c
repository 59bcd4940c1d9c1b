/* The rows that define models. */
#include "check/rules.h"
#include "dialects/flags.h"
#include "map/links.h"
#include "support/numbers.h"

#include <inttypes.h>

enum { LONGEST_STREAM_NAME = 17 };

static const char *place_of_model(const struct checker *checker, const struct model *model)
{
    return place_text(checker->map, place_of(model->definition, NO_FIELD));
}

static const char *owner_of(const struct checker *checker, const struct model *model)
{
    const struct file *file = model->definition->home;

    if (file->mod)
        return arena_format(checker->heap, "the mod %s", file->mod);
    return is_beneath(checker, file) ? "the game" : file->shown;
}

/* For a clash in which a mod has a part: whose the two are, and whose counts. */
static const char *outcome(const struct checker *checker, const struct model *winner, const struct model *loser,
                           const char *verdict)
{
    const char *winning = owner_of(checker, winner);
    const char *losing = owner_of(checker, loser);

    if (!(winner->definition->home->mod || loser->definition->home->mod) || strcmp(winning, losing) == 0)
        return "";
    return arena_format(checker->heap, "; %s %s over %s", winning, verdict, losing);
}

static const char *id_outcome(const struct checker *checker, const struct model *model, const struct model *earlier)
{
    const size_t order = model->definition->home->load_order;
    const bool loses = order > 0 && order < earlier->definition->home->load_order;

    return outcome(checker, loses ? earlier : model, loses ? model : earlier, "loads later, and wins");
}

/* A search by name mostly starts from the lowest id. */
static const char *name_outcome(const struct checker *checker, const struct model *model, const struct model *earlier)
{
    const bool loses = model->id > earlier->id;

    return outcome(checker, loses ? earlier : model, loses ? model : earlier, "has the lower id, and usually wins");
}

void check_negative_ids(const struct checker *checker)
{
    FOR_EACH (const struct model *, model, checker->models.all)
        if (!model->in_context && signed_bits((uint32_t)model->id) < 0)
            report(checker->map, C_LIMIT, place_of(model->definition, F_ID),
                   "the game reads this id as %" PRId32 ", but ids start at 0; `gtamap info` lists free ones",
                   signed_bits((uint32_t)model->id));
}

void check_doubled_ids(const struct checker *checker)
{
    struct hash earlier_models = {0};

    FOR_EACH (struct model *, model, checker->models.all) {
        void **slot = hash_slot_number(checker->heap, &earlier_models, model->id);
        const struct model *earlier = *slot;
        if (earlier && !model->in_context)
            report(checker->map, C_DUPLICATE_ID, place_of(model->definition, F_ID),
                   "id %" PRId64 " is defined here as %s, and at %s as %s%s; give one of them a free id", model->id,
                   model->name, place_of_model(checker, earlier), earlier->name, id_outcome(checker, model, earlier));
        *slot = model;
    }
    hash_release(checker->heap, &earlier_models);
}

void check_doubled_names(const struct checker *checker)
{
    struct hash earlier_models = {0};

    FOR_EACH (struct model *, model, checker->models.all) {
        void **slot = hash_slot(checker->heap, &earlier_models, model->name);
        const struct model *earlier = *slot;
        const bool is_doubled_id = earlier && earlier->id == model->id && model->id != NO_ID;
        /* The games fill unused slots with the name null. */
        if (earlier && !model->in_context && !is_doubled_id && !same_name(model->name, "null"))
            report(checker->map, C_DUPLICATE_NAME, place_of(model->definition, F_MODEL),
                   "%s is also defined at %s, and only one of the two gets its files%s; rename or remove one",
                   model->name, place_of_model(checker, earlier), name_outcome(checker, model, earlier));
        *slot = model;
    }
    hash_release(checker->heap, &earlier_models);
}

/* A name past the loader's buffer has an error of its own. */
static void check_archive_name(const struct checker *checker, const struct ide_record *definition, enum field_id field)
{
    const char *name = record_text(definition, field);
    const size_t length = strlen(name);

    if (length > IMG_MAX_STEM && length <= FIELDS[field].longest[checker->game])
        report(checker->map, C_NAME_PAST_IMG, place_of(definition, field),
               "%s %s has %zu characters, but an IMG archive has room for %d; shorten it", FIELDS[field].name, name,
               length, IMG_MAX_STEM);
}

static void check_stream_name(const struct checker *checker, const struct file *stream)
{
    const char *name = path_stem(checker->heap, stream->path);

    if (strlen(name) > LONGEST_STREAM_NAME)
        report(checker->map, C_NAME_PAST_IMG, place_at(stream->shown, 0),
               "%s has %zu characters, but a streamed IPL's name has room for %d; shorten it and its parent's", name,
               strlen(name), LONGEST_STREAM_NAME);
}

void check_archive_names(const struct checker *checker)
{
    FOR_EACH (const struct model *, model, checker->models.all) {
        if (model->in_context)
            continue;
        check_archive_name(checker, model->definition, F_MODEL);
        check_archive_name(checker, model->definition, F_TXD);
    }
    FOR_EACH (const struct file *, file, checker->map->files)
        if (GAMES[checker->game].has_streams && is_stream(file))
            check_stream_name(checker, file);
}

static bool is_named_like_lod(const char *name)
{
    for (const char *at = name; *at; at++)
        if (name_starts(at, "lod"))
            return true;
    return false;
}

static bool is_meant_as_lod(const struct checker *checker, const struct model *model, const struct hash *near_tails)
{
    return checker->uses[model->position].is_lod || is_named_like_lod(model->name) ||
           (name_tail(model) && hash_get(near_tails, name_tail(model)));
}

/* Lit windows and beams are drawn from afar, and are not meant to be walked on. */
static bool is_glow(const struct model *model)
{
    return (bits_of(record_number(model->definition, F_OBJECT_FLAGS)) & OBJECT_ADDITIVE) != 0;
}

/* Only placements that stay loaded become big buildings. With no placements to go by, any might. */
static bool can_lose_collision(const struct checker *checker, const struct model *model)
{
    return checker->uses[model->position].is_resident ||
           (!checker->uses[model->position].is_placed && !checker->map->level);
}

static bool has_empty_collision(const struct checker *checker, const struct model *model)
{
    const struct collision *entry = collision_find(checker->bounds, model->name);

    return entry && !entry->has_shapes;
}

void check_solid_distances(const struct checker *checker)
{
    struct hash near_tails = {.exact_case = true};

    if (goes_by_names(checker->game))
        FOR_EACH (const struct model *, model, checker->models.all)
            if (name_tail(model) && !model_is_distant(model))
                hash_add(checker->heap, &near_tails, name_tail(model));
    FOR_EACH (const struct model *, model, checker->models.all)
        if (!model->in_context && model_is_distant(model) && !is_glow(model) && can_lose_collision(checker, model) &&
            !is_meant_as_lod(checker, model, &near_tails) && !has_empty_collision(checker, model))
            report(checker->map, C_SOLID_TOO_FAR, place_of(model->definition, F_DRAW_DISTANCE),
                   "%s is drawn to %s, so it counts as a LOD and has no collision; if it is solid, use %d or less",
                   model->name, real_text(checker->heap, record_number(model->definition, F_DRAW_DISTANCE)),
                   GAMES[checker->game].solid_distance);
    hash_release(checker->heap, &near_tails);
}

/* Boats have a layout of their own without wheels; any other short row is merely tolerated. */
void check_wheel_columns(const struct checker *checker)
{
    FOR_EACH_IN_SECTION (vehicle, checker->map, S_CARS)
        if (game_in(checker->game, vehicle->layout->tolerated) && !record_has(vehicle, F_WHEEL_SCALE_REAR))
            report(checker->map, C_SHORT_ROW, place_of(vehicle, F_VEHICLE_TYPE),
                   "a %s needs 15 columns but has %u, so its wheels get random sizes; end it like -1, 0.7, 0.7, -1",
                   record_text(vehicle, F_VEHICLE_TYPE), (unsigned)vehicle->count);
}
