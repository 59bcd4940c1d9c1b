/* A folder as an input: what is taken from it, and what might be there by accident. */
#include "dialects/mod_loader.h"
#include "io/unreadable.h"
#include "load/loader.h"
#include "load/zips.h"
#include "world/world_files.h"

/* What file managers and people add to the name of a copy, before any number. */
static const char *const BACKUP_ENDINGS[] = {" - copy", " - kopie", " - copie", " - copia", " copy", "_copy",
                                             "_old",    "-old",     ".old",     " old",     "_bak",  ".bak",
                                             "_backup", "-backup",  ".backup",  " backup",  ".orig", "_orig"};
static const char BACKUP_PREFIX[] = "copy of ";
static const char BACKUP_FOLDERS[] = "backup backups bak";

void warn_of_unfinished_write(struct map *map, const struct source *source, const char *folder)
{
    if (source_examine(map, source, path_join(map->heap, folder, LOCK_FILE)).size > 0)
        report_always(
            map, C_WRITE_UNFINISHED, place_at(*folder ? folder : ".", 0),
            "a run is replacing files here, or was killed while it did, so they may be a mixture; repeat that run");
}

/* The name that this one is a backup's form of, or NULL. */
static const char *original_name(struct heap *heap, const char *path)
{
    char *stem = path_stem(heap, path);
    char *number = strrchr(stem, '(');
    const bool is_numbered =
        number && number > stem && number[-1] == ' ' && is_digit(number[1]) && name_ends(number, ")");

    if (is_numbered)
        number[-1] = '\0';
    for (size_t i = 0; i < COUNT_OF(BACKUP_ENDINGS); i++)
        if (name_ends(stem, BACKUP_ENDINGS[i]))
            return arena_format(heap, "%.*s%s", (int)(strlen(stem) - strlen(BACKUP_ENDINGS[i])), stem,
                                path_extension(path));
    if (name_starts(stem, BACKUP_PREFIX))
        return arena_format(heap, "%s%s", stem + strlen(BACKUP_PREFIX), path_extension(path));
    return is_numbered ? arena_format(heap, "%s%s", stem, path_extension(path)) : NULL;
}

static bool lies_in_backup_folder(struct heap *heap, const char *path)
{
    struct span folders = span_between(path, path_name(path));

    for (struct span folder; span_next(&folders, "/", &folder);)
        if (name_in(arena_copy(heap, folder.start, folder.length), BACKUP_FOLDERS))
            return true;
    return false;
}

static text_list map_files_among(struct heap *heap, const text_list *paths)
{
    text_list map_files = {0};

    FOR_EACH (const char *, path, *paths)
        if (kind_of_name(path) != KIND_COUNT)
            LIST_PUSH(heap, map_files, path);
    return map_files;
}

/* A mod loader goes by names alone, so two files with one name are a mistake even in different folders. */
void warn_of_copies(struct map *map, const char *folder, const text_list *paths)
{
    struct heap *heap = map->heap;
    struct hash names = {0};
    const text_list files = map_files_among(heap, paths);

    FOR_EACH (const char *, path, files)
        if (!hash_get(&names, path_name(path)))
            *hash_slot(heap, &names, path_name(path)) = (void *)path;
    FOR_EACH (const char *, path, files) {
        const char *original = original_name(heap, path);
        const char *twin =
            original && hash_get(&names, original) ? hash_get(&names, original) : hash_get(&names, path_name(path));
        if (twin != path || lies_in_backup_folder(heap, path))
            report_always(
                map, C_FILE_DOUBLED, place_at(path_join(heap, folder, path), 0),
                arena_format(
                    heap, "this looks like a %s%s, and is read too; move backups and earlier results out of the folder",
                    twin != path ? "copy of " : "backup", twin != path ? twin : ""));
    }
    hash_release(heap, &names);
}

/* A port leaves an ids.csv beside a load.txt. Below the top of a folder with a map of its own, that is an earlier
 * result. */
