#include "gltf/contents.h"

#include "map/lineage.h"

/* The map's own TXDs with those of --with, and then with the target's. */
enum { TEXTURE_INDICES = 2 };

struct survey {
    struct map *map;
    struct contents *contents;
    struct texture_index textures[TEXTURE_INDICES];
    struct scene_mesh *mesh; /* that is being measured */
};

/* The textures of one model that were not found. */
struct misses {
    struct hash names;
    const char *first;
    const char *unusable_txd; /* or NULL, if they are just not in it */
};

static struct place place_of_model(const struct placed_model *model, enum field_id field)
{
    const struct ide_record *row = model->definition ? model->definition : model->first;

    return place_of(row, record_has(row, field) ? field : NO_FIELD);
}

static const struct stored_texture *find_texture(struct survey *survey, struct heap *scratch, const char *name,
                                                 struct misses *misses)
{
    const struct ide_record *definition = survey->mesh->model->definition;
    const char *unusable_txd = NULL;

    for (size_t i = 0; i < TEXTURE_INDICES && definition && (i == 0 || survey->textures[i].context); i++) {
        const struct stored_texture *texture =
            texture_find(&survey->textures[i], record_text(definition, F_TXD), name, &unusable_txd);
        if (texture)
            return texture;
    }
    if (hash_add(scratch, &misses->names, name) && !misses->first)
        *misses = (struct misses){misses->names, name, unusable_txd};
    return NULL;
}

static void report_misses(struct map *map, const struct placed_model *model, const struct misses *misses)
{
    const char *why = "no IDE names its TXD";

    if (misses->unusable_txd)
        why = arena_format(map->heap, "%s.txd is missing or damaged", misses->unusable_txd);
    else if (model->definition)
        why = arena_format(map->heap, "it is not in %s.txd", record_text(model->definition, F_TXD));
    report(map, C_TEXTURE_MISSING, place_of_model(model, F_TXD), "%s is drawn without the texture %s%s: %s",
           model->name, misses->first, and_more(map->heap, misses->names.count - 1), why);
}

/* After a port that left the files as they were: from each definition to its model's first mapping. */
static struct hash unconverted_models(const struct map *map)
{
    struct hash by_definition = {0};

    if (map->assets.is_unconverted && map->lineage)
        FOR_EACH (const struct model_mapping *, mapping, map->lineage->mappings.models)
            if (mapping->model)
                *hash_slot_number(map->heap, &by_definition, (intptr_t)mapping->model->definition) =
                    (void *)(mapping->earlier ? mapping->earlier : mapping);
    return by_definition;
}

/* A file looks as it did in the game that it was made for, by the flags that its row had there. */
static struct model_look look_of(const struct map *map, const struct hash *unconverted,
                                 const struct placed_model *model)
{
    const struct model_mapping *mapping = hash_get_number(unconverted, (intptr_t)model->definition);

    if (mapping)
        return model_look_of(mapping->old_flags, map->assets.made_for);
    return model_look_of(model->definition ? bits_of(record_number(model->definition, F_OBJECT_FLAGS)) : 0, map->game);
}

static void measure_shape(void *context, struct heap *scratch, const struct model_shape *shape)
{
    struct survey *survey = context;
    struct contents *contents = survey->contents;
    struct heap *heap = survey->map->heap;
    const struct placed_model *model = survey->mesh->model;
    const struct model_look look = survey->mesh->look;
    struct misses misses = {0};

    FOR_EACH_ITEM (const struct mesh_part *, part, shape->mesh.parts) {
        const struct stored_texture *stored =
            part->texture ? find_texture(survey, scratch, part->texture, &misses) : NULL;
        const struct used_texture *texture =
            stored ? images_use(heap, &contents->images, stored, look.is_additive) : NULL;
        struct primitive primitive = primitive_of(part);
        primitive.material = materials_use(heap, &contents->materials, part, texture, look);
        contents->meshes_size += primitive_size(&primitive);
        LIST_PUSH(heap, survey->mesh->primitives, primitive);
    }
    if (misses.first)
        report_misses(survey->map, model, &misses);
    if (shape->why_box && contents->shapes->uses_files)
        report(survey->map, C_MODEL_BOXED, place_of_model(model, F_MODEL), "%s is shown as a box: %s", model->name,
               shape->why_box);
}

