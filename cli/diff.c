#include "cli.h"
#include "ide_convert.h"
#include "platform.h"

#include <string.h>

enum { OLD, NEW };

/* git names this in place of a file that was added or removed. */
static bool is_nothing(const char *input)
{
    return strcmp(input, "/dev/null") == 0 || same_word(input, "nul");
}

static bool has_code(const ide_map *map, const char *code)
{
    for (size_t i = 0; ide_diagnostic_at(map, i); i++)
        if (strcmp(ide_diagnostic_code(ide_diagnostic_at(map, i)), code) == 0)
            return true;
    return false;
}

/* Replaces run->map with one that has the same options and has read one side. `game` may be NULL. */
static ide_status read_side(struct run *run, ide_map *maps[2], int side, const char *game)
{
    ide_map *map = ide_map_new();

    if (!map)
        return out_of_memory();
    ide_map_free(maps[side]);
    run->map = maps[side] = map;
    connect_streams(run);

    ide_status status = repeat_options(run);
    if (status == IDE_OK && game)
        status = ide_set_option(map, "from", game);
    if (status == IDE_OK)
        status = is_nothing(run->inputs[side]) ? ide_add_bytes(map, "nothing.ipl", "inst\nend\n", strlen("inst\nend\n"))
                                               : add_input(run, run->inputs[side]);
    return status == IDE_OK ? ide_import(map) : status;
}

static bool is_unsure(const ide_map *map)
{
    return has_code(map, "game-ambiguous") || has_code(map, "game-assumed");
}

/* One side may tell the game where the other does not. Afterwards run->map is the side that failed, or the new one. */
static ide_status read_sides(struct run *run, ide_map *maps[2])
{
    ide_status statuses[2];

    for (int side = OLD; side <= NEW; side++)
        if ((statuses[side] = read_side(run, maps, side, NULL)) != IDE_OK && (!maps[side] || !is_unsure(maps[side])))
            return statuses[side];
    for (int side = OLD; side <= NEW; side++)
        if (is_unsure(maps[side]) && statuses[!side] == IDE_OK && !is_nothing(run->inputs[!side]) &&
            (statuses[side] != IDE_OK || is_nothing(run->inputs[side]) || !is_unsure(maps[!side])))
            statuses[side] = read_side(run, maps, side, ide_game(maps[!side]));
    run->map = maps[statuses[OLD] == IDE_OK];
    return statuses[statuses[OLD] == IDE_OK];
}

ide_status run_diff(struct run *run)
{
    ide_map *maps[2] = {NULL, run->map};

    if (run->input_count != 2)
        return usage_error("", "diff takes two maps, the old one and the new one", "", NULL);
    if (strcmp(run->inputs[OLD], "-") == 0 && strcmp(run->inputs[NEW], "-") == 0)
        return usage_error("", "only one of the two maps can come from standard input", "", NULL);
    if (run->game)
        return usage_error("a diff is written as text, json or svg, not as ", run->game, "", NULL);

    run->keeps_stdin = true;

    ide_status status = read_sides(run, maps);
    run->has_tried_to_write = status == IDE_OK;
    if (status == IDE_OK && run->output)
        console_defer_interrupts();
    if (status == IDE_OK)
        status = ide_diff(maps[OLD], maps[NEW], run->format, run->output);
    ide_map_free(maps[run->map == maps[OLD]]);
    return status;
}
