#include "port/files.h"

#include "assets/new_names.h"
#include "map/capacity.h"
#include "map/links.h"
#include "save/save.h"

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

void fold_streams(struct map *map, const struct models *models)
{

    FOR_EACH (struct file *, file, map->files) {
        if (medium_is_binary(file->medium))
            file_make_text(map, file, models);
        if (file->parent)
            join_parent(map, file);
    }
    map_keep_files(map, is_unfolded);
}

void list_lone_streams(struct map *map, const struct models *models)
{
    FOR_EACH (struct file *, file, map->files) {
        if (file->kind != KIND_IPL || file->parent || !is_streamed(file) || !GAMES[map->game].has_streams)
            continue;
        report(map, C_VALUE_GUESSED, place_at(file->shown, 0),
               "no IPL of the map streams this file, so it becomes a text IPL that is always loaded");
        FOR_EACH_RECORD (record, file, S_INST) {
            if (record_lod_index(record) != -1)
                report(map, C_LOD_DROPPED, place_of(record, F_LOD),
                       "the row that its lod points at is not in the map, so the link is cleared");
            link_clear(record);
        }
        if (medium_is_binary(file->medium))
            file_make_text(map, file, models);
        file->path = path_with_extension(map->heap, file->path, is_stream(file) ? "_all.ipl" : ".ipl");
    }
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

void choose_media(struct map *map)
{

    for (size_t i = 0, count = map->files.count; i < count; i++) {
        struct file *file = map->files.items[i];
        if (file->medium == MEDIUM_OPL) {
            file->path = path_with_extension(map->heap, file->path, ".ipl");
            file->medium = MEDIUM_TEXT;
        } else if (GAMES[map->game].compiles_placements && file->records[S_INST].count > 0) {
            separate_placements(map, file);
        }
    }
}

static const char *const EXTENSIONS[KIND_COUNT] = {".ide", ".ipl", ".dat"};

struct file *add_result_file(struct map *map, enum game from, enum kind kind, const char *purpose)
{
    const struct file *neighbour = map->files.count > 0 ? map->files.items[0] : NULL;
    struct hash names = {0};

    FOR_EACH (const struct file *, file, map->files) {
        hash_add(map->heap, &names, path_name(file->path));
        neighbour = neighbour->kind != kind && file->kind == kind ? file : neighbour;
    }

    const char *folder = neighbour ? path_folder(map->heap, neighbour->path) : "";
    const char *name = kind == KIND_OBJECT_DAT ? "object.dat" : NULL;
    for (unsigned attempt = 0; !name || (kind != KIND_OBJECT_DAT && hash_get(&names, name)); attempt++)
        name = arena_format(map->heap, "%s_%s%s", GAMES[from].name,
                            name_stem(map->heap, span_of(purpose), IMG_MAX_STEM, attempt), EXTENSIONS[kind]);

    struct file *file =
        map_add_file(map, path_join(map->heap, kind == KIND_OBJECT_DAT && *folder ? "data" : folder, name), kind);
    file->tidy = true;
    return file;
}

/* The games do not read a level line as UTF-8. */
static char *in_ascii(struct heap *heap, const char *path)
{
    char *plain = arena_string(heap, path);
    char *out = plain;

    for (const char *end = path + strlen(path); path < end; out++) {
        const uint32_t character = utf8_next(&path, end);
        *out = (char)(character < 0x7F ? character : '_');
    }
    *out = '\0';
    return plain;
}

/* Mod Loader takes a line only if its path starts with a plain folder and ends in a known extension. */
static void suit_mod_loader(struct heap *heap, struct file *file)
{
    char *path = in_ascii(heap, file->path);
    const size_t plain = strspn(path, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");

    for (char *at = path; *at; at++)
        if ((unsigned char)*at <= ' ' || strchr(",#<>:\"|?*\\", *at))
            *at = '_';
    if (file->kind == KIND_OBJECT_DAT)
        file->path = "data/object.dat";
    else
        file->path = path_join(
            heap, plain > 0 && path[plain] == '/' ? "" : "data/maps",
            kind_of_name(path) == file->kind ? path : path_with_extension(heap, path, EXTENSIONS[file->kind]));
}

static const char *with_prefix(struct map *map, struct route route, const char *path)
{
    return arena_format(map->heap, "%.*s%s_%s", (int)(path_name(path) - path), path, source_name(route),
                        path_name(path));
}

/* A mod loader replaces files by name alone, whatever their folder. Gives how many prefixes the name has got. */
static unsigned avoid_names(struct map *map, struct route route, struct file *file, struct hash *taken,
                            const struct hash *own)
{
    unsigned count = 0;

    for (; hash_get(taken, path_name(file->path)) || (count > 0 && hash_get(own, path_name(file->path))); count++)
        file->path = with_prefix(map, route, file->path);
    if (count > 0)
        report(map, C_FILE_RENAMED, place_at(file->shown, 0), "another file has this name, so it is written as %s",
               path_name(file->path));
    if (route.is_whole_mod || !is_ascii(span_of(path_name(file->shown))))
        hash_add(map->heap, taken, path_name(file->path));
    return count;
}

static void avoid_interior_name(struct map *map, struct route route, struct file *file)
{
    if (!changes_game(route) || !has_store(route.to, STORE_INTERIOR_OCCL) || file->records[S_OCCL].count == 0 ||
        !holds_interior_occluders(file))
        return;
    file->path = path_with_extension(map->heap, file->path, "_.ipl");
    report(map, C_FILE_RENAMED, place_at(file->shown, 0),
           "%s would take its occluders for interior ones, so it is written as %s", target_name(route),
           path_name(file->path));
}

void name_files(struct map *map, struct route route, const struct map *target)
{
    unsigned *prefixes = heap_zeroed(map->heap, map->files.count, sizeof *prefixes);
    struct hash taken = {0};
    struct hash own = {0};

    FOR_EACH (struct file *, file, map->files) {
        if (route.is_whole_mod)
            suit_mod_loader(map->heap, file);
        else if (target)
            file->path = in_ascii(map->heap, file->path);
        avoid_interior_name(map, route, file);
        hash_add(map->heap, &own, path_name(file->path));
    }
    if (!target)
        return;
    FOR_EACH (const struct file *, file, target->files)
        hash_add(map->heap, &taken, path_name(file->path));
    FOR_EACH (struct file *, file, map->files)
        if (!file->parent && file->kind != KIND_OBJECT_DAT)
            prefixes[file->position] = avoid_names(map, route, file, &taken, &own);
    FOR_EACH (struct file *, file, map->files)
        for (unsigned i = 0; file->parent && i < prefixes[file->parent->position]; i++)
            file->path = with_prefix(map, route, file->path);
}

static bool has_dropped_rows(const struct file *file)
{
    for (uint32_t line = 1; line <= file->lines.count; line++)
        if (file_line_info(file, line)->role == LINE_DROPPED)
            return true;
    return file->remarks.count > 0;
}

static bool is_needed(const struct file *file)
{
    return file->position > 0;
}

void remove_empty_files(struct map *map)
{
    const bool *has_streams = links_mark_parents(map);

    FOR_EACH (struct file *, file, map->files)
        file->position = has_streams[file_at] || file_has_records(file) || has_dropped_rows(file);
    map_keep_files(map, is_needed);
}
