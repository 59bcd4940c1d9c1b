#include "save/delivery.h"

#include "load/media.h"
#include "save/destination.h"
#include "save/ownership.h"
#include "save/report.h"
#include "session/strict.h"

/* Extensions that promise something else than a game's map file. */
static const char FOREIGN_EXTENSIONS[] = ".tsv .xls .xlsx .xlsm .ods .xml .map .pwn .lua .yaml .yml .toml .ini .html "
                                         ".htm .md .pdf .doc .docx .png .jpg .jpeg .gif .bmp .webp "
                                         ".obj .fbx .dae .gltf .glb .blend .3ds .geojson .jsonl .sql .db .zip .rar .7z "
                                         ".gz .tar .img .dir .dff .txd .col .ymap .ytyp "
                                         ".exe .dll .asi .bat .cmd .ps1 .sh .py .js .cs .scm .gxt";

/* A name comes from the user or from a document, and either may say more than was meant. */
static void check_map_file_name(struct session *session, const struct output_item *item, bool is_folder,
                                bool is_asked_for)
{
    const struct file *file = item->subject;
    const enum kind named = kind_of_any_name(item->path);
    const bool is_foreign = name_in(path_extension(item->path), FOREIGN_EXTENSIONS) &&
                            !same_name(path_extension(item->path), path_extension(file->shown));
    const struct place place = place_at(item->path, 0);
    struct span start = {NULL, 0};
    const struct format *there = is_folder && named == KIND_COUNT ? format_on_disk(session, item->path, &start) : NULL;

    if (start.length > 0 && !(there && there->load && there->plan) && !session->options.force)
        report(session->map, C_BAD_PATH, place,
               "the output would replace this file, which is no map file; correct the path, or add --force");
    else if (is_foreign && !is_folder && !is_asked_for)
        report(session->map, C_USAGE, place,
               "gtamap writes no %s files of a map; choose a format with --to, or --to text for the game's own",
               path_extension(item->path));
    else if (is_folder ? name_in(path_extension(item->path), FOREIGN_EXTENSIONS)
                       : named != KIND_COUNT && named != file->kind)
        report(session->map, C_BAD_NAME, place, "the file holds %s rows, which its name does not say",
               KIND_NAMES[file->kind]);
}

static void check_portable(struct map *map, struct hash *names, const char *path)
{
    const char *complaint = path_windows_complaint(path);
    void **twin = hash_slot(map->heap, names, path);

    if (complaint)
        report(map, C_BAD_NAME, place_at(path, 0), "Windows cannot hold this name: %s", complaint);
    else if (*twin && strcmp(*twin, path) != 0)
        report(map, C_BAD_NAME, place_at(path, 0), "on Windows this is the same file as %s; rename one",
               (const char *)*twin);
    *twin = (void *)path;
}

/* Gives each item its whole path. */
static void place_items(struct session *session, struct plan *plan)
{
    struct map *map = session->map;
    struct hash names = {0};
    struct hash taken = {.exact_case = true};

    for (size_t i = 0; i < plan->items.count; i++) {
        struct output_item *item = &plan->items.items[i];
        if (plan->is_folder)
            check_portable(map, &names, item->path);
        item->path = plan->is_folder ? path_join(map->heap, plan->path, item->path) : plan->path;
        if (!item->path)
            continue;
        const char *identity = output_identity(session, item->path);
        if (identity && !hash_add(map->heap, &taken, identity))
            report(map, C_BAD_PATH, place_at(item->path, 0),
                   "two files would be written to this path; convert their common folder, or rename one");
        else if (!session->options.force && !item->merges &&
                 (output_was_read(session, item->path) ||
                  (plan->compared && output_was_read(plan->compared, item->path))))
            report(map, C_INPUT_REPLACED, place_at(item->path, 0),
                   "the output would replace this input; choose another -o, or add --force");
        else if (item->write == file_write)
            check_map_file_name(session, item, plan->is_folder, plan->form != NULL);
    }
}

/* Several files need a folder. */
static void settle_destination(struct session *session, struct plan *plan)
{
    const struct options *options = &session->options;
    struct map *map = session->map;

    plan->is_folder = plan_fills_folder(plan);
    if (plan->items.count == 0 && !options->changed_only)
        report(map, C_NOT_MAP_DATA, NOWHERE, "there is no file to write");
    if (!plan->path && plan->is_whole && !options->dry_run)
        report(map, C_USAGE, NOWHERE, "the result is a whole mod; name a folder for it with -o");
    else if (!plan->path && plan->items.count > 1 && !options->dry_run)
        report(map, C_USAGE, NOWHERE, "the result is %zu files; name a folder for them with -o", plan->items.count);
    else if (plan->path && !*plan->path)
        report(map, C_USAGE, NOWHERE, "the output's path is empty");
    else if (plan->is_folder && kind_of_name(plan->path) != KIND_COUNT && !output_is_folder(session, plan->path))
        report(map, C_OUTPUT_IS_FOLDER, place_at(plan->path, 0),
               "the map has several files, so this becomes a folder; %s",
               plan->is_whole   ? "end its name with /"
               : options->merge ? "--merge joins only files of one kind"
                                : "add --merge to make one file of them");
}

void deliver(struct session *session, struct plan *plan)
{
    const struct options *options = &session->options;
    const bool has_report = options->report && strcmp(options->report, SINK_PATH) != 0;
    struct map *map = session->map;

    settle_destination(session, plan);
    if (!map_failed(map))
        place_items(session, plan);
    if (!map_failed(map) && plan->is_folder)
        protect_folder(session, plan);

    const size_t results = plan->items.count;
    if (has_report && !map_failed(map))
        report_add(session, options->report, &plan->items);
    /* A diff is written first, and then refused if it has a change. */
    if (plan->compared ? map_failed(map) : !session_passes_strict(session))
        return;
    if (!options->dry_run)
        output_write(map, &session->io, plan->is_folder ? plan->path : NULL, &plan->items);
    else if (has_report)
        output_write(map, &session->io, NULL, &(output_list){plan->items.items + results, 1, 1});
}