static void report_unshown(struct map *map, const struct placements *placements)
{
    const size_t lods = placements->all.count - placements->shown;

    FOR_EACH (const struct file *, file, map->files)
        FOR_EACH (const struct ide_record *, record, file->records[S_INST])
            if (!record->layout)
                report(map, C_ROW_DROPPED, place_of(record, NO_FIELD), "this row could not be read, so it has no node");
    if (placements->shown == 0)
        report(map, C_NOTHING_LEFT, NOWHERE, "a glb shows placements%s; name the map's IPL or level file too",
               lods > 0 ? " that are no LODs, and the map has none" : ", and the input has none");
    else if (lods > 0)
        report(map, C_LODS_HIDDEN, NOWHERE, "%zu %s left out, which would hide the objects", lods,
               lods == 1 ? "LOD is" : "LODs are");
}

struct contents contents_measure(struct session *session, uint64_t most_bytes)
{
    struct map *map = session->map;
    const struct shape_source shapes = shape_source_of(session);
    struct contents contents = {map->game, placements_of(session), arena_clone(map->heap, &shapes, sizeof shapes)};
    struct survey survey = {
        map, &contents, {{map, session->context, shapes.game}, {map, session->target, shapes.game}}};
    const struct hash unconverted = unconverted_models(map);
    const size_t count = contents.placements.models.count;
    size_t written = 0;

    report_unshown(map, &contents.placements);
    FOR_EACH (const struct placed_model *, model, contents.placements.models) {
        if (map_failed(map) || contents.meshes_size > most_bytes ||
            !io_progress(map, &session->io, model->name, model_at, count))
            return contents;
        LIST_PUSH(map->heap, contents.meshes, ((struct scene_mesh){model, written, look_of(map, &unconverted, model)}));
        survey.mesh = &contents.meshes.items[model_at];
        with_shape(contents.shapes, model, measure_shape, &survey);
        written += survey.mesh->primitives.count > 0;
    }
    images_measure(map, &session->io, &contents.images, most_bytes);
    return contents;
}

struct mesh_writer {
    struct map *map;
    const struct noon_light *lights; /* by game */
    const struct scene_mesh *mesh;
    struct buffer *out;
};

static bool is_as_measured(const struct scene_mesh *measured, const struct mesh *mesh)
{
    bool is_same = mesh->parts.count == measured->primitives.count;

    for (size_t i = 0; i < mesh->parts.count && is_same; i++) {
        const struct primitive now = primitive_of(&mesh->parts.items[i]);
        is_same = vertices_size(&now) == vertices_size(&measured->primitives.items[i]) &&
                  indices_size(&now) == indices_size(&measured->primitives.items[i]);
    }
    return is_same;
}

static void write_shape(void *context, struct heap *scratch, const struct model_shape *shape)
{
    const struct mesh_writer *writer = context;
    const struct placed_model *model = writer->mesh->model;

    (void)scratch;
    if (!is_as_measured(writer->mesh, &shape->mesh)) {
        report_changed_file(writer->map, arena_format(writer->map->heap, "%s.dff", model->name));
        return;
    }
    FOR_EACH_ITEM (const struct mesh_part *, part, shape->mesh.parts)
        primitive_write(part, &writer->lights[shape->game], writer->mesh->look.ignores_lighting, writer->out);
}

void contents_write_binary(struct map *map, const struct contents *contents, struct buffer *out)
{
    struct noon_light lights[GAME_COUNT];

    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        lights[game] = noon_light_of(&DAYLIGHT[game]);
    FOR_EACH_ITEM (const struct scene_mesh *, mesh, contents->meshes)
        if (!map_failed(map))
            with_shape(contents->shapes, mesh->model, write_shape, &(struct mesh_writer){map, lights, mesh, out});
    images_write(map, &contents->images, out);
}
