#include "api/delivery.h"

#include "api/changed_only.h"
#include "api/formats.h"
#include "load/media.h"
#include "save/asset_save.h"
#include "save/save.h"
#include "save/wpl_files.h"

enum { EXAMINED_BYTES = 64 << 10 };

/* Extensions that promise something else than a game's map file. */
static const char FOREIGN_EXTENSIONS[] = ".tsv .xls .xlsx .xlsm .ods .xml .map .pwn .lua .yaml .yml .toml .ini .html "
                                         ".htm .md .pdf .doc .docx .png .jpg .jpeg .gif .bmp .webp "
                                         ".obj .fbx .dae .gltf .glb .blend .3ds .geojson .jsonl .sql .db .zip .rar .7z "
                                         ".gz .tar .img .dir .dff .txd .col .ymap .ytyp "
                                         ".exe .dll .asi .bat .cmd .ps1 .sh .py .js .cs .scm .gxt";

static bool goes_to_disk(const struct session *session)
{
    return !session->io.file_sink;
}

bool output_is_folder(const struct session *session, const char *path)
{
    return path && *path &&
           (!*path_name(path) ||
            (goes_to_disk(session) && platform_examine(session->map->heap, path).type == PATH_FOLDER));
}

const char *output_identity(const struct session *session, const char *path)
{
    struct heap *heap = session->map->heap;
    enum path_type type = PATH_MISSING;

    if (!goes_to_disk(session))
        return path_plain(heap, path);

    const char *destination = platform_destination(heap, path, &type);
    /* Its folders need not be there yet. */
    for (const char *folder = path_folder(heap, destination); type != PATH_DEVICE; folder = path_folder(heap, folder)) {
        const char *real = platform_real_path(heap, *folder ? folder : ".");
        if (real || strlen(folder) <= 1)
            return path_plain(heap, path_join(heap, real ? real : folder, destination + strlen(folder)));
    }
    return NULL;
}

static bool names_file(struct heap *heap, const input_list *inputs, int64_t identity)
{
    for (size_t i = 0; i < inputs->count; i++)
        if (!inputs->items[i].bytes.start && platform_examine(heap, inputs->items[i].name).identity == identity)
            return true;
    return false;
}

bool output_was_read(const struct session *session, const char *path)
{
    const struct path_facts facts =
        goes_to_disk(session) ? platform_examine(session->map->heap, path) : (struct path_facts){PATH_MISSING};

    return facts.type == PATH_FILE && hash_get_number(&session->io.files_read, facts.identity);
}

bool output_is_input(struct session *session, const char *path)
{
    struct heap *heap = &session->heap;
    const struct path_facts facts = platform_examine(heap, path);

    return goes_to_disk(session) && facts.type == PATH_FILE &&
           (output_was_read(session, path) || names_file(heap, &session->inputs, facts.identity) ||
            names_file(heap, &session->options.with, facts.identity) ||
            names_file(heap, &session->options.target, facts.identity));
}

const struct format *format_on_disk(struct session *session, const char *path, struct span *start)
{
    enum path_type type = PATH_MISSING;
    FILE *stream = NULL;
    char *bytes = arena_zeroed(&session->heap, EXAMINED_BYTES + 1);

    *start = (struct span){bytes, 0};
    if (goes_to_disk(session))
        platform_destination(&session->heap, path, &type);
    /* Not through the source, for which reading a file makes it an input. */
    if (type == PATH_FILE && (stream = platform_open(&session->heap, path)) != NULL) {
        start->length = fread(bytes, 1, EXAMINED_BYTES, stream);
        fclose(stream);
    }
    return start->length > 0 ? format_of(&session->heap, session->formats,
                                         &(struct document){NULL, &session->io.disk, path, path, *start})
                             : NULL;
}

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

    if (start.length > 0 && there != &TEXT_FORMAT && there != &BINARY_FORMAT && there != &WPL_FORMAT &&
        !session->options.force)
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

/* A list of the files must name them as they are written, and a change of form can change an extension. */
static struct span make_extra_file(struct session *session, const struct extra_file *extra, const struct plan *plan)
{
    struct map *map = session->map;
    struct map planned = *map;

    planned.files.items = heap_zeroed(map->heap, map->files.count + 1, sizeof *map->files.items);
    FOR_EACH (struct file *, file, map->files)
        planned.files.items[file_at] = file;
    for (size_t i = 0; i < plan->items.count; i++) {
        const struct file *file = plan->items.items[i].write == file_write ? plan->items.items[i].subject : NULL;
        if (file && strcmp(file->path, map->files.items[file->position]->path) != 0)
            planned.files.items[file->position] = arena_clone(map->heap, file, sizeof *file);
    }
    session->map = arena_clone(map->heap, &planned, sizeof planned);

    const struct span content = extra->make(session);
    session->map = map;
    return content;
}

static void add_extra_files(struct session *session, struct plan *plan, bool has_game_files)
{
    struct heap *heap = &session->heap;

    for (size_t i = 0; i < session->extra_files.count; i++) {
        const struct extra_file *extra = &session->extra_files.items[i];
        const char *path = path_join(heap, plan->path, extra->name);
        const bool is_own_input =
            extra->read_from && output_was_read(session, path) &&
            platform_examine(heap, path).identity == platform_examine(heap, extra->read_from).identity;

        if (is_own_input || (extra->needs_game_files && !has_game_files))
            continue;
        if (extra->write) {
            LIST_PUSH(heap, plan->items, ((struct output_item){extra->name, extra->write, extra->subject}));
            continue;
        }
        struct span *content = arena_take(heap, sizeof *content);
        *content = extra->make ? make_extra_file(session, extra, plan) : extra->content;
        LIST_PUSH(heap, plan->items, ((struct output_item){extra->name, output_bytes, content}));
    }
}

