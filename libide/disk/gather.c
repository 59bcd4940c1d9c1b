#include "disk/gather.h"

#include "binary/binary_ipl.h"
#include "disk/files.h"
#include "disk/platform.h"
#include "map/assets.h"
#include "text/outline.h"

static bool is_replaced(const struct gatherer *gatherer, const char *shown, const char *path)
{
    const struct file *input = gatherer->inputs ? hash_get(&gatherer->inputs->names, path_name(path)) : NULL;

    if (input)
        report(gatherer->inputs->map, C_FILE_REPLACES, place_at(input->shown, 0),
               "it stands in for %s, which has the same name", shown);
    return input != NULL;
}

static bool load_content(struct ide_map *map, struct file *file, struct span bytes)
{
    if (is_binary_ipl(bytes) && (file->kind == KIND_IPL || file->kind == KIND_COUNT)) {
        file->kind = KIND_IPL;
        return binary_accept(map, file, bytes);
    }
    if (!text_decode(map, file, bytes))
        return false;
    if (file->kind == KIND_COUNT && !text_recognise(file)) {
        report(map, C_NOT_MAP_DATA, place_at(file->shown, 0),
               "this is not map data: it is no IDE, IPL, object.dat, level file, JSON or CSV");
        return false;
    }
    return text_outline(map, file);
}

struct file *gather_bytes(struct gatherer *gatherer, const char *shown, const char *path, enum kind kind,
                          struct span bytes)
{
    struct ide_map *map = gatherer->map;
    struct file *file = file_new(map, path, kind);

    file->shown = shown;
    if (is_replaced(gatherer, shown, path) || !load_content(map, file, bytes))
        return NULL;
    map_attach_file(map, file);
    *hash_slot(map->heap, &gatherer->names, path_name(path)) = file;
    return file;
}

static bool is_new(struct gatherer *gatherer, const char *disk_path)
{
    struct ide_map *map = gatherer->map;
    const struct path_facts facts = platform_examine(map->heap, disk_path);

    if (facts.type != PATH_FILE)
        return true;
    hash_add_number(map->heap, &map->session->files_read, facts.identity);
    if (gatherer->inputs && hash_get_number(&gatherer->inputs->seen, facts.identity))
        return false;
    return hash_add_number(map->heap, &gatherer->seen, facts.identity);
}

struct file *gather_file(struct gatherer *gatherer, const char *disk_path, const char *path, enum kind kind)
{
    if (!is_new(gatherer, disk_path) || !map_progress(gatherer->map, disk_path, gatherer->map->files.count, 0))
        return NULL;
    const struct span bytes = disk_read(gatherer->map, disk_path);
    return bytes.start ? gather_bytes(gatherer, disk_path, path, kind, bytes) : NULL;
}

static bool starts_like_json(struct span bytes)
{
    for (size_t i = 0; i < bytes.length; i++)
        if (bytes.start[i] != '\0' && !strchr(" \t\r\n\xFF\xFE" UTF8_BOM, bytes.start[i]))
            return bytes.start[i] == '{' || bytes.start[i] == '[';
    return false;
}

static void add_document(struct gatherer *gatherer, const char *name, struct span bytes, bool in_folder)
{
    const bool is_json =
        name_ends(name, ".json") || (!name_in(path_extension(name), ".csv .tsv") && starts_like_json(bytes));

    if (bytes.start)
        LIST_PUSH(gatherer->map->heap, gatherer->map->documents, ((struct document){name, bytes, is_json, in_folder}));
}

/* Whether text that is no map file has cells in it. */
static bool may_be_table(struct ide_map *map, struct span bytes)
{
    struct file probe = {.source = bytes};
    struct buffer decoded = {map->heap};

    if (encoding_of(bytes) >= ENCODING_UTF16LE && decode_text(&decoded, bytes, encoding_of(bytes)))
        probe.source = (struct span){buffer_text(&decoded), decoded.size};
    const struct span text = probe.source;
    const bool is_table = !memchr(text.start, '\0', text.length) && !text_recognise(&probe) &&
                          (memchr(text.start, ',', text.length) || memchr(text.start, ';', text.length) ||
                           memchr(text.start, '\t', text.length));
    buffer_release(&decoded);
    return is_table;
}

static enum kind kind_of_any_name(const char *name)
{
    const char *base = path_name(name);

    /* Copies of object.dat get names such as object_old.dat. */
    return name_ends(base, ".dat") && (name_starts(base, "object") || name_ends(base, "object.dat"))
               ? KIND_OBJECT_DAT
               : kind_of_name(name);
}

static const char *name_for_unnamed(const struct file *file)
{
    if (file->kind == KIND_OBJECT_DAT)
        return "object.dat";
    if (file->kind == KIND_IDE)
        return UNNAMED_INPUT ".ide";
    return file->medium == MEDIUM_OPL ? UNNAMED_INPUT ".opl" : UNNAMED_INPUT ".ipl";
}

