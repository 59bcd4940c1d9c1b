/* --merge. Links are pointers until the map is written, so they hold whatever the order of the rows. */
#include "edit/edit.h"

#include "dialects/meanings.h"
#include "edit/files.h"
#include "edit/lod_pairs.h"
#include "map/links.h"
#include "save/save.h"
#include "text/lexer.h"

/* The files that can become one. The game loads each of these groups in another way. */
enum group { DEFINITIONS, PLACEMENTS, COMPILED_PLACEMENTS, MAP_ZONES, GROUP_COUNT, UNMERGED = GROUP_COUNT };

struct merger {
    struct session *session;
    struct map *map;
    struct models models;
    file_list groups[GROUP_COUNT];
};

static enum group group_of(const struct map *map, const struct file *file)
{
    if (file->kind != KIND_IPL)
        return file->kind == KIND_IDE ? DEFINITIONS : UNMERGED;
    if (file->parent)
        return group_of(map, file->parent);
    if (GAMES[map->game].compiles_placements && file->medium != MEDIUM_TEXT)
        return COMPILED_PLACEMENTS;
    const bool has_own_keyword = strcmp(GAMES[map->game].map_zone_keyword, "IPL") != 0;
    return has_own_keyword && file->records[S_INST].count == 0 && file_has_map_zones(file) ? MAP_ZONES : PLACEMENTS;
}

static bool has_name(const struct map *map, const char *name)
{
    for (size_t i = 0; map && i < map->files.count; i++)
        if (same_name(path_name(map->files.items[i]->path), name))
            return true;
    return false;
}

static const char *common_folder(struct heap *heap, const file_list *files)
{
    const char *first = files->items[0]->path;
    size_t length = (size_t)(path_name(first) - first);

    FOR_EACH (const struct file *, file, *files)
        while (length > 0 && (first[length - 1] != '/' || strncmp(file->path, first, length) != 0))
            length--;
    return arena_copy(heap, first, length);
}

/* A file that only takes in its streams keeps its name. */
static const char *merged_path(const struct merger *merger, enum group group, const struct file *model)
{
    const file_list *files = &merger->groups[group];
    struct heap *heap = merger->map->heap;
    const char *extension = group == PLACEMENTS ? ".ipl" : group == DEFINITIONS ? ".ide" : path_extension(model->path);
    const char *name = arena_format(heap, "merged%s", extension);
    size_t children = 0;

    FOR_EACH (const struct file *, file, *files)
        children += file->parent == model;
    if (children + 1 == files->count && !is_stream(model))
        return model->path;
    for (unsigned number = 2; has_name(merger->session->target, name) || has_name(merger->session->context, name);
         number++)
        name = arena_format(heap, "merged_%u%s", number, extension);
    return arena_format(heap, "%s%s", common_folder(heap, files), name);
}

/* Comments often credit the authors, so they follow the rows. */
static void take_other_lines(struct map *map, const struct file *file, struct file *merged, struct hash *seen)
{
    struct tokens tokens;

    for (uint32_t line = 1; line <= file->lines.count; line++) {
        const enum line_role role = file_line_info(file, line)->role;
        if (role == LINE_ROW)
            continue;
        lex(file_line_text(file, line), file->kind, false, &tokens);
        if (role == LINE_STRAY && !file->tidy)
            report(map, C_ROW_DROPPED, place_of_line(file, line),
                   "no game reads this line, so the merged file has it only as a comment");
        struct span text = tokens.comment;
        if (role == LINE_STRAY || role == LINE_DROPPED)
            text = file_line_text(file, line);
        else if (text.length > 0)
            text = comment_text(text, file->kind);
        const char *remark = text.length > 0 ? arena_copy(map->heap, text.start, text.length) : NULL;
        if (remark && hash_add(map->heap, seen, remark))
            LIST_PUSH(map->heap, merged->remarks, remark);
    }
    FOR_EACH (const char *, remark, file->remarks)
        LIST_PUSH(map->heap, merged->remarks, remark);
}

