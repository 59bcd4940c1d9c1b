/* The passes over a model's definition. */
#include "port/row_passes.h"

#include "dialects/asset_facts.h"
#include "dialects/behaviours.h"
#include "dialects/flags.h"
#include "repack/model_files.h"
#include "support/numbers.h"

#include <math.h>

enum { HOURS = 24, ALL_HOURS = (1 << HOURS) - 1 };

/* Larger than any block of a city, so that the model is never culled while it shows. */
static const struct bounds SAFE_BOUNDS = {{-500, -500, -500}, {500, 500, 500}, {0, 0, 0}, 866.03};

static void change_flags(struct row *row, uint32_t cleared, uint32_t set)
{
    row_set_number(row, F_OBJECT_FLAGS, (bits_of(row_number(row, F_OBJECT_FLAGS)) & ~cleared) | set);
}

void take_mesh_flags(struct row_port *porting)
{
    const struct game_facts *from = &GAMES[porting->route.from];

    if (porting->mapping->file->request.row.mesh_count > 0)
        change_flags(&porting->row, from->two_sided_flag | from->damage_flag, 0);
}

void adapt_meshes(struct row_port *porting)
{
    const struct model_file *file = porting->mapping->file;
    const struct game_facts *to = &GAMES[porting->route.to];
    struct row *row = &porting->row;
    const double sign = row_number(row, F_DRAW_DISTANCE);
    const uint32_t flags =
        (file->row.is_two_sided ? to->two_sided_flag : 0) | (file->row.is_damageable ? to->damage_flag : 0);

    if (file->request.keeps_frames)
        return;
    for (unsigned i = 0; i < MAX_ROW_MESHES; i++) {
        if (i < file->row.mesh_count)
            row_set_number(row, F_DRAW_DISTANCE + i,
                           i == 0 ? copysign(file->row.distances[i], sign) : file->row.distances[i]);
        else
            row_take(row, F_DRAW_DISTANCE + i);
    }
    if ((bits_of(row_number(row, F_OBJECT_FLAGS)) & (to->two_sided_flag | to->damage_flag)) != flags)
        change_flags(row, to->damage_flag, flags);
}

/* Rising distances are levels of detail; the first that does not rise belongs to the damaged mesh. */
static void keep_one_mesh(struct row_port *porting)
{
    struct row *row = &porting->row;
    double *distance = &row->values[F_DRAW_DISTANCE].number;
    bool is_damaged = false;

    for (enum field_id field = F_DRAW_DISTANCE_2; field <= F_DRAW_DISTANCE_3 && row->has[field]; field++) {
        const double next = row_take(row, field);
        is_damaged |= next <= *distance;
        *distance = is_damaged || !GAMES[porting->route.from].has_detail_meshes ? *distance : next;
    }
    report(porting->map, GAMES[porting->route.from].has_detail_meshes ? C_VALUE_DROPPED : C_VALUE_UNUSED,
           row_place(porting), "%s gets one draw distance for the model, that of its farthest mesh",
           target_name(porting->route));
    if (is_damaged && GAMES[porting->route.from].has_detail_meshes && GAMES[porting->route.to].damage_flag &&
        porting->section == S_OBJS) {
        row_add_flags(row, F_OBJECT_FLAGS, GAMES[porting->route.to].damage_flag);
        report(porting->map, C_VALUE_GUESSED, row_place(porting),
               "the model has a damaged mesh, so it gets IS_DAMAGABLE");
    }
}

static bool is_solid(const struct row_port *porting)
{
    const struct game_facts *from = &GAMES[porting->route.from];
    const struct model_mapping *mapping = porting->mapping;

    if (from->lod_rule != LOD_BY_INDEX)
        return mapping->is_solid || row_number(&porting->row, F_DRAW_DISTANCE) <= LOD_DISTANCE;
    /* IV names the dictionary of a LOD, which tells where no placement does. */
    if (from->all_placements_are_solid && !mapping->is_lod)
        return mapping->is_solid || same_name(record_text(porting->record, F_LOD_DICTIONARY), "null");
    return mapping->is_solid;
}

