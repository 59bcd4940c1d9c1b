/* A model's 2dfx effects: between the rows of an IDE and the entries of the plugin inside a DFF. */
#ifndef IDE_EFFECTS_H
#define IDE_EFFECTS_H

#include "assets/notes.h"
#include "dialects/effect_facts.h"
#include "support/names.h"

/* The columns of a row. Only the part for its type counts. widen_float() gives a real its shortest spelling. */
struct effect {
    enum effect_type type;
    float position[3];
    uint8_t colour[4];
    struct {
        const char *corona_texture, *shadow_texture;
        float distance, range, corona_size, shadow_size;
        uint8_t shadow_intensity, flash, wet_reflection, flare, flags;
    } light;
    struct {
        int kind;
        float direction[3], scale;
    } particle;
    struct {
        int kind;
        float queue[3], use[3];
    } ped_queue;
};

typedef LIST(struct effect) effect_list;

/* An entry of the plugin. Its size may be one that the game skips. */
struct plugin_effect {
    uint32_t type;
    float position[3];
    struct span data;
};

typedef LIST(struct plugin_effect) plugin_effect_list;

/* Adds the plugin's entries to the list, as far as they go. Returns what would derail the game's reader, or NULL. */
const char *effects_read_plugin(struct heap *heap, struct span plugin, plugin_effect_list *entries);

/* The data of a plugin with those entries that the game can use; empty if there is none. */
struct span effects_write_plugin(struct heap *heap, const plugin_effect_list *entries, struct asset_notes *notes);

/* Each is false if the effect cannot cross, and then has noted why. Either may note a smaller change too. */
bool effect_to_plugin(struct heap *heap, const struct effect *row, enum game from, enum game to,
                      struct plugin_effect *entry, struct asset_notes *notes);
bool effect_from_plugin(struct heap *heap, const struct plugin_effect *entry, enum game to, struct effect *row,
                        struct asset_notes *notes);

#endif
