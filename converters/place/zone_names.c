#include "place/zone_names.h"

#include "assets/bytes.h"
#include "assets/new_names.h"
#include "dialects/meanings.h"
#include "map/leave_out.h"
#include "world/contents.h"

struct namer {
    struct map *map;
    enum game to;
    struct texts own, installed;
    struct hash taken; /* by the target's zones */
    struct hash used;  /* by the map's, before and after */
    struct hash new_keys;
    struct buffer lines;
};

static bool shows_name(const struct ide_record *zone)
{
    return record_number(zone, F_ZONE_TYPE) >= 0 && record_number(zone, F_ZONE_TYPE) < ZONE_INFO;
}

static bool has_labels(enum game game)
{
    return layout_find(section_layout(S_ZONE, game, PART_HEAD), F_LABEL) >= 0;
}

static const char *key_of(struct heap *heap, const struct ide_record *zone)
{
    const char *key = record_text(zone, record_has(zone, F_LABEL) ? F_LABEL : F_NAME);

    return strlen(key) > TEXT_KEY_LENGTH ? arena_copy(heap, key, TEXT_KEY_LENGTH) : key;
}

static void report_fault(struct map *map, struct world_fault fault, const char *outcome)
{
    if (fault.why)
        report(map, C_FILE_UNREADABLE, fault.place, "%s; %s", fault.why, outcome);
}

/* A mod's text wins over any game's. */
static void read_texts(struct namer *namer, const struct map *context, const struct map *target)
{
    static const char *const OWN = "zones may show their keys in place of their names";
    static const char *const INSTALLED = "a zone's name may take the place of one of its texts";

    report_fault(namer->map, added_texts_of(namer->map, &namer->own), OWN);
    report_fault(namer->map, added_texts_of(context, &namer->own), OWN);
    report_fault(namer->map, game_texts_of(namer->map, &namer->own), OWN);
    report_fault(namer->map, game_texts_of(context, &namer->own), OWN);
    report_fault(namer->map, added_texts_of(target, &namer->installed), INSTALLED);
    report_fault(namer->map, game_texts_of(target, &namer->installed), INSTALLED);
}

static bool is_taken(const struct namer *namer, const char *key)
{
    return hash_get(&namer->taken, key) || texts_have(&namer->installed, key);
}

static bool suits_fxt(const char *key)
{
    for (const char *at = key; *at; at++)
        if (!fxt_holds(*at) || *at == ' ')
            return false;
    return *key != '\0';
}

static char *in_capitals(struct heap *heap, const char *key)
{
    char *capitals = arena_string(heap, key);

    for (char *at = capitals; *at; at++)
        *at = upper(*at);
    return capitals;
}

static const char *free_key(struct namer *namer, const char *old)
{
    struct heap *heap = namer->map->heap;
    const char *key = old;

    for (unsigned attempt = 1; !suits_fxt(key) || is_taken(namer, key) || (key != old && hash_get(&namer->used, key));
         attempt++)
        key = in_capitals(heap, name_stem(heap, span_of(old), TEXT_KEY_LENGTH, attempt));
    hash_add(heap, &namer->used, key);
    return key;
}

/* Each game's font has its own order beyond ASCII. */
static const char *shown_text(const struct namer *namer, const struct ide_record *zone, const char *text)
{
    char *shown = arena_string(namer->map->heap, text);

    for (char *at = shown; *at; at++)
        if (!fxt_holds(*at) && ((unsigned char)*at <= '~' || namer->to != namer->map->game))
            *at = '?';
    if (strcmp(shown, text) != 0)
        report(namer->map, C_VALUE_CHANGED, place_of(zone, NO_FIELD),
               "the zone's name has letters that cannot be carried over; mend the text in the mod's .fxt file");
    return shown;
}

/* Within one game, the target may have the very text already. */
static bool is_targets_own(const struct namer *namer, const char *key, const char *text)
{
    const char *installed = texts_find(namer->map->heap, &namer->installed, key);

    return namer->to == namer->map->game && is_taken(namer, key) &&
           (!text || (installed && strcmp(text, installed) == 0));
}

static const char *carry_name(struct namer *namer, const struct ide_record *zone, const char *old)
{
    struct map *map = namer->map;
    const char *text = texts_find(map->heap, &namer->own, old);

    text = text && *text ? text : NULL;
    if (is_targets_own(namer, old, text))
        return old;

    const char *key = free_key(namer, old);
    if (key != old)
        report(map, C_ZONE_FITTED, place_of(zone, NO_FIELD), "%s, so the zone's name gets the key %s",
               suits_fxt(old) ? arena_format(map->heap, "the target uses %s", old) : "no text file can hold its key",
               key);
    if (!text)
        report(map, C_ZONE_TEXT_GUESSED, place_of(zone, NO_FIELD),
               "no text file of the source has the name of %s, so the game shows just that", old);
    fxt_write_line(&namer->lines, in_capitals(map->heap, key), shown_text(namer, zone, text ? text : old));
    return key;
}