static void cap_distance(struct row_port *porting)
{
    const struct game_facts *to = &GAMES[porting->route.to];
    struct row *row = &porting->row;
    double *distance = &row->values[F_DRAW_DISTANCE].number;
    const bool is_damaged = row->has[F_DRAW_DISTANCE_2] && row_number(row, F_DRAW_DISTANCE_2) <= *distance;

    if (to->solid_distance == 0 || *distance <= to->solid_distance)
        return;
    if (!to->negative_is_solid)
        report(porting->map, C_DISTANCE_CAPPED, row_place(porting),
               "a model drawn to %s would have no collision in %s, so it is drawn to %d",
               real_text(porting->map->heap, *distance), to->name, to->solid_distance);
    else if (!porting->mapping->is_solid)
        report(porting->map, C_VALUE_GUESSED, row_place(porting),
               "nothing shows that the model is a LOD, so its draw_distance becomes negative, which keeps it solid");
    *distance = to->negative_is_solid ? -*distance : to->solid_distance;
    /* A second distance that now rose would turn the damaged mesh into a level of detail. */
    if (is_damaged)
        row_set_number(row, F_DRAW_DISTANCE_2, fmin(row_number(row, F_DRAW_DISTANCE_2), fabs(*distance)));
}

/* Within one game, only a solid model that is drawn too far changes. */
void keep_solid(struct row_port *porting)
{
    if (porting->mapping->is_solid)
        cap_distance(porting);
}

void adapt_distances(struct row_port *porting)
{
    const struct game_facts *to = &GAMES[porting->route.to];
    struct row *row = &porting->row;
    double *distance = &row->values[F_DRAW_DISTANCE].number;
    const bool solid = is_solid(porting);
    const uint32_t flags = bits_of(row_number(row, F_OBJECT_FLAGS));

    if (flags & OBJECT_ADDITIVE && to->additive_draws_last)
        row_set_number(row, F_OBJECT_FLAGS, flags | OBJECT_DRAW_LAST);
    if (GAMES[porting->route.from].negative_is_solid)
        *distance = fabs(*distance);
    if (porting->mapping->file)
        adapt_meshes(porting);
    else if (row->has[F_DRAW_DISTANCE_2] && !(to->has_detail_meshes && GAMES[porting->route.from].has_detail_meshes))
        keep_one_mesh(porting);
    if (porting->route.is_whole_mod && has_portable_assets(porting->route.from) &&
        ASSET_FACTS[porting->route.from].back_faces == BACK_FACES_DRAWN)
        row_add_flags(row, F_OBJECT_FLAGS, to->two_sided_flag);

    if (solid) {
        cap_distance(porting);
    } else if (porting->mapping->is_lod && to->lod_rule != LOD_BY_INDEX && *distance <= LOD_DISTANCE) {
        report(porting->map, C_DISTANCE_RAISED, row_place(porting),
               "%s takes only a model drawn beyond %d for a LOD, so %s becomes %d", to->name, LOD_DISTANCE,
               real_text(porting->map->heap, *distance), LOD_DISTANCE + 1);
        *distance = LOD_DISTANCE + 1;
    }
}

static uint32_t hour_mask(double on, double off)
{
    uint32_t mask = 0;

    for (int hour = 0; hour < HOURS; hour++)
        if (on > off ? hour >= on || hour < off : hour >= on && hour < off)
            mask |= UINT32_C(1) << hour;
    return mask;
}

/* The shortest span that has every hour of the mask is what its longest gap leaves. */
static void span_of_mask(uint32_t mask, int *on, int *off)
{
    int longest = 0;

    *on = 0;
    *off = mask ? HOURS : 0;
    for (int start = 0; start < HOURS && mask; start++) {
        int gap = 0;
        while (!(mask >> (start + gap) % HOURS & 1))
            gap++;
        if (gap > longest) {
            longest = gap;
            *on = (start + gap) % HOURS;
            *off = start == 0 ? HOURS : start;
        }
    }
}

