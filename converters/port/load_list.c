/* load.txt: the lines that load a result. */
#include "port/port.h"

#include "dialects/meanings.h"
#include "load/save.h"
#include "map/links.h"

static bool has_only_map_zones(const struct file *file)
{
    FOR_EACH_RECORD (zone, file, S_ZONE)
        if (record_number(zone, F_ZONE_TYPE) != ZONE_MAP)
            return false;
    return file->records[S_ZONE].count > 0 && file->records[S_INST].count == 0 && file->records[S_CULL].count == 0;
}

enum stage { DEFINITIONS, MAP_ZONES, OTHER_ZONES, PLACEMENTS, STAGE_COUNT, NOT_LISTED = STAGE_COUNT };

/* Every IDE must come before the first IPL, and map zones before the placements that lie in them. */
static enum stage stage_of(const struct map *map, const struct file *file, const bool *has_streams)
{
    if (file->kind == KIND_OBJECT_DAT || (GAMES[map->game].has_streams && is_stream(file)) ||
        file->medium == MEDIUM_BINARY)
        return NOT_LISTED;
    if (!file_has_records(file) && !has_streams[file->position])
        return NOT_LISTED;
    if (file->kind == KIND_IDE)
        return DEFINITIONS;
    if (has_only_map_zones(file))
        return MAP_ZONES;
    return file->records[S_ZONE].count > 0 && file->records[S_INST].count == 0 ? OTHER_ZONES : PLACEMENTS;
}

/* The game turns a comma or a control byte into a space, and a line break would start another line. */
static bool level_file_holds(const char *path)
{
    for (const char *at = path; *at; at++)
        if ((unsigned char)*at < ' ' || *at == ',' || (*at == '#' && at > path && at[-1] == ' '))
            return false;
    return *path != ' ';
}

static void add_line(struct map *map, const char *keyword, const struct file *file, struct buffer *out)
{
    if (!level_file_holds(file->path)) {
        report(map, C_BAD_NAME, place_at(file->shown, 0),
               "a level file cannot hold this name, so load.txt leaves the file out; rename it");
        return;
    }
    if (file->medium == MEDIUM_OPL)
        buffer_add_text(out, "# The next file must first be compiled to a WPL.\r\n");
    buffer_format(out, "%s %s\r\n", keyword, path_with_slashes(map->heap, file->path, '\\'));
}

/* Only when the map is written is it known which of its files are. */
static struct span make_load_list(struct session *session)
{
    struct map *map = session->map;
    const enum section_id section = chosen_section(session);
    const char *const keywords[STAGE_COUNT] = {"IDE", GAMES[map->game].map_zone_keyword, "IPL", "IPL"};
    bool *has_streams = heap_zeroed(map->heap, map->files.count, sizeof *has_streams);
    struct buffer out = {map->heap};

    FOR_EACH (const struct file *, file, map->files)
        if (file->parent)
            has_streams[file->parent->position] = true;
    buffer_add_text(&out,
                    "# Add these lines to the game's level file, with the IDE lines before its first IPL line.\r\n");
    for (enum stage stage = DEFINITIONS; stage < STAGE_COUNT; stage++)
        FOR_EACH (const struct file *, file, map->files)
            if (stage_of(map, file, has_streams) == stage && file_is_chosen(map, file, section))
                add_line(map, keywords[stage], file, &out);
    return (struct span){buffer_text(&out), out.size};
}

void load_list_attach(struct session *session)
{
    LIST_PUSH(&session->heap, session->extra_files,
              ((struct extra_file){"load.txt", .make = make_load_list, .needs_game_files = true}));
}
