#include "dialects/asset_facts.h"

#include "support/heap.h"

#define EARLY_ASSETS                                                                                                   \
    .oldest_version = 0x31000, .texture_platform = PLATFORM_D3D8, .reads_palettes = true, .col_version = 1,            \
    .newest_col_version = 1, .col_max_bytes = 55000, .col_max_count = INT16_MAX, .surface_set = SURFACES_EARLY,        \
    .img_version = 1, .archive_keyword = "CDIMAGE"

const struct asset_facts ASSET_FACTS[GAME_COUNT] = {
    [GAME_III] = {EARLY_ASSETS, .stamp = 0x0800FFFF, .newest_version = 0x33002, .mesh_naming = MESH_AFTER_LAST_L,
                  .back_faces = BACK_FACES_DRAWN, .surface_count = 33},
    [GAME_VC] = {EARLY_ASSETS, .stamp = 0x1003FFFF, .newest_version = 0x34003, .mesh_naming = MESH_AFTER_LAST_NUMBERED,
                 .back_faces = BACK_FACES_CULLED, .surface_count = 35},
    [GAME_SA] = {.stamp = 0x1803FFFF,
                 .oldest_version = 0x34000,
                 .newest_version = 0x36003,
                 .mesh_naming = MESH_WHOLE_OR_DAMAGED,
                 .back_faces = BACK_FACES_BY_FLAG,
                 .texture_platform = PLATFORM_D3D9,
                 .texture_device = 2,
                 .has_parent_dictionaries = true,
                 .col_version = 3,
                 .newest_col_version = 4,
                 .col_max_count = INT16_MAX,
                 .col_range = INT16_MAX / 128.0F,
                 .col_has_light = true,
                 .col_goes_in_archive = true,
                 .surface_set = SURFACES_LATE,
                 .surface_count = 179,
                 .img_version = 2,
                 .archive_keyword = "IMG"},
};

/* No game is given the skin, because its layout changes with the version. */
static const struct plugin_facts PLUGINS[] = {
    {PLUGIN_MESH, III | VC | SA},
    {PLUGIN_FRAME_NAME, III | VC | SA},
    {PLUGIN_BONES, III | VC | SA},
    {PLUGIN_MATERIAL_EFFECT, III | VC | SA},
    {PLUGIN_EFFECTS, SA},
    {PLUGIN_PIPELINE, SA},
    {PLUGIN_NIGHT_COLOURS, SA, "night colours", true},
    {PLUGIN_BREAKABLE, SA, "breakable pieces", true},
    {PLUGIN_UV_ANIMATION, SA, "texture animation"},
    {PLUGIN_COLLISION, SA, "built-in collision"},
    /* Exporters put these two on every material, but only the pipelines of vehicles draw them. */
    {PLUGIN_REFLECTION, SA},
    {PLUGIN_SPECULAR, SA},
};

const struct plugin_facts *plugin_facts(uint32_t id)
{
    for (size_t i = 0; i < COUNT_OF(PLUGINS); i++)
        if (PLUGINS[i].id == id)
            return &PLUGINS[i];
    return NULL;
}
