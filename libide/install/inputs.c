#include "install/inputs.h"

#include "install/level.h"
#include "install/loading.h"
#include "install/mods.h"
#include "install/plan.h"
#include "io/unreadable.h"
#include "load/zips.h"

/* An input, once it is known whether it is part of the install. */
struct item {
    struct input input;
    const struct source *source; /* NULL for bytes without a name */
    const char *path;            /* its absolute one, if it is a map file */
    bool is_folder, is_package;
    text_list paths; /* of a plain folder */
};

typedef LIST(struct item *) item_list;

/* NULL unless the input names a map file by its path. */
static const char *absolute_path(const struct loader *loader, struct input input)
{
    const struct map *map = loader->map;
    const struct source *source = input.bytes.start ? NULL : io_source_of(map, &loader->session->io, input.name);

    if (!source || kind_of_any_name(input.name) == KIND_COUNT ||
        source_examine(map, source, input.name).type != PATH_FILE)
        return NULL;

    const char *folder = source_real_path(map, source, path_folder(map->heap, input.name));
    return folder ? path_join(map->heap, folder, path_name(input.name)) : path_name(input.name);
}

/* The length of the deepest folder, with its slash, that holds all the map files. */
static size_t common_folder_length(const item_list *items)
{
    const char *first = NULL;
    size_t length = 0;

    FOR_EACH (const struct item *, item, *items) {
        if (item->path && !first) {
            first = item->path;
            length = (size_t)(path_name(first) - first);
        }
        while (item->path && length > 0 && (strncmp(first, item->path, length) != 0 || first[length - 1] != '/'))
            length--;
    }
    return length;
}

static void load_bytes(struct loader *loader, const struct item *item)
{
    const char *name = item->input.name ? item->input.name : UNNAMED_INPUT;
    const char *path = path_stays_inside(name) ? path_plain(loader->map->heap, name) : path_name(name);

    /* A level file among the inputs may have listed it. */
    if (!item->source || load_is_new(loader, item->source, name))
        load_read_document(loader, (struct document){NULL, item->source, name, path, item->input.bytes});
}

static bool may_be_level(const struct loader *loader, const struct item *item)
{
    const char *name = item->input.name;

    return item->source && kind_of_any_name(name) == KIND_COUNT && !format_of_name(loader->session->formats, name) &&
           source_examine(loader->map, item->source, name).type == PATH_FILE;
}

/* False unless it is a level file, or has failed. */
static bool add_level(struct loader *loader, const struct item *item)
{
    struct document document = {NULL, item->source, item->input.name, path_name(item->input.name), item->input.bytes};

    if (!document.bytes.start)
        document.bytes = source_read(loader->map, item->source, document.name);
    if (!document.bytes.start)
        return true;
    if (format_of(loader->map->heap, loader->session->formats, &document) != &LEVEL_FORMAT) {
        if (!item->input.bytes.start)
            heap_release(loader->map->heap, (void *)document.bytes.start);
        return false;
    }
    if (load_is_new(loader, item->source, document.name) &&
        io_progress(loader->map, &loader->session->io, document.name, 0, 0)) {
        struct package *level = level_add(loader, item->source, document.name, document.bytes);
        if (level && level == loader->install->game && loader->map->role == MAP_TARGET)
            mods_add_installed(level);
    }
    return true;
}

static bool may_be_packed(const struct loader *loader, struct input input)
{
    const struct map *map = loader->map;

    if (!input.name || !format_of_name(loader->session->formats, input.name))
        return true;
    /* A path that is not there may lead into a zip. */
    return !input.bytes.start &&
           source_examine(map, io_host_of(map, &loader->session->io, input.name), input.name).type == PATH_MISSING;
}

static item_list list_items(const struct loader *loader, const input_list *inputs)
{
    struct map *map = loader->map;
    struct io *io = &loader->session->io;
    item_list items = {0};

    for (size_t i = 0; i < inputs->count; i++) {
        struct input input = inputs->items[i];
        if (may_be_packed(loader, input) && !open_zip_of(map, io, &input))
            continue;
        struct item *item = arena_take(map->heap, sizeof *item);
        *item = (struct item){input, .path = absolute_path(loader, input)};
        if (!input.bytes.start)
            item->source = io_source_of(map, io, input.name);
        else if (input.name && memory_holds(&io->memory, map->heap, input.name, input.bytes.start))
            item->source = &io->memory;
        item->is_folder =
            !input.bytes.start && *input.name && source_examine(map, item->source, input.name).type == PATH_FOLDER;
        LIST_PUSH(map->heap, items, item);
    }
    return items;
}

