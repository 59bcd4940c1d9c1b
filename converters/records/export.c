#include "records/export.h"

#include "load/media.h"
#include "map/links.h"
#include "map/models.h"
#include "map/rotation.h"
#include "records/keys.h"
#include "save/save.h"
#include "support/numbers.h"

static void check_paths(struct map *map)
{
    struct hash paths = {.exact_case = true};

    FOR_EACH (const struct file *, file, map->files) {
        if (!hash_add(map->heap, &paths, file->path))
            report(map, C_BAD_PATH, place_at(file->shown, 0),
                   "another input has the path %s too; convert their common folder, or rename one", file->path);
        if (!path_stays_inside(file->path) || !is_utf8(span_of(file->path)))
            report(map, C_BAD_PATH, place_at(file->shown, 0),
                   "an export cannot hold this name, which is not UTF-8 or not plain; rename the file");
    }
}

static void report_unheld_lines(struct map *map, const struct export *export, const struct file *file)
{
    static const char *const WHY = "without the source, this line is left out, because it is no record";

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        FOR_EACH (const struct ide_record *, record, file->records[section])
            if (!record->layout && export_wants(export, section))
                report(map, C_ROW_DROPPED, place_of(record, NO_FIELD), "%s", WHY);
    for (uint32_t line = 1; line <= file->lines.count && export->section == NO_SECTION; line++)
        if (file_line_info(file, line)->role == LINE_STRAY || file_line_info(file, line)->role == LINE_UNREAD)
            report(map, C_ROW_DROPPED, place_of_line(file, line), "%s", WHY);
}

/* Nothing points at the rows of a stream, so a copy of it can stand in the map's place. */
static struct map *with_binary_names(struct map *map, const struct map *context)
{
    struct map *named = NULL;
    struct models models;
    struct row row = {0};

    FOR_EACH (const struct file *, file, map->files) {
        if (file->medium != MEDIUM_BINARY)
            continue;
        if (!named) {
            models_index(map, context, &models);
            named = arena_clone(map->heap, map, sizeof *named);
            named->files.items = heap_resize(map->heap, NULL, map->files.count, sizeof *map->files.items);
            memcpy((void *)named->files.items, (const void *)map->files.items,
                   map->files.count * sizeof *map->files.items);
        }
        struct file *copy = named->files.items[file_at] = file_copy(map, file);
        FOR_EACH_RECORD (record, copy, S_INST) {
            const char *name = placed_name(&models, record);
            if (name)
                record_make_text(map, record, name, &row);
        }
    }
    return named ? named : map;
}

static struct export *export_of(struct session *session, struct map *map, bool has_source)
{
    const struct options *options = &session->options;
    struct export *export = arena_take(map->heap, sizeof *export);

    if (has_source)
        map = map_as_written(map);
    else if (map->edited)
        links_number(map);
    *export = (struct export){
        with_binary_names(map, session->context), NO_SECTION, NULL, has_source, options->euler, options->semicolons};
    export->tags = file_tags(export->map);
    return export;
}

struct export *export_values(struct session *session)
{
    return export_of(session, session->map, true);
}

struct export *export_prepare(struct session *session, struct map *map)
{
    const enum section_id section = chosen_section(session);

    if (map_failed(map))
        return NULL;

    struct export *export = export_of(session, map, !session->options.no_source);
    export->section = section;
    export->world_files = map->world_files;
    if (!export->has_source)
        FOR_EACH (const struct file *, file, map->files)
            report_unheld_lines(map, export, file);
    check_paths(export->map);
    return map_failed(map) ? NULL : export;
}

void key_add(const struct export *export, const struct ide_record *record, struct buffer *out,
             void (*add_text)(struct buffer *, struct span))
{
    const char *model = record_text(record, F_MODEL);

    if (!model || record->home->medium == MEDIUM_BINARY)
        buffer_add_integer(out, (int64_t)record_number(record, F_MODEL_ID));
    if (model && record->home->medium == MEDIUM_BINARY)
        buffer_add_char(out, '/');
    if (model)
        add_text(out, span_of(model));
    buffer_add_char(out, '@');
    add_text(out, span_of(export->tags[record->home->position]));
    buffer_add_char(out, ':');
    buffer_add_integer(out, record->index);
}

struct span key_model_name(const char *key)
{
    const char *slash = key + strspn(key, "-0123456789");
    const char *end = strchr(slash, '@');

    return slash > key && *slash == '/' && end ? span_between(slash + 1, end) : (struct span){NULL, 0};
}

const struct ide_record *exported_lod(const struct ide_record *record)
{
    return record->lod && record->lod->layout ? record->lod : NULL;
}
