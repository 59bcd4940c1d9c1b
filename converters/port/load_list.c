/* load.txt: the lines that load a result. */
#include "port/port.h"

#include "dialects/meanings.h"
#include "map/links.h"
#include "port/asset_port.h"
#include "save/save.h"
#include "text/level_file.h"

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

#define UNLOADED "# IPL"

/* Only when the map is written is it known which of its files are. */
static struct span make_load_list(struct session *session)
{
    struct map *map = session->map;
    const enum section_id section = chosen_section(session);
    struct buffer out = {map->heap};

    buffer_add_text(&out, LOAD_LIST_START " Without it, add them to the game's level file,\r\n"
                                          "# and put all but the IPL lines before its first IPL line.\r\n");
    for (size_t i = 0; i < map->entries.count; i++) {
        const struct level_entry *entry = &map->entries.items[i];
        /* In the form that it is written in. */
        const struct file *file = entry->file ? map->files.items[entry->file->position] : NULL;
        if (entry->file && !file_is_chosen(map, entry->file, section))
            continue;
        if (!level_file_holds(entry->argument)) {
            report(map, C_BAD_NAME, place_at(entry->file ? entry->file->shown : entry->argument, 0),
                   "a level file cannot hold this name, so load.txt leaves the file out; rename it");
            continue;
        }
        if (file && file->medium == MEDIUM_OPL)
            buffer_add_text(&out, "# The next file must first be compiled to a WPL.\r\n");
        if (strcmp(entry->keyword, UNLOADED) == 0)
            buffer_add_text(&out, "# The game's own paths leave no room for these.\r\n");
        buffer_format(&out, "%s%s %s\r\n", entry->keyword, strcmp(entry->keyword, "COLFILE") == 0 ? " 0" : "",
                      file ? path_with_slashes(map->heap, file->path, '\\') : entry->argument);
    }
    return (struct span){buffer_text(&out), out.size};
}

static void add_level_line(struct map *map, const char *keyword, const char *path, struct file *file)
{
    LIST_PUSH(map->heap, map->entries,
              ((struct level_entry){keyword, path_with_slashes(map->heap, path, '\\'), place_at(LOAD_LIST, 0), file}));
}

void load_list_attach(struct port *port)
{
    struct map *map = port->map;
    const struct asset_port *assets = port->assets;
    const char *const keywords[STAGE_COUNT] = {"IDE", GAMES[map->game].map_zone_keyword, "IPL", "IPL"};
    const bool *has_streams = links_mark_parents(map);

    map->entries.count = 0;
    if (assets && assets->archive)
        add_level_line(map, ASSET_FACTS[port->to].archive_keyword, assets->archive, NULL);
    for (enum stage stage = DEFINITIONS; stage < STAGE_COUNT; stage++) {
        FOR_EACH (struct file *, file, map->files)
            if (stage_of(map, file, has_streams) == stage)
                add_level_line(map, file == port->unloaded_paths ? UNLOADED : keywords[stage], file->path, file);
        if (stage == DEFINITIONS && assets && assets->collision_file)
            add_level_line(map, "COLFILE", assets->collision_file, NULL);
    }
    LIST_PUSH(map->heap, port->session->extra_files,
              ((struct extra_file){LOAD_LIST, .make = make_load_list, .needs_game_files = true}));
}