/* `first_block` is where the blok rows that the file's placements count now start. */
static void take_rows(struct map *map, const struct file *file, struct file *merged, size_t first_block)
{
    FOR_EACH_RECORD (record, file, S_INST) {
        const bool has_lost_lod = !record->lod && record_lod_index(record) != -1;
        union value *block = record_value(record, F_BLOCK_INDEX);
        if (block && block->number >= 0)
            block->number = first_block == SIZE_MAX ? -1 : block->number + (double)first_block;
        if (!has_lost_lod)
            continue;
        report(map, C_LOD_DROPPED, place_of(record, F_LOD),
               "the row that its lod points at is not in the map, so the link is cleared%s",
               is_streamed(file) && !file->parent ? "; merge the stream's parent too" : "");
        link_clear(record);
    }
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        FOR_EACH (struct ide_record *, record, file->records[section])
            record_append(map, merged, record);
}

static struct file *new_merged_file(const struct merger *merger, enum group group)
{
    const file_list *files = &merger->groups[group];
    const struct file *model = files->items[0];
    bool has_zones_first = false;

    FOR_EACH (const struct file *, file, *files) {
        if (is_streamed(model) && !is_streamed(file))
            model = file;
        has_zones_first |= file_has_map_zones(file);
    }

    /* A placement belongs to the island whose zone has been read before it. */
    struct file *merged =
        file_like(merger->map, model, merged_path(merger, group, model), has_zones_first ? S_ZONE : NO_SECTION);
    if (group == PLACEMENTS)
        merged->medium = MEDIUM_TEXT;
    FOR_EACH (const struct file *, file, *files)
        if (file->encoding == ENCODING_LATIN1)
            merged->encoding = ENCODING_LATIN1;
    return merged;
}

static struct file *merge_group(struct merger *merger, enum group group, const file_list *streams)
{
    struct map *map = merger->map;
    struct file *merged = new_merged_file(merger, group);
    size_t *first_blocks = heap_zeroed(map->heap, map->files.count, sizeof *first_blocks);
    struct hash comments = {.exact_case = true};

    if (group == DEFINITIONS)
        warn_of_merged_lods(map);
    /* Parents come first, so that one that only takes in its streams keeps its indices. */
    for (int has_parent = 0; has_parent <= 1; has_parent++) {
        FOR_EACH (struct file *, file, merger->groups[group]) {
            if ((file->parent != NULL) != has_parent)
                continue;
            if (merged->records[S_INST].count > 0 && file->records[S_INST].count > 0)
                warn_of_stale_indices(merger->session, file, streams[file->position].count > 0);
            if (medium_is_binary(file->medium) && file->medium != merged->medium)
                file_make_text(map, file, &merger->models);
            first_blocks[file->position] = file->records[S_BLOK].count > 0 ? merged->records[S_BLOK].count : SIZE_MAX;
            take_other_lines(map, file, merged, &comments);
            take_rows(map, file, merged, first_blocks[(file->parent ? file->parent : file)->position]);
        }
    }
    heap_release(map->heap, first_blocks);
    hash_release(map->heap, &comments);
    return merged;
}

bool merge_files(struct session *session)
{
    struct map *map = session->map;
    struct merger merger = {session, map};
    struct file *merged[GROUP_COUNT + 1] = {NULL};
    const file_list *streams = streams_by_parent(map);
    const file_list before = {map->files.items, map->files.count};
    bool has_merged = false;

    models_index(map, session->context, &merger.models);
    enum group *groups = heap_zeroed(map->heap, before.count + 1, sizeof *groups);
    FOR_EACH (struct file *, file, before) {
        groups[file_at] = group_of(map, file);
        if (groups[file_at] != UNMERGED)
            LIST_PUSH(map->heap, merger.groups[groups[file_at]], file);
    }
    for (enum group group = DEFINITIONS; group < GROUP_COUNT; group++) {
        const file_list *files = &merger.groups[group];
        if (files->count > 1 || (files->count == 1 && is_streamed(files->items[0])))
            merged[group] = merge_group(&merger, group, streams);
        has_merged |= merged[group] != NULL;
    }
    memset(&map->files, 0, sizeof map->files);
    FOR_EACH (struct file *, file, before)
        if (!merged[groups[file_at]] || merger.groups[groups[file_at]].items[0] == file)
            map_attach_file(map, merged[groups[file_at]] ? merged[groups[file_at]] : file);
    map->edited |= has_merged;
    links_number(map);
    return has_merged;
}
