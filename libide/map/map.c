#include "map/map.h"

#include "dialects/meanings.h"
#include "map/links.h"

const char *const ROLE_OPTIONS[MAP_ROLE_COUNT] = {[MAP_CONTEXT] = "with", [MAP_TARGET] = "target"};

bool map_sweep(struct map *map)
{
    if (map->has_removals) {
        FOR_EACH (struct file *, file, map->files)
            file_sweep_all(file);
        links_number(map);
        map->has_removals = map_failed(map);
    }
    return !map_failed(map);
}

struct map *map_new(const struct map *map, enum game game, enum map_role role)
{
    return arena_clone(map->heap, &(struct map){map->heap, map->log, game, .role = role}, sizeof *map);
}

struct map *map_new_scratch(const struct map *map)
{
    struct map *scratch = map_new(map, map->game, MAP_INPUT);

    scratch->log = arena_take(map->heap, sizeof *scratch->log);
    *scratch->log = (struct log){map->heap};
    return scratch;
}

struct replaced_file *replacement_add(struct map *map)
{
    struct replaced_file *replacement = arena_zeroed(map->heap, sizeof *replacement);

    LIST_PUSH(map->heap, map->replacements, replacement);
    return replacement;
}

void report_in_check(struct map *map, enum code_id code, struct place place, const char *message)
{
    if (is_input(map))
        LIST_PUSH(map->heap, map->findings, ((struct finding){code, place, message}));
}

const char *and_more(struct heap *heap, size_t count)
{
    return count > 0 ? arena_format(heap, " and %zu more", count) : "";
}

struct file *file_new(struct map *map, const char *path, enum kind kind)
{
    struct file *file = arena_zeroed(map->heap, sizeof *file);

    file->path = path;
    file->shown = path;
    file->kind = kind;
    file->medium = name_ends(path, ".opl") ? MEDIUM_OPL : MEDIUM_TEXT;
    return file;
}

void map_attach_file(struct map *map, struct file *file)
{
    file->position = map->files.count;
    LIST_PUSH(map->heap, map->files, file);
}

struct file *map_add_file(struct map *map, const char *path, enum kind kind)
{
    struct file *file = file_new(map, path, kind);

    map_attach_file(map, file);
    return file;
}

void map_keep_files(struct map *map, bool (*is_kept)(const struct file *file))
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

size_t map_count(const struct map *map, enum section_id section)
{
    size_t count = 0;

    FOR_EACH_IN_SECTION (record, map, section)
        count += record->layout->part == PART_HEAD;
    return count;
}

bool map_has_kind(const struct map *map, enum kind kind)
{
    if (!map)
        return false;
    FOR_EACH (const struct file *, file, map->files)
        if (file->kind == kind)
            return true;
    return false;
}

enum section_id map_section_named(struct map *map, const char *name)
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
    if (name_in(path_extension(name), ".ipl .zon .opl .wpl"))
        return KIND_IPL;
    return same_name(name, "object.dat") ? KIND_OBJECT_DAT : KIND_COUNT;
}

enum kind kind_of_any_name(const char *path)
{
    const char *base = path_name(path);

    /* Copies of object.dat get names such as object_old.dat. */
    return name_ends(base, ".dat") && (name_starts(base, "object") || name_ends(base, "object.dat"))
               ? KIND_OBJECT_DAT
               : kind_of_name(path);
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

bool file_has_map_zones(const struct file *file)
{
    FOR_EACH_RECORD (zone, file, S_ZONE)
        if (record_number(zone, F_ZONE_TYPE) == ZONE_MAP)
            return true;
    return false;
}
