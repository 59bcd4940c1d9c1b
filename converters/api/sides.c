#include "api/sides.h"

#include "api/call.h"
#include "ide_convert.h"
#include "records/changes.h"

struct side_request {
    const struct session *parent;
    struct input input;
    enum game game;
};

/* git names this in place of a file that was added or removed. */
static bool is_nothing(struct input input)
{
    return !input.bytes.start && (strcmp(input.name, "/dev/null") == 0 || same_name(input.name, "nul"));
}

static void inherit(struct session *session, const void *arguments)
{
    const struct side_request *request = arguments;
    const struct session *parent = request->parent;
    const struct input nothing = {"nothing.ipl", span_of("inst\nend\n")};

    session->options = parent->options;
    session->options.from = request->game;
    /* A callback may add to the parent's list meanwhile. */
    session->options.with = (input_list){0};
    FOR_EACH_ITEM (const struct input *, input, parent->options.with)
        LIST_PUSH(&session->lasting, session->options.with, *input);
    io_share(&session->io, &parent->io);
    LIST_PUSH(&session->lasting, session->inputs, is_nothing(request->input) ? nothing : request->input);
}

/* Replaces the side by one that has been read. It is NULL if memory ran out. */
static ide_status read_side(const struct session *parent, enum side side, enum game game, ide_map *sides[SIDE_COUNT])
{
    ide_map_free(sides[side]);
    sides[side] = ide_map_new();
    if (!sides[side])
        return IDE_SYSTEM_ERROR;

    const ide_status status =
        session_call(sides[side], CALL_SETS, inherit, &(struct side_request){parent, parent->inputs.items[side], game});
    return status == IDE_OK ? ide_import(sides[side]) : status;
}

static bool is_unsure(const ide_map *map)
{
    for (size_t i = 0; map && i < map->session.log.diagnostics.count; i++)
        if (map->session.log.diagnostics.items[i]->code == C_GAME_AMBIGUOUS ||
            map->session.log.diagnostics.items[i]->code == C_GAME_ASSUMED)
            return true;
    return false;
}

/* One side may tell the game where the other does not. `told` becomes the side that failed, or else the new one. */
static ide_status read_sides(const struct session *parent, ide_map *sides[SIDE_COUNT], enum side *told)
{
    const struct input *inputs = parent->inputs.items;
    ide_status statuses[SIDE_COUNT];

    for (*told = OLD; *told < SIDE_COUNT; ++*told) {
        statuses[*told] = read_side(parent, *told, parent->options.from, sides);
        if (statuses[*told] != IDE_OK && !is_unsure(sides[*told]))
            return statuses[*told];
    }
    for (enum side side = OLD; side < SIDE_COUNT; side++)
        if (is_unsure(sides[side]) && statuses[!side] == IDE_OK && !is_nothing(inputs[!side]) &&
            (statuses[side] != IDE_OK || is_nothing(inputs[side]) || !is_unsure(sides[!side])))
            statuses[side] = read_side(parent, side, sides[!side]->map.game, sides);
    *told = statuses[OLD] == IDE_OK ? NEW : OLD;
    return statuses[*told];
}

static void take_diagnostics(struct session *session, const void *arguments)
{
    const ide_map *side = arguments;

    if (!side || side->out_of_memory)
        heap_exhausted(&session->heap);
    /* The call keeps copies of them. */
    FOR_EACH (struct ide_diagnostic *, diagnostic, side->session.log.diagnostics)
        LIST_PUSH(session->log.heap, session->log.diagnostics, diagnostic);
}

ide_status diff_inputs(ide_map *map, const char *format, const char *path)
{
    ide_map *sides[SIDE_COUNT] = {NULL, NULL};
    enum side told = NEW;
    ide_status status = read_sides(&map->session, sides, &told);
    const size_t before = map->session.log.diagnostics.count;

    if (status == IDE_OK)
        status = ide_diff(sides[OLD], sides[NEW], format, path);
    if (session_call(map, CALL_READS, take_diagnostics, sides[told]) != IDE_OK) {
        /* They may still be the side's own. */
        map->session.log.diagnostics.count = before;
        status = IDE_SYSTEM_ERROR;
    }
    ide_map_free(sides[OLD]);
    ide_map_free(sides[NEW]);
    return status;
}