void adapt_hours(struct row_port *porting)
{
    struct row *row = &porting->row;
    int on = 0;
    int off = 0;

    if (GAMES[porting->route.to].has_hour_masks && row->has[F_TIME_ON]) {
        const double from = row_take(row, F_TIME_ON);
        row_set_number(row, F_HOUR_MASK, hour_mask(from, row_take(row, F_TIME_OFF)));
    } else if (row->has[F_HOUR_MASK]) {
        const uint32_t mask = bits_of(row_take(row, F_HOUR_MASK));
        span_of_mask(mask & ALL_HOURS, &on, &off);
        row_set_number(row, F_TIME_ON, on);
        row_set_number(row, F_TIME_OFF, off);
        if (hour_mask(on, off) != mask)
            report(porting->map, C_VALUE_CHANGED, row_place(porting),
                   "%s has one span of hours, so the mask 0x%X becomes %d to %d", target_name(porting->route),
                   (unsigned)mask, on, off);
    }
}

void adapt_bounds(struct row_port *porting)
{
    struct map *map = porting->map;

    if (!GAMES[porting->route.to].has_bounds)
        return;
    const struct bounds *bounds = bounds_find(porting->bounds, record_text(porting->record, F_MODEL));
    if (!bounds) {
        bounds = &SAFE_BOUNDS;
        report(map, C_BOUNDS_GUESSED, row_place(porting),
               "no collision file has this model, so it gets a large box; add its .col with --with");
    }
    for (unsigned axis = 0; axis < 3; axis++) {
        row_set_number(&porting->row, F_BBOX_MIN_X + axis, bounds->min[axis]);
        row_set_number(&porting->row, F_BBOX_MAX_X + axis, bounds->max[axis]);
        row_set_number(&porting->row, F_SPHERE_X + axis, bounds->center[axis]);
    }
    row_set_number(&porting->row, F_SPHERE_RADIUS, bounds->radius);
}

/* III and VC know a garage door by its name, and SA by a flag. */
void adapt_door(struct row_port *porting)
{
    const char *doors = GAMES[porting->route.from].doors;
    const char *new_doors = GAMES[porting->route.to].doors;
    struct row *row = &porting->row;

    if (!doors || !name_in(porting->mapping->name, doors))
        return;
    if (GAMES[porting->route.to].door_flag)
        row_add_flags(row, F_OBJECT_FLAGS, GAMES[porting->route.to].door_flag);
    else if (!new_doors || !name_in(porting->mapping->new_name, new_doors))
        report(porting->map, C_VALUE_DROPPED, row_place(porting),
               "%s is a garage door only in %s and under that name, so it no longer opens", porting->mapping->name,
               source_name(porting->route));
}

void adapt_behaviour(struct row_port *porting)
{
    struct model_mapping *mapping = porting->mapping;
    const struct route route = porting->route;

    for (enum behaviour_id id = TRAFFIC_LIGHT; id < BEHAVIOUR_COUNT; id++) {
        const struct behaviour *behaviour = &BEHAVIOURS[id];
        /* A plain conversion makes up no flags. */
        const uint32_t flag = route.is_whole_mod ? behaviour->flags[route.to] : 0;
        /* A server's models have no names. */
        const bool stays = !route.server && has_behaviour(route.to, mapping->new_name, id);
        if (!has_behaviour(route.from, mapping->name, id) || stays ||
            (behaviour->needs_physics && !mapping->has_physics))
            continue;
        if (flag)
            row_add_flags(&porting->row, F_OBJECT_FLAGS, flag);
        if (mapping->placements == 0)
            continue;
        if (flag)
            report(porting->map, C_VALUE_GUESSED, row_place(porting),
                   "%s %s by its name in %s, so it gets the flag for that", mapping->name, behaviour->what,
                   source_name(route));
        else
            report(porting->map, C_BEHAVIOUR_LOST, row_place(porting), "%s no longer %s, which %s does by that name",
                   mapping->name, behaviour->what, source_name(route));
    }
}
