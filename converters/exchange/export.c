#include "exchange/export.h"

#include "load/media.h"
#include "load/save.h"
#include "map/links.h"
#include "map/rotation.h"
#include "support/numbers.h"

static void make_tags(struct export *export)
{
    struct map *map = export->map;
    struct hash paths = {.exact_case = true};
    struct hash tags = {0};

    export->tags = heap_zeroed(map->heap, map->files.count, sizeof *export->tags);
    FOR_EACH (const struct file *, file, map->files) {
        const char *tag = path_stem(map->heap, file->path);
        if (!hash_add(map->heap, &paths, file->path))
            report(map, C_BAD_PATH, place_at(file->shown, 0),
                   "another input has the path %s too; convert their common folder, or rename one", file->path);
        if (!path_stays_inside(file->path) || !is_utf8(span_of(file->path)))
            report(map, C_BAD_PATH, place_at(file->shown, 0),
                   "an export cannot hold this name, which is not UTF-8 or not plain; rename the file");
        while (file->records[S_INST].count > 0 && !hash_add(map->heap, &tags, tag))
            tag = arena_format(map->heap, "%s~%zu", tag, file->position + 1);
        export->tags[file->position] = tag;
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

struct export *export_prepare(struct session *session)
{
    const struct options *options = &session->options;
    struct map *map = session->map;
    struct export *export = arena_take(map->heap, sizeof *export);

    *export =
        (struct export){map, chosen_section(session), NULL, !options->no_source, options->euler, options->semicolons};
    if (map_failed(map))
        return NULL;
    if (export->has_source) {
        export->map = map_as_written(map);
    } else {
        if (map->edited)
            links_number(map);
        FOR_EACH (const struct file *, file, map->files)
            report_unheld_lines(map, export, file);
    }
    make_tags(export);
    return map_failed(map) ? NULL : export;
}

void key_add(const struct export *export, const struct ide_record *record, struct buffer *out,
             void (*add_text)(struct buffer *, struct span))
{
    const char *model = record_text(record, F_MODEL);

    if (model)
        add_text(out, span_of(model));
    else
        buffer_add_integer(out, (int64_t)record_number(record, F_MODEL_ID));
    buffer_add_char(out, '@');
    add_text(out, span_of(export->tags[record->home->position]));
    buffer_add_char(out, ':');
    buffer_add_integer(out, record->index);
}

const struct ide_record *exported_lod(const struct ide_record *record)
{
    return record->lod && record->lod->layout ? record->lod : NULL;
}

void record_angles(const struct ide_record *record, double angles[3])
{
    double stored[4];

    record_vector(record, F_ROT_X, stored);
    stored[3] = record_number(record, F_ROT_W);
    rotation_to_angles(stored, angles);
}
