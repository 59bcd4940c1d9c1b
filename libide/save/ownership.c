#include "save/ownership.h"

#include "dialects/mod_loader.h"
#include "load/written.h"
#include "save/destination.h"
#include "text/level_file.h"

/* The files that make a folder somebody's mod or resource. */
#define MARKERS LOAD_LIST " meta.xml"

/* A folder that may have a list of written files: the output, or one that it lies in. */
struct keeper {
    const char *inner; /* the output's path below it */
    struct written_files written;
};

struct surroundings {
    bool is_guarded;             /* it has a level file or a marker, or lies in a game */
    bool is_games;               /* it lies in a game, and not among its mods */
    LIST(struct keeper) keepers; /* the output first */
};

static bool has_level_file(struct map *map, const struct source *disk, const char *folder)
{
    const text_list names = source_list(map, disk, folder, false);

    FOR_EACH (const char *, name, names)
        if (is_level_name(name))
            return true;
    return false;
}

static bool is_game_root(struct map *map, const struct source *disk, const char *folder)
{
    const text_list names = source_list(map, disk, folder, false);

    FOR_EACH (const char *, name, names)
        if (same_name(name, "data") && has_level_file(map, disk, path_join(map->heap, folder, name)))
            return true;
    return false;
}

static bool has_marker(struct map *map, const struct source *disk, const char *folder)
{
    const text_list names = source_list(map, disk, folder, false);

    FOR_EACH (const char *, name, names)
        if (name_in(name, MARKERS) || is_level_name(name))
            return true;
    return false;
}

static struct surroundings look_around(struct session *session, const char *output)
{
    struct map *map = session->map;
    const struct source *disk = &session->io.disk;
    const char *whole = goes_to_disk(session) ? output_identity(session, output) : NULL;
    struct surroundings around = {whole && has_marker(map, disk, whole)};
    bool is_among_mods = false;

    for (const char *folder = whole; folder && *path_name(folder); folder = path_folder(map->heap, folder)) {
        const char *inner = whole + strlen(folder);
        LIST_PUSH(map->heap, around.keepers,
                  ((struct keeper){inner + (*inner == '/'), written_read(map, disk, folder)}));
        is_among_mods |= same_name(path_name(folder), MODS_FOLDER);
        if (is_game_root(map, disk, folder)) {
            around.is_guarded = true;
            around.is_games = !is_among_mods;
            break;
        }
    }
    around.is_guarded |= is_among_mods;
    return around;
}

/* Why the file there is not gtamap's to replace, or NULL. `name` is its path below the output. */
static const char *why_foreign(struct session *session, const struct surroundings *around, const char *path,
                               const char *name)
{
    struct map *map = session->map;
    const char *why = "gtamap did not write";

    FOR_EACH_ITEM (const struct keeper *, keeper, around->keepers) {
        const struct written_file *file = hash_get(&keeper->written.by_path, path_join(map->heap, keeper->inner, name));
        if (file && written_is_intact(map, &session->io.disk, path, file))
            return NULL;
        why = file ? "has changed since gtamap wrote it" : why;
    }
    return why;
}

/* On Windows, a name in other capitals is the same file, and the game takes it for the same anywhere. */
static const char *file_there(struct session *session, struct hash *listings, const char *folder, const char *name)
{
    const char *found = source_resolve(session->map, &session->io.disk, listings, folder, name);

    return found ? path_join(&session->heap, folder, found) : NULL;
}

static const char *name_below(struct heap *heap, const struct plan *plan, const struct output_item *item)
{
    return path_plain(heap, item->path + strlen(path_join(heap, plan->path, "")));
}

static void refuse_foreign_files(struct session *session, const struct plan *plan, const struct surroundings *around)
{
    struct hash listings = {0};

    FOR_EACH_ITEM (const struct output_item *, item, plan->items) {
        const char *name = name_below(&session->heap, plan, item);
        const char *path = item->merges ? NULL : file_there(session, &listings, plan->path, name);
        const char *why = path ? why_foreign(session, around, path, name) : NULL;
        if (why)
            report(session->map, C_FOREIGN_FILE, place_at(path, 0),
                   "the output would replace this file, which %s; choose another -o, or add --force", why);
    }
}

