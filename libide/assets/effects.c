#include "assets/effects.h"

#include "assets/bytes.h"

enum {
    NAME_SIZE = 24,
    SCRIPT_SIZE = 8,
    LIGHT_REALS_AT = 4,
    LIGHT_MODE_AT = 20,
    LIGHT_FLAGS_AT = 24,
    LIGHT_CORONA_AT = 25,
    LIGHT_SHADOW_AT = 49,
    LIGHT_HIGH_FLAGS_AT = 74,
    USUAL_PROBABILITY = 75,
    USUAL_ALPHA = 200
};

struct crossing {
    struct heap *heap;
    enum game to;
    struct asset_notes *notes;
};

static void note(const struct crossing *crossing, enum asset_note_kind kind, const char *text)
{
    add_asset_note(crossing->heap, crossing->notes, kind, "%s", text);
}

static bool leave_out(const struct crossing *crossing, enum asset_note_kind kind, const char *what)
{
    add_asset_note(crossing->heap, crossing->notes, kind, "%s is left out", what);
    return false;
}

static bool lacks(const struct crossing *crossing, const char *what)
{
    add_asset_note(crossing->heap, crossing->notes, ASSET_LOSS, "%s is left out: %s has nothing like it", what,
                   GAMES[crossing->to].title);
    return false;
}

const char *effects_read_plugin(struct heap *heap, struct span plugin, plugin_effect_list *entries)
{
    const char *failure = NULL, *flaw = NULL;
    struct byte_reader reader = {plugin, &failure};

    for (uint32_t left = take_u32(&reader); left > 0; left--) {
        const struct span position = take_items(&reader, 3, 4);
        struct plugin_effect entry = {.type = take_u32(&reader)};
        entry.data = take_items(&reader, take_u32(&reader), 1);
        if (failure)
            break;
        if (!plugin_effect_name(entry.type))
            flaw = "one of its effects has an unknown type";
        read_reals(entry.position, position.start, 3);
        LIST_PUSH(heap, *entries, entry);
    }
    if (failure)
        return "it has fewer effects than it counts";
    return !flaw && reader.rest.length > 0 ? "it has more effects than it counts" : flaw;
}

static bool is_usable(const struct crossing *crossing, const struct plugin_effect *entry)
{
    return (plugin_effect_size_is_valid(entry->type, (uint32_t)entry->data.length) &&
            reals_are_finite(entry->position, 3)) ||
           leave_out(crossing, ASSET_UNUSED, "an effect with a wrong type, size or position");
}

struct span effects_write_plugin(struct heap *heap, const plugin_effect_list *entries, struct asset_notes *notes)
{
    const struct crossing crossing = {heap, NO_GAME, notes};
    struct buffer out = {.heap = heap};
    uint32_t count = 0;

    put_u32(&out, 0);
    for (size_t i = 0; i < entries->count; i++) {
        const struct plugin_effect *entry = &entries->items[i];
        if (!is_usable(&crossing, entry))
            continue;
        if (count == MAX_MODEL_EFFECTS) {
            add_asset_note(heap, notes, ASSET_LOSS, "only its first %d effects are kept", MAX_MODEL_EFFECTS);
            break;
        }
        put_reals(&out, entry->position, 3);
        put_u32(&out, entry->type);
        put_u32(&out, (uint32_t)entry->data.length);
        put_span(&out, entry->data);
        count++;
    }
    write_u32(out.data, count);
    return (struct span){out.data, count > 0 ? out.size : 0};
}

/* It has to fit the plugin's field, and stand between a row's quotes. */
static bool is_plain_name(const char *name)
{
    size_t length = 0;

    while (name[length] > ' ' && name[length] <= '~' && !strchr("\",", name[length]))
        length++;
    return name[length] == '\0' && length > 0 && length < NAME_SIZE;
}

static const char *light_texture(const struct crossing *crossing, const char *name, const char *usual)
{
    if (is_plain_name(name) && !name_in(name, EFFECT_FACTS[crossing->to].missing_coronas))
        return name;
    if (name[0] != '\0')
        add_asset_note(crossing->heap, crossing->notes, ASSET_GUESS, "a light gets %s for a texture that %s lacks",
                       usual, GAMES[crossing->to].title);
    return usual;
}

static bool match_rhythm(const struct crossing *crossing, struct light_match match, int number)
{
    if (match.number < 0)
        return lacks(crossing, arena_format(crossing->heap, "a light that flashes in mode %d", number));
    if (match.is_nearest)
        note(crossing, ASSET_GUESS, "a flashing light gets the nearest rhythm");
    return true;
}

