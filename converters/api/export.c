#include "ide_convert.h"

#include "csv/tables.h"
#include "disk/files.h"
#include "disk/load.h"
#include "disk/save.h"
#include "svg/svg.h"
#include "json/json.h"

struct request {
    const char *format;
    const char *path;
};

/* For a format that makes one file, where the output is a folder. */
static const char *single_name(struct ide_map *map, const char *extension)
{
    return arena_format(map->heap, "%s.%s",
                        map->files.count == 1 ? path_stem(map->heap, map->files.items[0]->path) : "map", extension);
}

static void export_json(struct ide_map *map, const char *path)
{
    struct export export;

    if (export_prepare(map, &export))
        output_write(map, path, &(struct output_item){single_name(map, "json"), json_write, &export}, 1);
}

/* A table left by an earlier export would be imported with this one. */
static void warn_of_stale_tables(struct ide_map *map, const char *folder, const output_list *items)
{
    const text_list names = disk_list(map, folder, false);

    FOR_EACH (const char *, name, names) {
        size_t i = 0;
        while (i < items->count && !same_name(name, items->items[i].path))
            i++;
        if (i == items->count && is_export_table(name))
            report(map, C_TABLE_IGNORED, place_at(path_join(map->heap, folder, name), 0),
                   "this table is not from this export, but would be imported with it; remove it");
    }
}

static void export_csv(struct ide_map *map, const char *path)
{
    struct export export;
    struct buffer names = {map->heap};

    if (!export_prepare(map, &export))
        return;
    output_list items = csv_plan(&export);
    if (output_is_folder(map, path, items.count)) {
        warn_of_stale_tables(map, path, &items);
        LIST_PUSH(map->heap, items, ((struct output_item){SOURCE_FILE, json_write_sources, &export}));
    } else if (items.count > 1 && !map->session->options.dry_run) {
        for (size_t i = 0; i < items.count; i++)
            buffer_add_item(&names, ", ", path_stem(map->heap, items.items[i].path));
        report(map, C_USAGE, NOWHERE,
               "the map makes several tables (%s); choose one with --section, or name a folder with -o",
               buffer_text(&names));
        return;
    }
    output_write(map,
                 path && items.count == 1 && strcmp(items.items[0].path, SOURCE_FILE) == 0
                     ? path_join(map->heap, path, "")
                     : path,
                 items.items, items.count);
}

static void export_svg(struct ide_map *map, const char *path)
{
    if (map->target || load_target(map, map->game))
        output_write(map, path, &(struct output_item){single_name(map, "svg"), svg_write, NULL}, 1);
}

static const struct format {
    const char *name;
    void (*export)(struct ide_map *map, const char *path);
} FORMATS[] = {{"json", export_json}, {"csv", export_csv}, {"svg", export_svg}};

static void export_map(struct ide_map *map, const void *arguments)
{
    const struct request *request = arguments;
    const char *extension =
        request->path && !output_is_folder(map, request->path, 1) ? path_extension(request->path) : "";
    const char *name = request->format ? request->format : extension + (*extension == '.');

    if (!map_is_ready(map))
        return;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (same_name(name, FORMATS[i].name)) {
            FORMATS[i].export(map, request->path);
            return;
        }
    }
    save_game_files(map, request->format, request->path);
}

ide_status ide_export(ide_map *map, const char *format, const char *path)
{
    return map_call(map, export_map, &(struct request){format, path});
}
