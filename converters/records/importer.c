#include "records/importer.h"

#include "binary/binary_ipl.h"
#include "binary/wpl.h"
#include "load/media.h"
#include "records/export.h"
#include "support/numbers.h"
#include "text/game_misreads.h"

static const char *const DEFAULT_PATHS[KIND_COUNT] = {"map.ide", "map.ipl", "object.dat"};

struct importer *importer_new(struct import *import, const char *name)
{
    struct map *map = import->session->map;
    struct importer *importer = arena_zeroed(map->heap, sizeof *importer);

    importer->import = import;
    importer->map = map;
    importer->name = name;
    LIST_PUSH(map->heap, import->importers, importer);
    importer->by_path.exact_case = true;
    return importer;
}

struct imported_file *importer_adopt(struct importer *importer, struct file *file)
{
    struct heap *heap = importer->map->heap;
    struct imported_file *imported = arena_zeroed(heap, sizeof *imported);

    imported->file = file;
    memset((void *)importer->only_files, 0, sizeof importer->only_files);
    LIST_PUSH(heap, importer->files, imported);
    *hash_slot(heap, &importer->by_path, file->path) = imported;
    return imported;
}

struct imported_file *importer_add_file(struct importer *importer, const char *path, enum kind kind, struct place place)
{
    struct map *map = importer->map;
    const char *plain = path_plain(map->heap, path);
    struct file *file = NULL;

    if (!path_stays_inside(path))
        report(map, C_BAD_PATH, place, "the path of the file '%s' must be relative, and have no .. in it", path);
    else if (hash_get(&importer->by_path, plain))
        report(map, C_BAD_PATH, place, "the path %s is listed twice", path);
    else
        file = map_add_file(map, plain, kind);
    if (file && kind == KIND_IPL && GAMES[map->game].compiles_placements && name_ends(plain, ".wpl"))
        file->medium = MEDIUM_WPL;
    return file ? importer_adopt(importer, file) : NULL;
}

static void set_source_aside(struct importer *importer, struct imported_file *imported)
{
    struct file *file = imported->file;

    imported->line_count = file_last_line(file);
    imported->old_by_line = heap_zeroed(importer->map->heap, imported->line_count + 1, sizeof *imported->old_by_line);
    imported->new_by_line = heap_zeroed(importer->map->heap, imported->line_count + 1, sizeof *imported->new_by_line);
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        imported->old[section] = file->records[section];
        file->records[section] = (record_list){0};
        FOR_EACH (struct ide_record *, record, imported->old[section])
            imported->old_by_line[record->line] = record;
    }
}

void importer_start(struct importer *importer)
{
    struct import *import = importer->import;

    if (!import->has_old_models)
        models_index(importer->map, import->session->context, &import->old_models);
    import->has_old_models = true;
    FOR_EACH (struct imported_file *, imported, importer->files)
        set_source_aside(importer, imported);
    importer->has_started = true;
    importer->map->edited = true;
}

static struct imported_file *only_file_for(struct importer *importer, const struct raw_record *raw)
{
    const enum kind kind = SECTIONS[raw->section].kind;
    struct imported_file *found[2] = {NULL, NULL};
    size_t counts[2] = {0, 0}; /* of this kind; with this section too */

    if (importer->only_files[raw->section])
        return importer->only_files[raw->section];
    FOR_EACH (struct imported_file *, imported, importer->files) {
        for (size_t i = 0; i < 1U + (imported->old[raw->section].count > 0) && imported->file->kind == kind; i++) {
            found[i] = imported;
            counts[i]++;
        }
    }
    if (counts[0] == 0)
        return importer_add_file(
            importer,
            GAMES[importer->map->game].compiles_placements && raw->section == S_INST ? "map.opl" : DEFAULT_PATHS[kind],
            kind, raw->place);
    if (counts[0] == 1 || counts[1] == 1)
        return importer->only_files[raw->section] = found[counts[0] != 1];
    report(importer->map, C_MISSING_FIELD, raw->place, "file has no value, and %zu files could hold the record",
           counts[0]);
    return NULL;
}

