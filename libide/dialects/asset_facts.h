/* What each game asks of its models, textures, collision and archives, on PC. */
#ifndef IDE_ASSET_FACTS_H
#define IDE_ASSET_FACTS_H

#include "dialects/games.h"

#include <stdint.h>

/* How the end of a frame's name tells a model's meshes apart. */
enum mesh_naming {
    MESH_AFTER_LAST_L,        /* the number after the last _L, and 0 if none follows it */
    MESH_AFTER_LAST_NUMBERED, /* the number after the last _L that has one */
    MESH_WHOLE_OR_DAMAGED     /* _dam, or anything else */
};

enum back_faces { BACK_FACES_DRAWN, BACK_FACES_CULLED, BACK_FACES_BY_FLAG };

/* The numbers are those in a texture's header. */
enum texture_platform { PLATFORM_D3D8 = 8, PLATFORM_D3D9 = 9 };

enum surface_set { SURFACES_EARLY, SURFACES_LATE };

struct asset_facts {
    uint32_t stamp;                          /* the RenderWare stamp to write; 0 if the game's assets are not handled */
    uint32_t oldest_version, newest_version; /* as 0x36003 for 3.6.0.3 */

    enum mesh_naming mesh_naming;
    enum back_faces back_faces;

    enum texture_platform texture_platform; /* the one to write, and the newest that it reads */
    uint16_t texture_device;                /* if 0, the game takes a TXD's device for part of its count */
    bool reads_palettes;
    bool has_parent_dictionaries;

    unsigned col_version, newest_col_version; /* to write; to read */
    unsigned col_max_bytes;                   /* of one entry; 0 if unlimited */
    unsigned col_max_count;                   /* of spheres, of boxes and of faces */
    float col_range;                          /* of a vertex along each axis; 0 if unlimited */
    bool col_has_light;
    bool col_goes_in_archive; /* and not on a COLFILE line */
    enum surface_set surface_set;
    unsigned surface_count;

    unsigned img_version;
    const char *archive_keyword; /* of the level line that adds one */
};

extern const struct asset_facts ASSET_FACTS[GAME_COUNT];

static inline bool has_portable_assets(enum game game)
{
    return game < GAME_COUNT && ASSET_FACTS[game].stamp != 0;
}

enum plugin_id {
    PLUGIN_RIGHTS = 0x1F,
    PLUGIN_SKIN = 0x116,
    PLUGIN_BONES = 0x11E,
    PLUGIN_MATERIAL_EFFECT = 0x120,
    PLUGIN_UV_ANIMATION = 0x135,
    PLUGIN_MESH = 0x50E,
    PLUGIN_NATIVE_DATA = 0x510,
    PLUGIN_PIPELINE = 0x253F2F3,
    PLUGIN_SPECULAR = 0x253F2F6,
    PLUGIN_EFFECTS = 0x253F2F8,
    PLUGIN_NIGHT_COLOURS = 0x253F2F9,
    PLUGIN_COLLISION = 0x253F2FA,
    PLUGIN_REFLECTION = 0x253F2FC,
    PLUGIN_BREAKABLE = 0x253F2FD,
    PLUGIN_FRAME_NAME = 0x253F2FE
};

struct plugin_facts {
    enum plugin_id id;
    unsigned games;    /* those that read it */
    const char *shows; /* what a player sees of it, or NULL */
    bool can_be_idle;  /* it does nothing if its first word is 0 */
};

/* NULL for a plugin that no game needs. */
const struct plugin_facts *plugin_facts(uint32_t id);

/* The surface that means the same in the other game, or else the default one. */
uint8_t surface_in(enum game to, enum game from, uint8_t surface);

#endif