static bool put_light(const struct crossing *crossing, struct buffer *out, const struct effect *row, enum game from)
{
    const unsigned flags = row->light.flags & EFFECT_FACTS[from].row_light_flags;
    const struct light_match mode = mode_of_flash(row->light.flash);
    const bool is_night_only = row->light.flash < PAIRED_FLASHES && row->light.flash % 2 == 1;

    if (flags & ROW_LIGHT_BLINKS_MODEL)
        return lacks(crossing, "a light that makes the model blink");
    if (!match_rhythm(crossing, mode, row->light.flash))
        return false;
    const unsigned hours = PLUGIN_LIGHT_BY_NIGHT | (is_night_only ? 0 : PLUGIN_LIGHT_BY_DAY);
    const float reals[] = {row->light.distance, row->light.range, row->light.corona_size, row->light.shadow_size};
    const uint8_t settings[] = {(uint8_t)mode.number, row->light.wet_reflection, row->light.flare,
                                row->light.shadow_intensity, (uint8_t)((flags & LIGHT_SHARED_FLAGS) | hours)};
    /* The usual depth of its pool, no high flags, an upward direction, and padding. */
    const uint8_t tail[] = {0, 0, 0, 0, 100, 0, 0};

    buffer_add(out, row->colour, sizeof row->colour);
    put_reals(out, reals, COUNT_OF(reals));
    buffer_add(out, settings, sizeof settings);
    put_field(out, light_texture(crossing, row->light.corona_texture, USUAL_CORONA), NAME_SIZE);
    put_field(out, light_texture(crossing, row->light.shadow_texture, USUAL_SHADOW), NAME_SIZE);
    buffer_add(out, tail, sizeof tail);
    return true;
}

static bool put_particle(const struct crossing *crossing, struct buffer *out, const struct effect *row)
{
    const struct particle_facts *particle = particle_facts(row->particle.kind);

    if (!particle)
        return lacks(crossing, arena_format(crossing->heap, "particle %d", row->particle.kind));
    add_asset_note(crossing->heap, crossing->notes, ASSET_GUESS,
                   "particle %d becomes %s, which has its own direction and scale", row->particle.kind, particle->name);
    put_field(out, particle->name, NAME_SIZE);
    return true;
}

static bool queue_kind_crosses(const struct crossing *crossing, int64_t kind)
{
    return (kind >= 0 && kind < SHARED_QUEUE_KINDS) ||
           lacks(crossing, arena_format(crossing->heap, "a ped attractor of kind %lld", (long long)kind));
}

static bool put_ped_queue(const struct crossing *crossing, struct buffer *out, const struct effect *row)
{
    const float *use = row->ped_queue.use;
    const float forward[] = {-use[0], -use[1], -use[2]};

    if (!queue_kind_crosses(crossing, row->ped_queue.kind))
        return false;
    put_u32(out, (uint32_t)row->ped_queue.kind);
    put_reals(out, row->ped_queue.queue, 3);
    put_reals(out, use, 3);
    put_reals(out, forward, 3);
    put_field(out, "none", SCRIPT_SIZE);
    put_u32(out, USUAL_PROBABILITY);
    put_u32(out, 0);
    return true;
}

bool effect_to_plugin(struct heap *heap, const struct effect *row, enum game from, enum game to,
                      struct plugin_effect *entry, struct asset_notes *notes)
{
    const struct crossing crossing = {heap, to, notes};
    struct buffer out = {.heap = heap};
    bool crosses = false;

    if (row->type == EFFECT_LIGHT)
        crosses = put_light(&crossing, &out, row, from);
    else if (row->type == EFFECT_PARTICLE)
        crosses = put_particle(&crossing, &out, row);
    else if (row->type == EFFECT_PED_QUEUE)
        crosses = put_ped_queue(&crossing, &out, row);
    else if (row->type == EFFECT_SUN_GLARE)
        leave_out(&crossing, ASSET_LOSS, "a sun glare");
    else
        lacks(&crossing, "a spot that peds stop at");
    *entry = (struct plugin_effect){.type = row->type, .data = buffer_span(&out)};
    memcpy(entry->position, row->position, sizeof entry->position);
    return crosses;
}

static void note_light_losses(const struct crossing *crossing, unsigned flags)
{
    if (!(flags & PLUGIN_LIGHT_BY_NIGHT))
        note(crossing, ASSET_LOSS, "a light that shone only by day now shines at night too");
    if (flags & PLUGIN_LIGHT_SHIMMERS)
        note(crossing, ASSET_LOSS, "a light no longer shimmers");
    if (flags & PLUGIN_LIGHT_DIRECTED)
        note(crossing, ASSET_LOSS, "a light that was seen from one side is now seen from all");
}