static struct imported_file *named_file(struct importer *importer, const struct raw_record *raw,
                                        const struct datum *datum)
{
    struct map *map = importer->map;
    const enum kind kind = SECTIONS[raw->section].kind;
    const char *path = datum_as_text(datum);
    struct imported_file *imported = path ? hash_get(&importer->by_path, path) : NULL;

    if (path && !imported)
        path = datum_as_word(map->heap, datum);
    if (path && !imported && path_stays_inside(path))
        imported = hash_get(&importer->by_path, path_plain(map->heap, path));
    if (imported ? imported->file->kind == kind
                 : path && (kind_of_name(path) == kind || (kind == KIND_OBJECT_DAT && name_ends(path, ".dat"))))
        return imported ? imported : importer_add_file(importer, path, kind, raw->locate(raw, "file"));
    report(map, C_BAD_VALUE, raw->locate(raw, "file"), "file is %s: a row of %s needs a file such as %s",
           datum_text(map->heap, datum), SECTIONS[raw->section].name, DEFAULT_PATHS[kind]);
    return NULL;
}

/* A table alone has no list of files, but only a binary placement is exported with a key that starts with its id. */
static bool is_binary_row(const struct importer *importer, const struct raw_record *raw)
{
    const struct datum *model = raw_find(raw, "model");
    const struct datum *datum = raw_find(raw, "key");
    const char *key = datum ? datum_as_text(datum) : NULL;

    return GAMES[importer->map->game].has_streams && raw->section == S_INST && raw->is_table && key && is_digit(*key) &&
           strchr(key, '@') && (!model || model->kind == DATUM_EMPTY || key_model_name(key).length > 0) &&
           raw_find(raw, "file");
}

static struct imported_file *file_for(struct importer *importer, const struct raw_record *raw)
{
    const struct datum *datum = raw_find(raw, "file");
    struct imported_file *imported = importer->base;
    const size_t known = importer->files.count;

    if (!imported)
        imported =
            datum && datum->kind != DATUM_EMPTY ? named_file(importer, raw, datum) : only_file_for(importer, raw);
    if (imported && importer->files.count > known && is_binary_row(importer, raw)) {
        imported->file->medium = MEDIUM_BINARY;
        imported->file->padding = IMG_SECTOR;
    }
    if (imported && medium_is_binary(imported->file->medium) &&
        !(imported->file->medium == MEDIUM_WPL ? wpl_holds : binary_holds)(raw->section)) {
        report(importer->map, C_NOT_BINARY, raw->locate(raw, "file"),
               "file is the binary %s, which cannot hold %s rows", imported->file->path, SECTIONS[raw->section].name);
        return NULL;
    }
    return imported;
}

/* The source's record on the line that the raw record names, if it is of the same kind. */
static struct ide_record *old_record(struct importer *importer, const struct raw_record *raw,
                                     const struct imported_file *imported)
{
    const struct datum *datum = raw_find(raw, "line");
    const struct open_group *group = &importer->group;
    double line = 0;

    if (!datum && raw->part == PART_NODE && group->old && group->given[PART_NODE] <= PATH_NODES)
        return imported->old[raw->section].items[group->old->index + group->given[PART_NODE]];
    if (!datum || datum->kind == DATUM_EMPTY)
        return NULL;
    if (datum_as_number(raw, datum, NULL, &line).why || !is_whole(line) || line < 0) {
        report(importer->map, C_BAD_VALUE, raw->locate(raw, "line"),
               "line is %s: it must be a line number, or empty for a new row", datum_text(importer->map->heap, datum));
        return NULL;
    }
    struct ide_record *old =
        line >= 1 && line <= (double)imported->line_count ? imported->old_by_line[(size_t)line] : NULL;
    return old && old->layout && old->section == raw->section && old->layout->part == raw->part ? old : NULL;
}