/* Then this run edits the earlier result, and need not write all of it. */
static bool is_read_from(const struct session *session, const char *folder, const struct written_files *earlier)
{
    FOR_EACH (const struct written_file *, file, earlier->all)
        if (!name_in(file->path, ID_TABLE " " LIMITS_FILE) &&
            output_was_read(session, path_join(session->map->heap, folder, file->path)))
            return true;
    return false;
}

/* A link may lead out of the folder, to a file that is not the earlier port's at all. */
static bool lies_inside(const struct session *session, const char *folder, const char *path)
{
    const char *real = output_identity(session, path);

    return real && span_starts(span_of(real), path_join(session->map->heap, output_identity(session, folder), ""));
}

static void remove_earlier_file(struct session *session, struct plan *plan, const struct written_file *file,
                                const char *path)
{
    if (!session->options.force && !written_is_intact(session->map, &session->io.disk, path, file))
        report(session->map, C_FOREIGN_FILE, place_at(path, 0),
               "this file of an earlier port would be removed, but has changed since; move it away, or add --force");
    else if (lies_inside(session, plan->path, path))
        LIST_PUSH(&session->heap, plan->items, ((struct output_item){path}));
}

/* Each earlier file that the plan does not replace is removed, or stays on the list. */
static void settle_earlier_files(struct session *session, struct plan *plan, const struct written_files *earlier,
                                 bool clears, struct written_files *list)
{
    struct heap *heap = &session->heap;

    FOR_EACH (const struct written_file *, file, earlier->all) {
        const char *path = path_join(heap, plan->path, file->path);
        const struct written_file *successor = hash_get(&list->by_path, file->path);
        const struct path_facts facts = platform_examine(heap, path);
        if (facts.type != PATH_FILE ||
            (successor &&
             platform_examine(heap, path_join(heap, plan->path, successor->path)).identity == facts.identity))
            continue;
        if (clears && file->is_of_port && !output_was_read(session, path))
            remove_earlier_file(session, plan, file, path);
        else
            written_add(heap, list, *file);
    }
}

static bool writes_marker(const struct plan *plan)
{
    FOR_EACH_ITEM (const struct output_item *, item, plan->items)
        if (name_in(path_name(item->path), MARKERS))
            return true;
    return false;
}

void protect_folder(struct session *session, struct plan *plan)
{
    struct heap *heap = &session->heap;
    const struct surroundings around = look_around(session, plan->path);
    const struct written_files earlier =
        around.keepers.count > 0 ? around.keepers.items[0].written : (struct written_files){0};
    /* The game's own level file may have come to list what is written into the game. */
    const bool is_port = plan->replaces_port && !around.is_games;
    struct written_files *list = arena_zeroed(heap, sizeof *list);

    if (plan->items.count == 0 || !(around.is_guarded || plan->is_guarded || writes_marker(plan)))
        return;
    if ((around.is_guarded || plan->is_guarded) && !session->options.force)
        refuse_foreign_files(session, plan, &around);
    FOR_EACH_ITEM (struct output_item *, item, plan->items) {
        const char *name = name_below(heap, plan, item);
        const struct written_file *before = hash_get(&earlier.by_path, name);
        if (item->merges)
            continue;
        item->print = arena_zeroed(heap, sizeof *item->print);
        written_add(heap, list, (struct written_file){name, is_port || (before && before->is_of_port), item->print});
    }
    settle_earlier_files(session, plan, &earlier, is_port && !is_read_from(session, plan->path, &earlier), list);
    LIST_PUSH(heap, plan->items,
              ((struct output_item){path_join(heap, plan->path, WRITTEN_LIST), written_write, list}));
}
