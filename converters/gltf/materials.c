#include "gltf/materials.h"

#include "dialects/flags.h"
#include "gltf/primitive.h"
#include "support/json_text.h"

#include <stdio.h>

enum { COLOUR_DECIMALS = 6, LOOK_KEY_SIZE = 80 };

/* Of an additive surface whose texture cannot say where it is dark. */
static const double GLOW_ALPHA = 0.5;

static bool has_flag(uint32_t flags, enum game game, const char *name)
{
    uint32_t mask = 0;

    return flags != 0 && flag_parse(FLAGS_OBJECT, game, span_of(name), &mask) && (flags & mask) != 0;
}

struct model_look model_look_of(uint32_t flags, enum game game)
{
    const bool draws_back_faces = has_portable_assets(game) && ASSET_FACTS[game].back_faces == BACK_FACES_DRAWN;

    return (struct model_look){has_flag(flags, game, "ADDITIVE"),
                               draws_back_faces || has_flag(flags, game, "DISABLE_BACKFACE_CULLING"),
                               has_flag(flags, game, "IGNORE_LIGHTING")};
}

static enum transparency transparency_of(const struct mesh_part *part)
{
    enum transparency found = alpha_transparency(part->colour.alpha);

    for (size_t i = 0; i < part->vertices.count && part->has_prelight; i++)
        found = more_transparent(found, alpha_transparency(part->vertices.items[i].prelight.alpha));
    return found;
}

size_t materials_use(struct heap *heap, struct scene_materials *materials, const struct mesh_part *part,
                     const struct used_texture *texture, struct model_look look)
{
    const struct rgba colour = part->colour;
    const struct scene_material material = {materials->all.count,
                                            texture ? texture->stored->name : "bare",
                                            texture,
                                            colour,
                                            look.is_additive ? TRANSPARENCY_PARTIAL : transparency_of(part),
                                            part->has_prelight,
                                            look.is_additive,
                                            look.is_two_sided};
    char key[LOOK_KEY_SIZE];

    snprintf(key, sizeof key, "%p %d %d %d %d %d%d%d%d", (const void *)texture, colour.red, colour.green, colour.blue,
             colour.alpha, (int)material.transparency, material.has_prelight, look.is_additive, look.is_two_sided);
    const struct scene_material *known = hash_get(&materials->by_look, key);
    if (known)
        return known->position;
    LIST_PUSH(heap, materials->all, arena_clone(heap, &material, sizeof material));
    *hash_slot(heap, &materials->by_look, arena_string(heap, key)) = materials->all.items[material.position];
    return material.position;
}

static void write_surface(const struct scene_material *material, const struct scene_image *image, struct buffer *out)
{
    const uint8_t channels[] = {material->colour.red, material->colour.green, material->colour.blue};
    const double share = material->is_additive && !(image && material->texture->only_glows) ? GLOW_ALPHA : 1;

    buffer_add_text(out, ",\"pbrMetallicRoughness\":{\"metallicFactor\":0,\"baseColorFactor\":[");
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        buffer_add_real(out, round_to(linear_light((double)channels[i] / UINT8_MAX), COLOUR_DECIMALS));
        buffer_add_char(out, ',');
    }
    buffer_add_real(out, round_to(share * material->colour.alpha / UINT8_MAX, COLOUR_DECIMALS));
    buffer_add_char(out, ']');
    if (image) {
        buffer_add_text(out, ",\"baseColorTexture\":{\"index\":");
        buffer_add_integer(out, (int64_t)image->position);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, '}');
}

void material_write(const struct scene_material *material, struct buffer *out)
{
    static const char *const ALPHA_MODES[] = {[TRANSPARENCY_NONE] = "",
                                              [TRANSPARENCY_CUT_OUT] = ",\"alphaMode\":\"MASK\"",
                                              [TRANSPARENCY_PARTIAL] = ",\"alphaMode\":\"BLEND\""};
    const struct scene_image *image = material->texture ? material->texture->image : NULL;

    buffer_add_text(out, "{\"name\":");
    json_add_string(out, material->name);
    write_surface(material, image, out);
    buffer_add_text(
        out, ALPHA_MODES[more_transparent(material->transparency, image ? image->transparency : TRANSPARENCY_NONE)]);
    if (material->is_two_sided)
        buffer_add_text(out, ",\"doubleSided\":true");
    if (material->has_prelight)
        buffer_add_text(out, ",\"extensions\":{\"" UNLIT_EXTENSION "\":{}}");
    buffer_add_char(out, '}');
}
