#include "pawn/server_writer.h"

#include "assets/bounds.h"
#include "dialects/flags.h"
#include "pawn/art_config.h"
#include "pawn/model_list.h"
#include "pawn/script_writer.h"
#include "pawn/solid_model.h"
#include "save/mod_name.h"
#include "server/name_set.h"
#include "server/verdict.h"

#include <math.h>

/* An object must be there before a fast car reaches its rim. */
enum { STREAMING_MARGIN = 100 };

enum { SCRIPT_NAME_ROOM = 40 };

/* Both distances count from the object's origin, however large it is. */
static double streaming_distance_for(struct bounds_index *index, const struct cargo_model *model)
{
    const struct bounds *bounds = bounds_find(index, record_text(model->definition, F_MODEL));
    const double rim =
        bounds ? hypot(hypot(bounds->center[0], bounds->center[1]), bounds->center[2]) + bounds->radius : 0;

    return fmax(distance_of(model), ceil(rim) + STREAMING_MARGIN);
}

static void give_server_values(struct map *map, const struct cargo *cargo, const int32_t *ids, item_list *objects)
{
    struct bounds_index index = {{map}, .is_tolerant = true};

    FOR_EACH_ITEM (struct item *, item, *objects) {
        const struct cargo_model *model = cargo_model_of(cargo, item);
        if (!model)
            continue;
        item->model = ids[model->position];
        item->name = model->name;
        item->reach = item->reach > 0 ? item->reach : fmax(1, distance_of(model));
        item->stream_distance = fmax(item->reach, streaming_distance_for(&index, model));
    }
}

/* The port has doubled the faces of a two-sided model. */
static void report_flags(struct map *map, const struct cargo_model *model)
{
    const uint32_t flags = bits_of(record_number(model->definition, F_OBJECT_FLAGS)) &
                           ~GAMES[map->game].two_sided_flag & flags_reach(FLAGS_OBJECT, map->game);
    struct buffer names = {map->heap};

    if (flags == 0)
        return;
    flags_add_names(&names, FLAGS_OBJECT, map->game, flags, ", ");
    report(map, C_FLAG_DROPPED, place_of(model->definition, NO_FIELD), "a model of %s has no flags, so %s loses %s",
           SAMP_SERVER.title, model->name, buffer_finish(&names));
}

static void plan_model_files(struct map *map, struct plan *plan, const struct cargo *cargo)
{
    FOR_EACH (const struct cargo_model *, model, cargo->models)
        report_flags(map, model);
    FOR_EACH_ITEM (const struct cargo_file *, file, cargo->files) {
        const char *path = path_join(map->heap, MODELS_FOLDER "/" OWN_FOLDER, file->name);
        if (file->asset->kind == ASSET_MODEL)
            LIST_PUSH(map->heap, plan->items, ((struct output_item){path, write_solid_model, file->model}));
        else if (file->asset->kind == ASSET_TEXTURES)
            LIST_PUSH(map->heap, plan->items, ((struct output_item){path, file->asset->produce, file->asset->subject}));
    }
}

static void add_instructions(struct heap *heap, const char *script, const struct cargo *cargo, bool is_in_server,
                             fact_list *facts)
{
    add_task(heap, facts, cargo->models.count > 0, "enable-artwork",
             "Turn on artwork.enable in open.mp's config.json, or useartwork in SA-MP 0.3.DL's server.cfg.");
    if (!is_in_server)
        add_fact(
            heap, facts,
            (struct ide_fact){
                TOPIC_INSTALL, "copy-folders",
                cargo->models.count == 0
                    ? "Copy its folder into the server's."
                    : "Copy its folders into the server's. If that has models already, port into its folder instead."});
    add_fact(heap, facts,
             (struct ide_fact){TOPIC_INSTALL, "load-filterscript",
                               arena_format(heap, "Compile %s with the streamer plugin, and load it.", script)});
}

void plan_server_port(struct session *session, struct plan *plan)
{
    struct map *map = session->map;
    struct gathering *gathering = start_server_port(session, plan, &SAMP_SERVER);
    const struct cargo cargo = gathering ? load_cargo(session, &SAMP_SERVER, gathering) : (struct cargo){0};

    if (!gathering || map_failed(map))
        return;

    const char *name = name_set_add(map->heap, &(struct name_set){SCRIPT_NAME_ROOM}, mod_name(session));
    const char *script = arena_format(map->heap, "filterscripts/%s.pwn", name);
    report_omitted_lods(map, gathering);

    const struct art_config config = plan_art_config(session, plan, &cargo);
    give_server_values(map, &cargo, config.ids, &gathering->items[ITEM_OBJECT]);

    const struct crowd crowd = densest_crowd(map->heap, &gathering->items[ITEM_OBJECT]);
    LIST_PUSH(map->heap, plan->items, script_output(session, gathering, crowd, script));
    plan_model_files(map, plan, &cargo);
    plan->is_guarded = true;
    if (judge_server(session, plan, &SAMP_SERVER, &cargo, gathering, crowd))
        add_instructions(map->heap, script, &cargo, config.has_other_models, &plan->facts);
}