/* Gives each item its whole path. */
static void place_items(struct session *session, struct plan *plan, bool is_asked_for)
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
        else if (output_was_read(session, item->path) && !session->options.force)
            report(map, C_INPUT_REPLACED, place_at(item->path, 0),
                   "the output would replace this input; choose another -o, or add --force");
        else if (item->write == file_write)
            check_map_file_name(session, item, plan->is_folder, is_asked_for);
    }
}

/* The extensions of a game's own files ask for no change of form, except that .wpl always and only means a WPL. */
static const struct format *own_format_for(const struct session *session, const struct plan *plan)
{
    const struct map *map = session->map;

    if (!plan->path || plan->is_folder)
        return NULL;
    if (name_ends(plan->path, ".wpl"))
        return &WPL_FORMAT;
    return map->files.count == 1 && map->files.items[0]->medium == MEDIUM_WPL && kind_of_name(plan->path) == KIND_IPL
               ? &TEXT_FORMAT
               : NULL;
}

static void make_plan(struct session *session, const struct format *format, struct plan *plan)
{
    if (plan->path && !*plan->path)
        report(session->map, C_USAGE, NOWHERE, "the output's path is empty");
    else if (!format && has_only_assets(session->map))
        plan_asset_files(session, plan);
    else if (session->options.changed_only)
        plan_changed_files(session, format, plan);
    else
        (format ? format->plan : plan_own_files)(session, plan);
}

static bool has_assets(const struct session *session)
{
    for (size_t i = 0; i < session->extra_files.count; i++)
        if (session->extra_files.items[i].write)
            return true;
    return false;
}

/* Several files need a folder. */
static void settle_destination(struct session *session, struct plan *plan, bool has_game_files)
{
    const struct options *options = &session->options;
    struct map *map = session->map;
    const bool is_mod = session->is_mod && has_game_files;

    if (plan->items.count == 0 && !options->changed_only)
        report(map, C_NOT_MAP_DATA, NOWHERE, "there is no file to write");
    if (!plan->path) {
        if (is_mod && !options->dry_run)
            report(map, C_USAGE, NOWHERE, "the result is a whole mod; name a folder for it with -o");
        else if (plan->items.count > 1 && !options->dry_run)
            report(map, C_USAGE, NOWHERE, "the result is %zu files; name a folder for them with -o", plan->items.count);
        return;
    }
    plan->is_folder |= is_mod || plan->items.count > 1;
    if (plan->is_folder && kind_of_name(plan->path) != KIND_COUNT && !output_is_folder(session, plan->path))
        report(map, C_OUTPUT_IS_FOLDER, place_at(plan->path, 0),
               "the map has several files, so this becomes a folder; %s",
               is_mod           ? "end its name with /"
               : options->merge ? "--merge joins only files of one kind"
                                : "add --merge to make one file of them");
}

void deliver(struct session *session, const struct format *format, const char *path)
{
    const struct options *options = &session->options;
    struct map *map = session->map;
    struct plan plan = {path, output_is_folder(session, path)};

    format = format ? format : own_format_for(session, &plan);
    make_plan(session, format, &plan);
    if (map_failed(map))
        return;
    report_remainders(session, format);
    if ((options->euler || options->no_source) && !(format && format->has_records))
        report(map, C_OPTION_UNUSED, NOWHERE, "--%s has no effect on this format",
               options->euler ? "euler" : "no-source");
    const bool has_game_files = !format || format->load;
    settle_destination(session, &plan, has_game_files);
    if (has_assets(session) && !has_game_files)
        report(map, C_OPTION_UNUSED, NOWHERE,
               "the converted models, textures and collision are written only beside the game's own files");
    if (plan.is_folder)
        add_extra_files(session, &plan, has_game_files);
    place_items(session, &plan, format != NULL);
    const size_t results = plan.items.count;
    if (options->report)
        report_add(session, options->report, &plan.items);
    if (!session_passes_strict(session))
        return;
    if (!options->dry_run)
        output_write(map, &session->io, plan.is_folder ? path : NULL, &plan.items);
    else if (options->report)
        output_write(map, &session->io, NULL, &(output_list){plan.items.items + results, 1, 1});
}

const struct format *format_to_write(struct session *session, const char *name, bool is_own)
{
    struct suggestion suggestion = {name};

    for (format_table format = session->formats; *format; format++) {
        if (!(*format)->plan || (is_own && !(*format)->load))
            continue;
        if (same_name(name, (*format)->name))
            return *format;
        suggest(&suggestion, (*format)->name);
    }
    report(session->map, C_USAGE, NOWHERE, "there is no format %s%s", name,
           suggestion_text(&session->heap, &suggestion));
    return NULL;
}

struct request {
    const char *format;
    const char *path;
};

static void write_map(struct session *session, const void *arguments)
{
    const struct request *request = arguments;

    if (!session_is_ready(session))
        return;

    const struct format *format = request->format ? format_to_write(session, request->format, true) : NULL;
    if (!map_failed(session->map))
        deliver(session, format, request->path);
}

ide_status ide_write(ide_map *map, const char *format, const char *path)
{
    return session_call(map, CALL_READS, write_map, &(struct request){format, path});
}