static bool read_light(const struct crossing *crossing, const char *data, struct effect *row)
{
    const uint8_t *bytes = (const uint8_t *)data;
    const unsigned flags = bytes[LIGHT_FLAGS_AT] | (unsigned)bytes[LIGHT_HIGH_FLAGS_AT] << 8;
    const struct light_match flash = flash_of_mode(bytes[LIGHT_MODE_AT]);
    const char *corona = field_text(crossing->heap, (struct span){data + LIGHT_CORONA_AT, NAME_SIZE});
    const char *shadow = field_text(crossing->heap, (struct span){data + LIGHT_SHADOW_AT, NAME_SIZE});
    float reals[4];

    read_reals(reals, data + LIGHT_REALS_AT, COUNT_OF(reals));
    if (!(flags & (PLUGIN_LIGHT_BY_DAY | PLUGIN_LIGHT_BY_NIGHT)) || !reals_are_finite(reals, COUNT_OF(reals)))
        return leave_out(crossing, ASSET_UNUSED, "a light that never shines");
    if (!match_rhythm(crossing, flash, bytes[LIGHT_MODE_AT]))
        return false;
    note_light_losses(crossing, flags);
    memcpy(row->colour, bytes, sizeof row->colour);
    row->light.corona_texture = light_texture(crossing, corona, USUAL_CORONA);
    row->light.shadow_texture = light_texture(crossing, shadow, USUAL_SHADOW);
    row->light.distance = reals[0];
    row->light.range = reals[1];
    row->light.corona_size = (flags & PLUGIN_LIGHT_NO_CORONA) || corona[0] == '\0' ? 0 : reals[2];
    row->light.shadow_size = shadow[0] == '\0' ? 0 : reals[3];
    row->light.flash = (uint8_t)(flash.number + (flash.number < PAIRED_FLASHES && !(flags & PLUGIN_LIGHT_BY_DAY)));
    row->light.wet_reflection = bytes[LIGHT_MODE_AT + 1];
    row->light.flare = bytes[LIGHT_MODE_AT + 2];
    row->light.shadow_intensity = bytes[LIGHT_MODE_AT + 3];
    row->light.flags = (uint8_t)(flags & LIGHT_SHARED_FLAGS & EFFECT_FACTS[crossing->to].row_light_flags);
    return true;
}

static bool read_particle(const struct crossing *crossing, struct span data, struct effect *row)
{
    const char *name = field_text(crossing->heap, data);
    const int kind = particle_named(name);

    if (kind < 0 || kind >= EFFECT_FACTS[crossing->to].particle_count)
        return lacks(crossing, arena_format(crossing->heap, "the particle effect %s", name));
    add_asset_note(crossing->heap, crossing->notes, ASSET_GUESS, "the particle effect %s becomes particle %d", name,
                   kind);
    row->particle.kind = kind;
    row->particle.direction[2] = particle_facts(kind)->rise;
    row->particle.scale = 0.5F;
    return true;
}

static bool read_ped_queue(const struct crossing *crossing, const char *data, struct effect *row)
{
    if (!queue_kind_crosses(crossing, read_u32(data)))
        return false;
    row->ped_queue.kind = (int)read_u32(data);
    read_reals(row->ped_queue.queue, data + 4, 3);
    read_reals(row->ped_queue.use, data + 16, 3);
    return (reals_are_finite(row->ped_queue.queue, 3) && reals_are_finite(row->ped_queue.use, 3)) ||
           leave_out(crossing, ASSET_UNUSED, "a ped attractor without a direction");
}

static bool has_row_type(enum game game, uint32_t type)
{
    return type <= EFFECT_SUN_GLARE && (EFFECT_FACTS[game].row_types >> type & 1);
}

bool effect_from_plugin(struct heap *heap, const struct plugin_effect *entry, enum game to, struct effect *row,
                        struct asset_notes *notes)
{
    const struct crossing crossing = {heap, to, notes};

    if (!is_usable(&crossing, entry))
        return false;
    if (!has_row_type(to, entry->type))
        return lacks(&crossing, arena_format(heap, "its %s", plugin_effect_name(entry->type)));
    *row = (struct effect){.type = (enum effect_type)entry->type, .colour = {255, 255, 255, USUAL_ALPHA}};
    memcpy(row->position, entry->position, sizeof row->position);
    if (row->type == EFFECT_LIGHT)
        return read_light(&crossing, entry->data.start, row);
    if (row->type == EFFECT_PARTICLE)
        return read_particle(&crossing, entry->data, row);
    return row->type != EFFECT_PED_QUEUE || read_ped_queue(&crossing, entry->data.start, row);
}
