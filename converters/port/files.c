/* Which files the result has, what they are called, and the lines that load them. */
#include "port/port.h"

#include "dialects/meanings.h"
#include "disk/save.h"
#include "map/links.h"

static void join_parent(struct ide_map *map, struct file *stream)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        FOR_EACH (struct ide_record *, record, stream->records[section])
            record_append(map, stream->parent, record);
    for (uint32_t line = 1; line <= stream->lines.count; line++)
        if (file_line_info(stream, line)->role == LINE_STRAY)
            report(map, C_ROW_DROPPED, place_of_line(stream, line),
                   "no game reads this line, so it does not join the parent file");
}

static bool is_unfolded(const struct file *file)
{
    return !file->parent;
}

void fold_streams(struct port *port)
{
    struct ide_map *map = port->map;
    const bool was_edited = map->edited;

    FOR_EACH (struct file *, file, map->files) {
        if (file->medium == MEDIUM_BINARY)
            file_make_text(map, file, &port->models);
        if (file->parent)
            join_parent(map, file);
    }
    map_keep_files(map, is_unfolded);
    map->edited = was_edited;
}

static const char *with_extension(struct heap *heap, const char *path, const char *extension)
{
    return arena_format(heap, "%.*s%s", (int)(path_extension(path) - path), path, extension);
}

/* IV's placements are compiled from OPL, and its other rows are read from a text IPL. */
static void separate_placements(struct ide_map *map, struct file *file)
{
    const record_list placements = file->records[S_INST];
    struct file *opl = file;

    file->records[S_INST] = (record_list){0};
    if (file_has_records(file)) {
        opl = map_add_file(map, file->path, KIND_IPL);
        opl->encoding = file->encoding;
        opl->tidy = true;
    }
    opl->path = with_extension(map->heap, file->path, ".opl");
    opl->medium = MEDIUM_OPL;
    FOR_EACH (struct ide_record *, record, placements)
        record_append(map, opl, record);
}

static void choose_media(struct port *port)
{
    struct ide_map *map = port->map;

    for (size_t i = 0, count = map->files.count; i < count; i++) {
        struct file *file = map->files.items[i];
        if (file->medium == MEDIUM_OPL) {
            file->path = with_extension(map->heap, file->path, ".ipl");
            file->medium = MEDIUM_TEXT;
        } else if (port->to == GAME_IV && file->records[S_INST].count > 0) {
            separate_placements(map, file);
        }
    }
}

static void add_prefix(const struct port *port, struct file *file)
{
    const char *name = path_name(file->path);

    file->path =
        arena_format(port->map->heap, "%.*s%s_%s", (int)(name - file->path), file->path, source_name(port), name);
}

/* A mod loader replaces files by name alone, whatever their folder. */
static void avoid_target_names(const struct port *port)
{
    struct ide_map *map = port->map;
    unsigned *prefixes = heap_zeroed(map->heap, map->files.count, sizeof *prefixes);
    struct hash installed = {0};
    struct hash own = {0};

    FOR_EACH (const struct file *, file, map->target->files)
        hash_add(map->heap, &installed, path_name(file->path));
    FOR_EACH (const struct file *, file, map->files)
        hash_add(map->heap, &own, file->path);
    FOR_EACH (struct file *, file, map->files) {
        unsigned *count = &prefixes[file->position];
        for (; !file->parent && file->kind != KIND_OBJECT_DAT &&
               (hash_get(&installed, path_name(file->path)) || (*count > 0 && hash_get(&own, file->path)));
             ++*count)
            add_prefix(port, file);
        if (*count > 0)
            report(map, C_FILE_RENAMED, place_at(file->shown, 0),
                   "the target has a file of this name, so it is written as %s", path_name(file->path));
    }
    FOR_EACH (struct file *, file, map->files)
        for (unsigned i = 0; file->parent && i < prefixes[file->parent->position]; i++)
            add_prefix(port, file);
}

void arrange_files(struct port *port)
{
    if (port->changes_game)
        choose_media(port);
    if (port->map->target)
        avoid_target_names(port);
}

static bool has_only_map_zones(const struct file *file)
{
    FOR_EACH_RECORD (zone, file, S_ZONE)
        if (record_number(zone, F_ZONE_TYPE) != ZONE_MAP)
            return false;
    return file->records[S_ZONE].count > 0 && file->records[S_INST].count == 0 && file->records[S_CULL].count == 0;
}

enum stage { DEFINITIONS, MAP_ZONES, OTHER_ZONES, PLACEMENTS, STAGE_COUNT, NOT_LISTED = STAGE_COUNT };

/* Every IDE must come before the first IPL, and map zones before the placements that lie in them. */
static enum stage stage_of(const struct ide_map *map, const struct file *file, const bool *has_streams)
{
    if (file->kind == KIND_OBJECT_DAT || (map->game == GAME_SA && is_stream(file)) || file->medium == MEDIUM_BINARY)
        return NOT_LISTED;
    if (!file_has_records(file) && !has_streams[file->position])
        return NOT_LISTED;
    if (file->kind == KIND_IDE)
        return DEFINITIONS;
    if (has_only_map_zones(file))
        return MAP_ZONES;
    return file->records[S_ZONE].count > 0 && file->records[S_INST].count == 0 ? OTHER_ZONES : PLACEMENTS;
}

void load_list_attach(struct port *port)
{
    struct ide_map *map = port->map;
    bool *has_streams = heap_zeroed(map->heap, map->files.count, sizeof *has_streams);
    struct buffer out = {map->heap};

    FOR_EACH (const struct file *, file, map->files)
        if (file->parent)
            has_streams[file->parent->position] = true;
    buffer_add_text(&out,
                    "# Add these lines to the game's level file, with the IDE lines before its first IPL line.\r\n");
    for (enum stage stage = DEFINITIONS; stage < STAGE_COUNT; stage++) {
        const char *keyword = stage == DEFINITIONS                          ? "IDE"
                              : stage == MAP_ZONES && map->game == GAME_III ? "MAPZONE"
                                                                            : "IPL";
        FOR_EACH (const struct file *, file, map->files) {
            if (stage_of(map, file, has_streams) != stage)
                continue;
            if (file->medium == MEDIUM_OPL)
                buffer_add_text(&out, "# The next file must first be compiled to a WPL.\r\n");
            buffer_format(&out, "%s %s\r\n", keyword, path_with_slashes(map->heap, file->path, '\\'));
        }
    }
    LIST_PUSH(map->heap, map->attachments, ((struct attachment){"load.txt", {buffer_text(&out), out.size}}));
}
