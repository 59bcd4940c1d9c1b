/* Which files the result has, and what they are called. */
#include "port/port.h"

#include "load/save.h"
#include "map/links.h"

static void join_parent(struct map *map, struct file *stream)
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
    struct map *map = port->map;

    FOR_EACH (struct file *, file, map->files) {
        if (file->medium == MEDIUM_BINARY)
            file_make_text(map, file, &port->models);
        if (file->parent)
            join_parent(map, file);
    }
    map_keep_files(map, is_unfolded);
}

/* IV's placements are compiled from OPL, and its other rows are read from a text IPL. */
static void separate_placements(struct map *map, struct file *file)
{
    const record_list placements = file->records[S_INST];
    struct file *opl = file;

    file->records[S_INST] = (record_list){0};
    if (file_has_records(file)) {
        opl = map_add_file(map, file->path, KIND_IPL);
        opl->encoding = file->encoding;
        opl->tidy = true;
    }
    opl->path = path_with_extension(map->heap, file->path, ".opl");
    opl->medium = MEDIUM_OPL;
    FOR_EACH (struct ide_record *, record, placements)
        record_append(map, opl, record);
}

static void choose_media(struct port *port)
{
    struct map *map = port->map;

    for (size_t i = 0, count = map->files.count; i < count; i++) {
        struct file *file = map->files.items[i];
        if (file->medium == MEDIUM_OPL) {
            file->path = path_with_extension(map->heap, file->path, ".ipl");
            file->medium = MEDIUM_TEXT;
        } else if (GAMES[port->to].compiles_placements && file->records[S_INST].count > 0) {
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
    struct map *map = port->map;
    unsigned *prefixes = heap_zeroed(map->heap, map->files.count, sizeof *prefixes);
    struct hash installed = {0};
    struct hash own = {0};

    FOR_EACH (const struct file *, file, port->target->files)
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
    if (port->target)
        avoid_target_names(port);
}

void add_extra_text(struct session *session, const char *name, struct buffer *text, const char *read_from)
{
    LIST_PUSH(&session->heap, session->extra_files,
              ((struct extra_file){name, {buffer_text(text), text->size}, .read_from = read_from}));
}