/* The context and the target are only ever of interest as the game has them. */
static void add_packages(struct loader *loader, const item_list *items)
{
    const bool as_loaded = !is_input(loader->map) || loader->session->options.as_loaded;

    FOR_EACH (struct item *, item, *items) {
        if (item->is_folder && as_loaded)
            item->is_package = mods_add_folder(loader, item->source, item->input.name, &item->paths);
        else if (item->is_folder)
            item->paths = walk_or_excuse(loader->map, item->source, item->input.name, true);
        else
            item->is_package = may_be_level(loader, item) && add_level(loader, item);
    }
}

/* The context comes first, since it decides whether an input is a game or a mod. */
static void sort_out(struct loader *loader, const item_list *items, struct loader *context, const item_list *beneath)
{
    const bool as_loaded = context && loader->session->options.as_loaded;

    if (context)
        add_packages(context, beneath);
    FOR_EACH (const struct item *, item, *items)
        if (as_loaded && beneath->count == 0 && item->source)
            mods_add_game_above(context, item->source, item->input.name);
    add_packages(loader, items);
    FOR_EACH (struct item *, item, *items)
        if (as_loaded && item->is_folder && !item->is_package && loader->install->game)
            item->is_package = mods_add_plain(loader, item->source, item->input.name, item->paths);
}

static void load_item(struct loader *loader, const struct item *item, size_t common_length)
{
    const char *name = item->input.name;
    const char *path = item->path ? item->path + common_length : NULL;

    if (item->input.bytes.start)
        load_bytes(loader, item);
    else if (item->is_folder)
        load_folder(loader, item->source, name, item->paths);
    else
        load_document(loader, (struct document){NULL, item->source, name,
                                                path && path_stays_inside(path) ? path : path_name(name)});
}

/* The install's files come where its first package was named. */
static void load_items(struct loader *loader, const item_list *items)
{
    const size_t common_length = common_folder_length(items);
    size_t first_package = 0;

    while (first_package < items->count && !items->items[first_package]->is_package)
        first_package++;
    if (first_package == items->count)
        install_load(loader->install, loader);
    FOR_EACH (const struct item *, item, *items) {
        if (item_at == first_package)
            install_load(loader->install, loader);
        if (!item->is_package)
            load_item(loader, item, common_length);
    }
}

void load_inputs(struct loader *loader, const input_list *inputs, struct loader *context, const input_list *with)
{
    struct install install = {loader->map->heap, loader->map};
    const item_list items = list_items(loader, inputs);
    const item_list beneath = context ? list_items(context, with) : (item_list){0};

    loader->install = &install;
    if (context)
        context->install = &install;
    sort_out(loader, &items, context, &beneath);
    install_plan(&install);
    load_items(loader, &items);
    if (context)
        load_items(context, &beneath);
    install_report_missing(&install, context ? context->map : NULL);

    loader->install = NULL;
    if (context)
        context->install = NULL;
}

/* For a level file that was not seen coming, such as a pipe. It stands by itself. */
static void load_level(struct loader *loader, const struct document *document)
{
    struct install *shared = loader->install;
    struct install own = {shared->heap, shared->map};

    loader->install = &own;
    level_add(loader, document->source, document->name, document->bytes);
    install_plan(&own);
    install_load(&own, loader);
    if (loader->defaults != loader)
        install_load(&own, loader->defaults);
    install_report_missing(&own, NULL);
    loader->install = shared;
}

/* Without a name in a source, there is nowhere to look for what it lists. */
static bool recognises_level(struct heap *heap, const struct document *document)
{
    (void)heap;
    return document->source && kind_of_any_name(document->name) == KIND_COUNT && is_level_text(document->bytes);
}

const struct format LEVEL_FORMAT = {
    "level",
    "",
    "a level file such as gta.dat or load.txt, with all that it lists",
    BID_STRUCTURE,
    recognises_level,
    .load = load_level,
};
