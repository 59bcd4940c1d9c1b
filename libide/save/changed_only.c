#include "save/changed_only.h"

#include "load/media.h"
#include "map/links.h"
#include "save/save.h"
#include "world/output.h"

static bool is_unchanged(struct map *map, const struct file *file)
{
    struct buffer written = {map->heap};
    struct buffer encoded = {map->heap};
    struct span source = file->source;

    /* Under a new name it is a new file. */
    if (!source.start || (!name_ends(file->shown, path_name(file->path)) && strcmp(file->shown, UNNAMED_INPUT) != 0))
        return false;
    if (file->encoding >= ENCODING_UTF16LE && encode_text(&encoded, source, file->encoding))
        source = (struct span){buffer_text(&encoded), encoded.size};
    file_write(map, file, &written);

    const bool is_same =
        written.size == source.length && memcmp(buffer_text(&written), source.start, source.length) == 0;
    buffer_release(&written);
    buffer_release(&encoded);
    return is_same;
}

static size_t plan_changed_game_files(struct session *session, const struct format *format, struct plan *plan)
{
    output_list *items = &plan->items;
    size_t kept = 0;

    (format ? format->plan : plan_own_files)(session, plan);

    const size_t count = items->count;
    plan->is_folder |= plan->path && count > 1;
    for (size_t i = 0; i < count && !map_failed(session->map); i++)
        if (items->items[i].write != file_write || !is_unchanged(session->map, items->items[i].subject))
            items->items[kept++] = items->items[i];
    items->count = kept;
    return count - kept;
}

/* An export holds the changed files, and the parents that their links point into. */
static size_t plan_export(struct session *session, const struct format *format, struct plan *plan)
{
    struct map *map = session->map;
    struct map *part = map_new(map, map->game, MAP_COPY);
    bool *is_wanted = heap_zeroed(map->heap, map->files.count + 1, sizeof *is_wanted);

    links_number(map);
    FOR_EACH (const struct file *, file, map->files)
        if (!is_unchanged(map, file))
            is_wanted[file_at] = is_wanted[file->parent ? file->parent->position : file_at] = true;
    FOR_EACH (struct file *, file, map->files)
        if (is_wanted[file_at])
            LIST_PUSH(map->heap, part->files, file);
    part->edited = true;
    if (part->files.count > 0) {
        plan->map = map_as_written(part);
        plan->map->role = MAP_INPUT;
        format->plan(session, plan);
    }
    return map->files.count - part->files.count;
}

void plan_files(struct session *session, const struct format *format, struct plan *plan)
{
    const struct options *options = &session->options;
    const bool is_own = !format || format->load;
    size_t unchanged = 0;

    if (options->changed_only)
        unchanged = (is_own ? plan_changed_game_files : plan_export)(session, format, plan);
    else
        (format ? format->plan : plan_own_files)(session, plan);
    if (is_own && !options->section)
        unchanged += world_files_plan(session->map, options->changed_only, &plan->items);
    else if (!is_own && !options->section && !format->shows_world)
        report_unexported(session->map, format->name, format->has_records && !options->changed_only);
    if (!options->changed_only)
        return;
    if (plan->items.count == 0 && !map_failed(session->map))
        report(session->map, C_UNCHANGED, NOWHERE, "no file has changed, so none is written");
    else if (unchanged > 0 && !map_failed(session->map))
        report(session->map, C_UNCHANGED, NOWHERE, "%zu unchanged %s left out", unchanged,
               unchanged == 1 ? "file is" : "files are");
}