static void gather_content(struct gatherer *gatherer, const char *name, const char *path, struct span bytes,
                           bool is_on_disk)
{
    const enum kind kind = kind_of_any_name(name);
    const bool may_be_sheet = name_in(path_extension(name), ".txt") || !*path_extension(name);

    if (kind == KIND_COUNT && is_on_disk && is_level_text(bytes)) {
        gather_level(gatherer, name, bytes);
    } else if (kind == KIND_COUNT && (name_in(path_extension(name), ".json .csv .tsv") || starts_like_json(bytes) ||
                                      (may_be_sheet && may_be_table(gatherer->map, bytes)))) {
        add_document(gatherer, name, bytes, false);
    } else {
        struct file *file = gather_bytes(gatherer, name, path, kind, bytes);
        if (file && strcmp(name, UNNAMED_INPUT) == 0)
            file->path = name_for_unnamed(file);
    }
}

/* False unless the file is a model, a texture dictionary, a collision file or an archive. */
static bool gather_asset(struct gatherer *gatherer, const char *disk_path, const char *path, bool is_named)
{
    packed_list ipls = {0};

    if (name_ends(disk_path, ".col")) {
        gather_collision(gatherer, disk_path);
    } else if (name_ends(disk_path, ".img") || (is_named && name_ends(disk_path, ".dir"))) {
        gather_archive(gatherer, disk_path, path, &ipls);
        for (size_t i = 0; is_named && !gatherer->map->quiet && i < ipls.count; i++)
            gather_packed(gatherer, &ipls.items[i]);
    } else {
        return assets_add_name(gatherer->map, path_name(disk_path));
    }
    return true;
}

static bool is_table_name(const char *name)
{
    return name_in(path_extension(name), ".csv .tsv") && !same_name(name, "ids.csv");
}

static void gather_folder(struct gatherer *gatherer, const char *folder)
{
    struct ide_map *map = gatherer->map;
    const text_list paths = disk_walk(map, folder, true);
    size_t map_files = 0;
    size_t documents = 0;
    bool is_export = false;

    FOR_EACH (const char *, path, paths) {
        is_export |= same_name(path, "source.json");
        map_files += kind_of_name(path) != KIND_COUNT;
    }
    FOR_EACH (const char *, path, paths) {
        const char *disk_path = path_join(map->heap, folder, path);
        if (is_export || (map_files == 0 && !map->quiet)) {
            if (path != path_name(path) || !(is_table_name(path) || same_name(path, "source.json")) ||
                !is_new(gatherer, disk_path))
                continue;
            add_document(gatherer, disk_path, disk_read(map, disk_path), true);
            documents++;
        } else if (kind_of_name(path) != KIND_COUNT) {
            gather_file(gatherer, disk_path, path, kind_of_name(path));
        } else if (gatherer->inputs) {
            documents += gather_asset(gatherer, disk_path, path, false);
        }
    }
    if (map_files + documents == 0)
        report(map, C_NOT_MAP_DATA, place_at(folder, 0),
               "the folder holds no .ide, .ipl, .zon, .opl or object.dat, and no CSV export");
}

static const char *absolute_path(struct heap *heap, const char *path)
{
    const char *folder = path_folder(heap, path);
    const char *real = platform_real_path(heap, *folder ? folder : ".");

    return real ? path_join(heap, real, path_name(path)) : path_name(path);
}

/* The length of the deepest folder, with its slash, that holds every map file named by itself. */
static size_t common_folder_length(struct heap *heap, const input_list *inputs)
{
    const char *first = NULL;
    size_t length = 0;

    for (const struct input *input = inputs->items; input < inputs->items + inputs->count; input++) {
        if (input->bytes.start || kind_of_any_name(input->name) == KIND_COUNT ||
            platform_examine(heap, input->name).type != PATH_FILE)
            continue;
        const char *path = absolute_path(heap, input->name);
        if (!first)
            length = (size_t)(path_name(path) - path);
        first = first ? first : path;
        while (length > 0 && (strncmp(first, path, length) != 0 || first[length - 1] != '/'))
            length--;
    }
    return length;
}

static void gather_path(struct gatherer *gatherer, const char *name, size_t common_length)
{
    struct ide_map *map = gatherer->map;
    const enum path_type type = platform_examine(map->heap, name).type;
    const char *path = path_name(name);

    if (type == PATH_FOLDER) {
        gather_folder(gatherer, name);
    } else if (type == PATH_FILE && kind_of_any_name(name) != KIND_COUNT) {
        path = absolute_path(map->heap, name) + common_length;
        gather_file(gatherer, name, path_stays_inside(path) ? path : path_name(name), kind_of_any_name(name));
    } else if (type == PATH_FILE && (map->quiet || name_ends(name, ".img")) &&
               gather_asset(gatherer, name, path, true)) {
        disk_protect(map, name);
    } else if (is_new(gatherer, name)) {
        const struct span bytes = disk_read(map, name);
        if (bytes.start)
            gather_content(gatherer, name, path, bytes, type == PATH_FILE);
    }
}

void gather_inputs(struct gatherer *gatherer, const input_list *inputs)
{
    if (inputs->count == 0)
        return;
    const size_t common_length = common_folder_length(gatherer->map->heap, inputs);
    for (const struct input *input = inputs->items; input < inputs->items + inputs->count; input++) {
        const char *name = input->name ? input->name : UNNAMED_INPUT;
        const char *path =
            path_stays_inside(name) ? path_with_slashes(gatherer->map->heap, name, '/') : path_name(name);
        if (input->bytes.start)
            gather_content(gatherer, name, path, input->bytes, false);
        else
            gather_path(gatherer, name, common_length);
    }
}