static void name_zone(struct namer *namer, const struct ide_record *zone)
{
    const char *old = key_of(namer->map->heap, zone);
    const char *key = hash_get(&namer->new_keys, old);

    if (!key) {
        key = carry_name(namer, zone, old);
        *hash_slot(namer->map->heap, &namer->new_keys, old) = (void *)key;
    }
    if (record_has(zone, F_LABEL))
        record_value(zone, F_LABEL)->text = key;
    if (record_has(zone, F_LABEL) ? !has_labels(namer->to) : !same_name(key, old))
        record_value(zone, F_NAME)->text = key;
}

struct span zone_names_carry(struct map *map, const struct map *context, const struct map *target)
{
    struct namer namer = {map, target->game, .lines = {map->heap}};

    FOR_EACH_IN_SECTION (zone, map, S_ZONE)
        if (shows_name(zone))
            hash_add(map->heap, &namer.used, key_of(map->heap, zone));
    if (namer.used.count == 0)
        return (struct span){NULL, 0};
    FOR_EACH_IN_SECTION (zone, target, S_ZONE)
        hash_add(map->heap, &namer.taken, key_of(map->heap, zone));
    read_texts(&namer, context, target);
    FOR_EACH_IN_SECTION (zone, map, S_ZONE)
        if (shows_name(zone))
            name_zone(&namer, zone);
    return buffer_span(&namer.lines);
}

const char *zone_names_path(const struct map *target, enum game from)
{
    struct heap *heap = target->heap;
    struct hash taken = {0};
    const char *name = NULL;

    FOR_EACH (const struct world_file *, file, target->world_files)
        hash_add(heap, &taken, path_name(file->path));
    for (unsigned attempt = 0; !name || hash_get(&taken, name); attempt++)
        name =
            arena_format(heap, "%s_%s.fxt", GAMES[from].name, name_stem(heap, span_of("zones"), IMG_MAX_STEM, attempt));
    return path_join(heap, "text", name);
}

/* False if it lay within already. */
static bool clamp_to(union value *value, double least, double most)
{
    const double before = value->number;

    value->number = fmax(least, fmin(most, before));
    return value->number != before;
}

/* Corners that are the wrong way round stay so. */
static bool clamp_corners(const struct ide_record *zone, unsigned axis, double least, double most)
{
    const bool has_cut_min = clamp_to(record_value(zone, F_MIN_X + axis), least, most);

    return clamp_to(record_value(zone, F_MAX_X + axis), least, most) || has_cut_min;
}

static bool cut_to(const struct ide_record *zone, struct box box)
{
    const bool has_cut_x = clamp_corners(zone, 0, box.west, box.east);

    return clamp_corners(zone, 1, box.south, box.north) || has_cut_x;
}

void zones_fit(struct map *map)
{
    const struct world_facts *facts = &WORLD_FACTS[map->game];

    FOR_EACH_IN_SECTION (zone, map, S_ZONE) {
        if (!shows_name(zone) || !box_has_area(facts->named_zones))
            continue;
        const bool has_cut_height = clamp_corners(zone, 2, -facts->named_zones_top, facts->named_zones_top);
        if (cut_to(zone, facts->named_zones) || has_cut_height)
            report(map, C_ZONE_FITTED, place_of(zone, NO_FIELD),
                   "the zone is cut to the box within which %s shows names", GAMES[map->game].title);
    }
}

static struct box box_of_zone(const struct ide_record *zone)
{
    double corners[2][3];

    record_vector(zone, F_MIN_X, corners[0]);
    record_vector(zone, F_MAX_X, corners[1]);
    return box_around(box_at(corners[0]), box_at(corners[1]));
}

void zones_keep_off(struct map *map, const box_list *land, struct box own)
{
    if (map_count(map, S_ZONE) == 0)
        return;

    const struct box_index index = box_index_build(map->heap, land);
    FOR_EACH_IN_SECTION (zone, map, S_ZONE) {
        if (record_number(zone, F_ZONE_TYPE) == ZONE_MAP || !box_index_meets(&index, box_of_zone(zone)))
            continue;
        if (!boxes_meet(box_of_zone(zone), own)) {
            report(map, C_ROW_DROPPED, place_of(zone, NO_FIELD),
                   "the zone would lie on the target's land and on none of the map's, so it is left out");
            leave_out(map, zone);
        } else if (cut_to(zone, box_rounded_out(own, 1))) {
            report(map, C_ZONE_FITTED, place_of(zone, NO_FIELD),
                   "the zone is cut to the map's box, since it would reach the target's land");
        }
    }
    sweep_left_out(map);
    box_index_release(map->heap, &index);
}
