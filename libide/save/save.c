#include "save/save.h"

#include "binary/binary_ipl.h"
#include "load/media.h"
#include "map/links.h"

static const char *name_for_id(struct map *map, const struct models *models, const struct ide_record *record)
{
    const char *known = placed_name(models, record);

    if (known)
        return known;

    const char *name = arena_format(map->heap, "model_%.0f", record_number(record, F_MODEL_ID));
    report(map, C_VALUE_GUESSED, place_of(record, NO_FIELD),
           "no IDE names this id, so the row says %s; add the definitions with --with", name);
    return name;
}

void record_make_text(struct map *map, struct ide_record *record, const char *model, struct row *row)
{
    struct fit fit;

    row_load(row, record);
    if (model)
        row_set_text(row, F_MODEL, model);
    row_fit(row, section_layout(record->section, map->game, PART_HEAD), FILL_NEEDED, &fit);
    record_assign(map, record, fit.layout, fit.values, fit.count);
}

void file_make_text(struct map *map, struct file *file, const struct models *models)
{
    struct row row = {0};

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        FOR_EACH (struct ide_record *, record, file->records[section]) {
            if (!record->layout) {
                report(map, C_ROW_DROPPED, place_of(record, NO_FIELD), "text cannot hold this unreadable record");
                record->home = NULL;
                continue;
            }
            if (file->medium == MEDIUM_BINARY)
                record_make_text(map, record, section == S_INST ? name_for_id(map, models, record) : NULL, &row);
        }
        file_sweep(file, section);
    }
    if (file->medium == MEDIUM_WPL)
        file->path = path_with_extension(map->heap, file->path, ".opl");
    file->medium = file->medium == MEDIUM_WPL ? MEDIUM_OPL : MEDIUM_TEXT;
    /* A file that was compiled from text still has that as its source. */
    if (file->lines.count == 0)
        file->source = (struct span){NULL, 0};
}

static void check_binary_rows(struct map *map, const struct file *file)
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
static void make_binary(struct map *map, output_list *items)
{
    const bool *is_parent = links_mark_parents(map);
    size_t count = 0;

    for (size_t i = 0; i < items->count && GAMES[map->game].has_streams; i++) {
        struct file *copy = arena_clone(map->heap, items->items[i].subject, sizeof *copy);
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
static const struct file *section_only(struct map *map, const struct file *file, enum section_id section)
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

enum section_id chosen_section(struct session *session)
{
    return session->options.section ? map_section_named(session->map, session->options.section) : NO_SECTION;
}

bool file_is_chosen(const struct map *map, const struct file *file, enum section_id section)
{
    return section == NO_SECTION || file->records[section].count > 0 ||
           (map->files.count == 1 && file->kind == SECTIONS[section].kind);
}

void plan_own_files(struct session *session, struct plan *plan)
{
    struct map *map = session->map;
    const enum section_id section = chosen_section(session);

    links_number(map);
    FOR_EACH (const struct file *, file, map->files)
        if (file_is_chosen(map, file, section))
            LIST_PUSH(map->heap, plan->items,
                      ((struct output_item){file->path, file_write,
                                            section == NO_SECTION ? file : section_only(map, file, section)}));
}

struct file *file_copy(struct map *map, const struct file *file)
{
    struct file *copy = arena_clone(map->heap, file, sizeof *copy);

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        copy->records[section] = (record_list){0};
        FOR_EACH (const struct ide_record *, record, file->records[section])
            record_append(map, copy, record_copy(map, record));
    }
    return copy;
}

void plan_text_files(struct session *session, struct plan *plan)
{
    struct models models;

    models_index(session->map, session->context, &models);
    plan_own_files(session, plan);
    for (size_t i = 0; i < plan->items.count; i++) {
        struct output_item *item = &plan->items.items[i];
        if (!medium_is_binary(((const struct file *)item->subject)->medium))
            continue;
        struct file *copy = file_copy(session->map, item->subject);
        file_make_text(session->map, copy, &models);
        *item = (struct output_item){copy->path, item->write, copy};
    }
}

void plan_binary_files(struct session *session, struct plan *plan)
{
    plan_own_files(session, plan);
    if (!map_failed(session->map))
        make_binary(session->map, &plan->items);
}