/* A key or a link as text. A number has one spelling, so that 2.0 finds 2. */
static const char *key_text(struct heap *heap, const struct datum *datum, bool *is_number, double *number)
{
    const char *text = datum ? datum_as_word(heap, datum) : NULL;

    *number = datum ? datum->number : 0;
    *is_number = datum && (datum->kind == DATUM_NUMBER ||
                           (datum->kind == DATUM_CELL && parse_real(span_of(text), number) && fits_32_bits(*number)));
    if (*is_number)
        return real_text(heap, *number);
    return text && *text ? arena_string(heap, text) : NULL;
}

static void request_link(struct importer *importer, const struct raw_record *raw, const struct ide_record *old,
                         struct ide_record *record)
{
    struct heap *heap = importer->map->heap;
    const struct datum *lod = raw_find(raw, "lod");
    struct link_request request = {record, .input = raw->place.file, .line = raw->place.line,
                                   .number = importer->record_number};
    union value *index = record->layout ? record_value(record, F_LOD) : NULL;
    double number = 0;

    request.key = key_text(heap, raw_find(raw, "key"), &request.is_key_number, &number);
    request.lod = key_text(heap, lod, &request.is_lod_number, &number);
    if (request.is_lod_number && index && lod->kind == DATUM_CELL)
        index->number = signed_bits(bits_of(number));
    if (request.is_lod_number && (!index || index->number < 0))
        request.lod = NULL;
    /* The input cannot name a LOD that is no record, and a table may lack the column. */
    if (old && old->lod && index && (!request.lod || request.is_lod_number) &&
        (lod ? !old->lod->layout && index->number == old->lod->index : raw->is_table)) {
        request.old_lod = old->lod;
        request.lod = NULL;
    }
    if (request.lod) {
        const struct place place = raw->locate(raw, "lod");
        request.lod_place = arena_clone(heap, &place, sizeof place);
    }
    if (request.key || request.lod || request.old_lod)
        LIST_PUSH(importer->map->heap, importer->links, request);
}

void importer_add(struct importer *importer, const struct raw_record *raw)
{
    struct open_group *group = &importer->group;
    struct map *map = importer->map;

    if (raw->part == PART_HEAD) {
        group->head = NULL;
        group->old = NULL;
        group->home = file_for(importer, raw);
        group->place = raw->place;
        for (enum part part = PART_HEAD; part < PART_COUNT; part++)
            group->parts[part].count = group->given[part] = 0;
    }
    group->given[raw->part]++;
    if (!group->home)
        return;
    const struct ide_record *old = old_record(importer, raw, group->home);
    struct ide_record *record = old ? record_new(map, raw->section, old->origin, old->line)
                                    : record_new(map, raw->section, raw->input, raw->place.line);
    record->home = group->home->file;
    if (old) {
        record->spelling = old->spelling;
        record->has_comment = old->has_comment;
        record->hash_in_name = old->hash_in_name;
        if (!group->home->new_by_line[old->line])
            group->home->new_by_line[old->line] = record;
    }
    const bool is_sound = import_fields(importer, raw, old, record);
    if (is_sound && raw->section == S_INST && GAMES[map->game].has_ids)
        importer_note_model(importer, raw, old, record);
    if (is_sound && !(old && old->values == record->values))
        warn_of_misread_record(map, record, raw->place);
    if (raw->section == S_INST && !goes_by_names(map->game))
        request_link(importer, raw, old, record);
    if (raw->part == PART_HEAD) {
        group->head = is_sound ? record : NULL;
        group->old = old;
    }
    if (!old && importer->record_number > 0 && SECTIONS[raw->section].shape == SHAPE_FLAT) {
        record->has_label = true;
        record->label = record_label(raw->section, importer->record_number - 1);
    }
    if (is_sound && SECTIONS[raw->section].shape == SHAPE_FLAT)
        record_append(map, record->home, record);
    else if (is_sound)
        LIST_PUSH(map->heap, group->parts[raw->part], record);
}

void name_the_record(struct map *map, size_t first, enum section_id section, uint32_t number)
{
    for (size_t i = first; number > 0 && i < map->log->diagnostics.count; i++) {
        struct ide_diagnostic *diagnostic = map->log->diagnostics.items[i];
        diagnostic->message = labelled(map->heap, record_label(section, number - 1), diagnostic->message);
    }
}