void leave_out_results(struct map *map, const char *folder, text_list *paths)
{
    struct heap *heap = map->heap;
    struct hash files = {0};
    struct hash results = {0};
    text_list own = {0};
    text_list others = {0};

    FOR_EACH (const char *, path, *paths)
        hash_add(heap, &files, path);
    FOR_EACH (const char *, path, *paths)
        if (name_ends(path, "/" ID_TABLE) && hash_get(&files, path_join(heap, path_folder(heap, path), LOAD_LIST)))
            hash_add(heap, &results, path_folder(heap, path));
    FOR_EACH (const char *, path, *paths) {
        const char *outer = results.count > 0 ? path_folder(heap, path) : "";
        while (*outer && !hash_get(&results, outer))
            outer = path_folder(heap, outer);
        if (*outer)
            LIST_PUSH(heap, others, outer);
        else
            LIST_PUSH(heap, own, path);
    }
    if (others.count == 0 || map_files_among(heap, &own).count == 0)
        return;
    results = (struct hash){0};
    FOR_EACH (const char *, result, others)
        if (hash_add(heap, &results, result))
            report_always(map, C_FILE_SKIPPED, place_at(path_join(heap, folder, result), 0),
                          "this is the result of an earlier port, so it is left out; name it to read it too");
    *paths = own;
}

bool leave_out_mods(text_list *paths)
{
    size_t kept = 0;
    bool has_mods = false;

    FOR_EACH (const char *, path, *paths) {
        if (!name_starts(path, MODS_FOLDER "/"))
            paths->items[kept++] = path;
        else
            has_mods |= kind_of_name(path) != KIND_COUNT;
    }
    paths->count = kept;
    return has_mods;
}

static text_list export_files(const struct loader *loader, const text_list *paths)
{
    const struct map *map = loader->map;
    const bool has_map_files = map_files_among(map->heap, paths).count > 0;
    text_list claimed = {0};

    for (format_table format = loader->session->formats; *format && claimed.count == 0; format++)
        if ((*format)->claim_folder)
            claimed = (*format)->claim_folder(map->heap, paths, has_map_files || !is_input(map));
    return claimed;
}

bool folder_is_export(const struct loader *loader, const text_list *paths)
{
    return export_files(loader, paths).count > 0;
}

/* False unless the folder is an export. */
static bool load_export(struct loader *loader, const struct source *source, const char *folder, const text_list *paths)
{
    struct map *map = loader->map;
    const text_list claimed = export_files(loader, paths);

    FOR_EACH (const char *, path, claimed)
        load_document(loader,
                      (struct document){NULL, source, path_join(map->heap, folder, path), path, .in_folder = true});
    if (claimed.count == 0)
        return false;
    FOR_EACH (const char *, path, *paths)
        if (kind_of_name(path) != KIND_COUNT)
            report(map, C_FILE_SKIPPED, place_at(path_join(map->heap, folder, path), 0),
                   "the folder is an export, so its tables are read and this file is not; keep the two apart");
    return true;
}

static size_t load_assets_among(struct loader *loader, const struct source *source, const char *folder,
                                const text_list *paths)
{
    size_t count = 0;

    FOR_EACH (const char *, path, *paths) {
        const struct format *format = format_of_name(loader->session->formats, path);
        if (!format || !format->stays_unread || !format->load)
            continue;
        format->load(loader, &(struct document){format, source, path_join(loader->map->heap, folder, path), path,
                                                .in_folder = true});
        count++;
    }
    return count;
}

void load_folder(struct loader *loader, const struct source *source, const char *folder, text_list paths)
{
    struct map *map = loader->map;

    warn_of_unfinished_write(map, source, folder);
    if (load_export(loader, source, folder, &paths))
        return;
    if (is_input(map)) {
        leave_out_results(map, folder, &paths);
        warn_of_copies(map, folder, &paths);
    }

    const text_list map_files = map_files_among(map->heap, &paths);
    const struct log_mark mark = log_mark_of(map);
    FOR_EACH (const char *, path, map_files)
        load_map_file(loader, source, path_join(map->heap, folder, path), path, kind_of_name(path));

    const size_t assets = load_assets_among(loader, source, folder, &paths);
    excuse_unreadable(map, mark);

    const size_t world_files = map->world_files.count;
    world_files_find(map, &(struct world_folder){source, folder, "", NULL, ANYWHERE}, &paths);
    if (map_files.count == 0 && map->world_files.count == world_files && (assets == 0 || is_input(map)))
        report(map, C_NOT_MAP_DATA, place_at(folder, 0),
               "the folder holds no .ide, .ipl, .zon, .opl, .wpl or object.dat, and no export%s",
               unpacking_hint(map->heap, &paths));
}
