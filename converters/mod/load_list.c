#include "mod/load_list.h"

#include "dialects/asset_facts.h"
#include "dialects/meanings.h"
#include "dialects/mod_loader.h"
#include "map/links.h"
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

/* The game turns a comma, a control byte or one beyond ASCII into something else, and a line break would start another
 * line. */
static bool level_file_holds(const char *path)
{
    for (const char *at = path; *at; at++)
        if ((unsigned char)*at < ' ' || (unsigned char)*at > '~' || *at == ',' ||
            (*at == '#' && at > path && at[-1] == ' '))
            return false;
    return *path != ' ';
}

#define UNLOADED "# IPL"

static void add_level_line(struct map *mod, const char *keyword, const char *path, struct file *file)
{
    LIST_PUSH(mod->heap, mod->entries,
              ((struct level_entry){keyword, path_with_slashes(mod->heap, path, '\\'), place_at(LOAD_LIST, 0), file}));
}

void list_level_lines(struct map *mod, const bool *has_streams, const char *archive, const char *collision_file)
{
    const char *const keywords[STAGE_COUNT] = {"IDE", GAMES[mod->game].map_zone_keyword, "IPL", "IPL"};

    if (archive)
        add_level_line(mod, ASSET_FACTS[mod->game].archive_keyword, archive, NULL);
    for (enum stage stage = DEFINITIONS; stage < STAGE_COUNT; stage++) {
        FOR_EACH (struct file *, file, mod->files)
            if (stage_of(mod, file, has_streams) == stage)
                add_level_line(mod, file->is_unloaded ? UNLOADED : keywords[stage], file->path, file);
        if (stage == DEFINITIONS && collision_file)
            add_level_line(mod, "COLFILE", collision_file, NULL);
    }
    /* It is the last file. */
    mod->files.count -= mod->files.count > 0 && mod->files.items[mod->files.count - 1]->is_unloaded;
}

void plan_load_list(struct map *mod, struct plan *plan)
{
    struct buffer out = {mod->heap};

    buffer_add_text(&out, LOAD_LIST_START " Without it, add them to the game's level file,\r\n"
                                          "# and put all but the IPL lines before its first IPL line.\r\n");
    FOR_EACH_ITEM (const struct level_entry *, entry, mod->entries) {
        if (!level_file_holds(entry->argument)) {
            report(mod, C_BAD_NAME, place_at(entry->file ? entry->file->shown : entry->argument, 0),
                   "a level file cannot hold this name, so load.txt leaves the file out; rename it");
            continue;
        }
        if (entry->file && entry->file->medium == MEDIUM_OPL)
            buffer_add_text(&out, "# The next file must first be compiled to a WPL.\r\n");
        if (entry->file && entry->file->is_unloaded)
            buffer_add_text(&out, "# The game's own paths leave no room for these.\r\n");
        buffer_format(&out, "%s%s %s\r\n", entry->keyword, strcmp(entry->keyword, "COLFILE") == 0 ? " 0" : "",
                      entry->argument);
    }
    plan_bytes(plan, LOAD_LIST, &out);
}
