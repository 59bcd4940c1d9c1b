#include "map/map.h"

#include "map/assets.h"
#include "map/links.h"

#include <stdlib.h>

/* The first map and its session are one allocation, outside the heap that they own. */
struct root {
    struct ide_map map;
    struct session session;
    struct assets assets;
};

struct call {
    struct ide_map *map;
    void (*job)(struct ide_map *map, const void *arguments);
    const void *arguments;
};

ide_map *ide_map_new(void)
{
    struct root *root = calloc(1, sizeof *root);

    if (!root)
        return NULL;
    root->session.options.from = NO_GAME;
    root->map = (struct ide_map){&root->session, &root->session.heap, NO_GAME, .assets = &root->assets};
    return &root->map;
}

void ide_map_free(ide_map *map)
{
    if (!map)
        return;
    heap_destroy(map->heap);
    free(map);
}

const char *ide_game(const ide_map *map)
{
    return map->game == NO_GAME ? NULL : GAMES[map->game].name;
}

const char *ide_file_path(const ide_map *map, size_t index)
{
    return index < map->files.count ? map->files.items[index]->path : NULL;
}

static void run_call(void *context)
{
    const struct call *call = context;

    call->job(call->map, call->arguments);
}

ide_status map_call(struct ide_map *map, void (*job)(struct ide_map *map, const void *arguments), const void *arguments)
{
    struct session *session = map->session;
    struct call call = {map, job, arguments};

    session->status = IDE_OK;
    if (!session->out_of_memory && !heap_guard(map->heap, run_call, &call))
        session->out_of_memory = true;
    return session->out_of_memory ? IDE_SYSTEM_ERROR : session->status;
}

bool map_is_read(struct ide_map *map)
{
    if (map->session->failure != IDE_OK) {
        map->session->status = map->session->failure;
        return false;
    }
    if (map->game == NO_GAME)
        report(map, C_USAGE, NOWHERE, "the map has not been read");
    return map->game != NO_GAME;
}

bool map_is_ready(struct ide_map *map)
{
    if (!map_is_read(map))
        return false;
    if (map->has_removals) {
        FOR_EACH (struct file *, file, map->files)
            for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
                file_sweep(file, section);
        links_number(map);
        map->has_removals = map_failed(map);
    }
    return !map_failed(map);
}

struct ide_map *map_companion(struct ide_map *map, enum game game)
{
    struct ide_map *companion = arena_take(map->heap, sizeof *companion);

    *companion = (struct ide_map){map->session, map->heap, game, .quiet = true};
    companion->assets = arena_zeroed(map->heap, sizeof *companion->assets);
    return companion;
}

struct file *file_new(struct ide_map *map, const char *path, enum kind kind)
{
    struct file *file = arena_zeroed(map->heap, sizeof *file);

    file->path = path;
    file->shown = path;
    file->kind = kind;
    file->medium = name_ends(path, ".opl") ? MEDIUM_OPL : MEDIUM_TEXT;
    return file;
}

void map_attach_file(struct ide_map *map, struct file *file)
{
    file->position = map->files.count;
    LIST_PUSH(map->heap, map->files, file);
}

struct file *map_add_file(struct ide_map *map, const char *path, enum kind kind)
{
    struct file *file = file_new(map, path, kind);

    map_attach_file(map, file);
    return file;
}

void map_keep_files(struct ide_map *map, bool (*is_kept)(const struct file *file))
{
    size_t kept = 0;

    FOR_EACH (struct file *, file, map->files) {
        if (!is_kept(file))
            continue;
        file->position = kept;
        map->files.items[kept++] = file;
    }
    map->files.count = kept;
}

size_t map_count(const struct ide_map *map, enum section_id section)
{
    size_t count = 0;

    FOR_EACH_IN_SECTION (record, map, section)
        count += record->layout->part == PART_HEAD;
    return count;
}

bool map_progress(struct ide_map *map, const char *file, size_t done, size_t total)
{
    const struct session *session = map->session;

    if (!session->progress || session->progress(session->progress_context, file, done, total))
        return true;
    report(map, C_WRITE_FAILED, NOWHERE, "the run was interrupted; nothing was written");
    return false;
}

static bool map_has_kind(const struct ide_map *map, enum kind kind)
{
    FOR_EACH (const struct file *, file, map->files)
        if (file->kind == kind)
            return true;
    return false;
}

enum section_id map_section_named(struct ide_map *map, const char *name)
{
    struct suggestion suggestion = {name};
    enum section_id found = NO_SECTION;
    int best = -1;
    bool is_ambiguous = false;

    for (enum section_id id = S_OBJS; id < SECTION_COUNT; id++) {
        const struct section *section = &SECTIONS[id];
        const char *kind = KIND_NAMES[section->kind];
        if (name_starts(name, kind) && name[strlen(kind)] == '.' && same_name(name + strlen(kind) + 1, section->name))
            return id;
        suggest(&suggestion, section->name);
        if (!same_name(name, section->name))
            continue;
        const int fit = game_in(map->game, section_games(id)) ? 1 + map_has_kind(map, section->kind) : 0;
        is_ambiguous = fit == best || (is_ambiguous && fit < best);
        found = fit > best ? id : found;
        best = fit > best ? fit : best;
    }
    if (found == NO_SECTION)
        report(map, C_USAGE, NOWHERE, "there is no section %s%s", name, suggestion_text(map->heap, &suggestion));
    else if (is_ambiguous)
        report(map, C_USAGE, NOWHERE, "both IDE and IPL files have a section %s; write ide.%s or ipl.%s", name, name,
               name);
    return is_ambiguous ? NO_SECTION : found;
}

enum kind kind_of_name(const char *path)
{
    const char *name = path_name(path);

    if (name_ends(name, ".ide"))
        return KIND_IDE;
    if (name_in(path_extension(name), ".ipl .zon .opl"))
        return KIND_IPL;
    return same_name(name, "object.dat") ? KIND_OBJECT_DAT : KIND_COUNT;
}

struct span file_line(const struct file *file, uint32_t line)
{
    const size_t end = line < file->lines.count ? file->lines.items[line].start : file->source.length;

    return span_between(file->source.start + file_line_info(file, line)->start, file->source.start + end);
}

struct span file_line_text(const struct file *file, uint32_t line)
{
    struct span text = file_line(file, line);

    while (text.length > 0 && (text.start[text.length - 1] == '\n' || text.start[text.length - 1] == '\r'))
        text.length--;
    return text;
}

bool file_has_records(const struct file *file)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (file->records[section].count > 0)
            return true;
    return false;
}
