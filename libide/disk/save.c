#include "disk/save.h"

#include "binary/binary_ipl.h"
#include "disk/load.h"
#include "disk/output.h"
#include "map/links.h"
#include "text/outline.h"
#include "text/writer.h"

static void write_file(struct ide_map *map, const void *subject, struct buffer *out)
{
    const struct file *file = subject;

    if (file->medium == MEDIUM_BINARY)
        binary_write(map, file, out);
    else
        text_write(map, file, out);
}

static const char *name_for_id(struct ide_map *map, const struct models *models, const struct ide_record *record)
{
    const struct model *model = model_of(models, record);

    if (model)
        return model->name;
    const char *name = arena_format(map->heap, "model_%.0f", record_number(record, F_MODEL_ID));
    report(map, C_VALUE_GUESSED, place_of(record, NO_FIELD),
           "no IDE names this id, so the row says %s; add the definitions with --with", name);
    return name;
}

void file_make_text(struct ide_map *map, struct file *file, const struct models *models)
{
    struct row row = {0};
    struct fit fit;

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        FOR_EACH (struct ide_record *, record, file->records[section]) {
            if (!record->layout) {
                report(map, C_ROW_DROPPED, place_of(record, NO_FIELD), "text cannot hold this unreadable record");
                record->home = NULL;
                continue;
            }
            row_load(&row, record);
            if (section == S_INST && !row.has[F_MODEL])
                row_set_text(&row, F_MODEL, name_for_id(map, models, record));
            row_fit(&row, section_layout(section, GAME_SA, PART_HEAD), FILL_NEEDED, &fit);
            record_assign(map, record, fit.layout, fit.values, fit.count);
        }
        file_sweep(file, section);
    }
    file->medium = MEDIUM_TEXT;
    file->source = (struct span){NULL, 0};
    map->edited = true;
}

static void check_binary_rows(struct ide_map *map, const struct file *file)
{
    bool has_own_links = false;

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        if (!binary_holds(section) && file->records[section].count > 0)
            report(map, C_NOT_BINARY, place_of(file->records[section].items[0], NO_FIELD),
                   "a binary IPL cannot hold %s rows; move them to a text file, or add --section inst",
                   SECTIONS[section].name);
        FOR_EACH (const struct ide_record *, record, file->records[section]) {
            if (binary_holds(section) && !record->layout && record->origin->lines.count > 0)
                report(map, C_NOT_BINARY, place_of(record, NO_FIELD),
                       "a binary IPL cannot hold a row that could not be read");
            if (record->has_extra)
                report(map, C_VALUE_DROPPED, place_of(record, NO_FIELD),
                       "a binary IPL has no place for the row's extra fields");
            has_own_links |= record->lod && record->lod->home == file;
        }
    }
    for (uint32_t line = 1; line <= file->lines.count; line++)
        if (file_line_info(file, line)->role == LINE_STRAY)
            report(map, C_ROW_DROPPED, place_of_line(file, line),
                   "a binary IPL has no place for text outside a section");
    if (has_own_links)
        report(map, C_LOD_DROPPED, place_at(file->shown, 0),
               "the LOD indices of a binary IPL count the rows of its text parent, no longer its own");
}

/* A parent of streams must stay text, as must every file that is no IPL. */
static void make_binary(struct ide_map *map, output_list *items)
{
    bool *is_parent = heap_zeroed(map->heap, map->files.count, sizeof *is_parent);
    size_t count = 0;

    FOR_EACH (const struct file *, file, map->files)
        if (file->parent)
            is_parent[file->parent->position] = true;
    for (size_t i = 0; i < items->count && map->game == GAME_SA; i++) {
        struct file *copy = memcpy(arena_take(map->heap, sizeof *copy), items->items[i].subject, sizeof *copy);
        if (copy->kind != KIND_IPL || is_parent[copy->position])
            continue;
        check_binary_rows(map, items->items[i].subject);
        copy->padding = copy->medium == MEDIUM_BINARY ? copy->padding : IMG_SECTOR;
        copy->medium = MEDIUM_BINARY;
        items->items[i].subject = copy;
        count++;
    }
    if (count == 0)
        report(map, C_NOT_BINARY, place_at(map->files.count ? map->files.items[0]->shown : NULL, 0),
               "only the IPL files of sa have a binary form");
}

/* A stand-in for the file that has only one section's rows, in a fresh frame. */
static const struct file *section_only(struct ide_map *map, const struct file *file, enum section_id section)
{
    struct file *part = file_new(map, file->path, file->kind);

    part->shown = file->shown;
    part->medium = file->medium;
    part->encoding = file->encoding;
    part->padding = file->padding;
    part->position = file->position;
    part->tidy = file->tidy;
    part->records[section] = file->records[section];
    return part;
}

void save_game_files(struct ide_map *map, const char *format, const char *path)
{
    const char *wanted = map->session->options.section;
    const enum section_id section = wanted ? map_section_named(map, wanted) : NO_SECTION;
    struct models models = {0};
    output_list items = {0};

    if (format && !name_in(format, "text binary"))
        report(map, C_USAGE, NOWHERE, "there is no format %s", format);
    if (map_failed(map))
        return;
    if (format && same_name(format, "text"))
        models_index(map, &models);
    FOR_EACH (struct file *, file, map->files)
        if (format && same_name(format, "text") && file->medium == MEDIUM_BINARY)
            file_make_text(map, file, &models);
    links_number(map);
    FOR_EACH (const struct file *, file, map->files)
        if (!wanted || file->records[section].count > 0 ||
            (map->files.count == 1 && file->kind == SECTIONS[section].kind))
            LIST_PUSH(map->heap, items,
                      ((struct output_item){file->path, write_file, wanted ? section_only(map, file, section) : file}));
    if (format && same_name(format, "binary"))
        make_binary(map, &items);
    output_write(map, path, items.items, items.count);
}

struct ide_map *map_as_written(struct ide_map *map)
{
    if (!map->edited)
        return map;
    struct ide_map *copy = map_companion(map, map->game);
    links_number(map);
    FOR_EACH (const struct file *, file, map->files) {
        struct file *reread = map_add_file(copy, file->path, file->kind);
        struct buffer bytes = {map->heap};
        write_file(map, file, &bytes);
        const struct span written = {buffer_text(&bytes), bytes.size};
        reread->medium = file->medium;
        if (file->medium == MEDIUM_BINARY ? !binary_accept(copy, reread, written)
                                          : !text_decode(copy, reread, written) || !text_outline(copy, reread))
            return map;
    }
    load_parse_files(copy);
    return copy;
}

struct request {
    const char *format;
    const char *path;
};

static void write_map(struct ide_map *map, const void *arguments)
{
    const struct request *request = arguments;

    if (map_is_ready(map))
        save_game_files(map, request->format, request->path);
}

ide_status ide_write(ide_map *map, const char *format, const char *path)
{
    return map_call(map, write_map, &(struct request){format, path});
}
