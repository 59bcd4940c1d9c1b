#include "mod/packing.h"

#include "assets/img_write.h"
#include "assets/new_names.h"
#include "dialects/asset_facts.h"
#include "dialects/mod_loader.h"
#include "map/capacity.h"
#include "map/lineage.h"
#include "save/mod_name.h"
#include "session/limits.h"
#include "text/level_file.h"

/* What the archive's name leaves for the number of a collision file. */
enum { NUMBER_ROOM = 4 };

/* A streamed file is in memory whenever the player is near any of its models. */
enum { STREAMED_FILE_BYTES = 4 << 20 };

typedef LIST(const struct asset *) asset_list;

struct archive {
    const struct io *io;
    asset_list entries;
    struct img_layout layout;
};

static void write_archive(struct map *map, const void *subject, struct buffer *out)
{
    const struct archive *archive = subject;

    put_span(out, archive->layout.header);
    FOR_EACH (const struct asset *, entry, archive->entries) {
        if (map_failed(map) || !io_progress(map, archive->io, entry->name, entry_at, archive->entries.count))
            return;
        entry->produce(map, entry->subject, out);
        img_pad(out, entry->size);
    }
}

static void write_collision_file(struct map *map, const void *subject, struct buffer *out)
{
    const asset_list *entries = subject;

    FOR_EACH (const struct asset *, entry, *entries)
        if (!map_failed(map))
            entry->produce(map, entry->subject, out);
}

/* Files grow only where the target has too few slots for small ones. */
static uint64_t most_collision_bytes(struct session *session, const struct map *map)
{
    struct store_use use[STORE_COUNT];
    uint64_t total = 0;

    if (!ASSET_FACTS[map->game].col_goes_in_archive)
        return UINT64_MAX;
    FOR_EACH (const struct asset *, asset, map->assets.all)
        total += asset->kind == ASSET_COLLISION ? asset->size : 0;
    if (total <= STREAMED_FILE_BYTES)
        return STREAMED_FILE_BYTES;

    const struct limits limits = limits_for(session, map->game);
    capacity_measure(map_new(map, map->game, MAP_COPY), session->target, &limits, use);
    const size_t room = capacity_room(&use[STORE_COL_FILES]);
    total = total / (room > 0 ? room : 1) + 1;
    return total > STREAMED_FILE_BYTES ? total : STREAMED_FILE_BYTES;
}

/* The models and TXDs, and then their collision, joined into files. */
static asset_list files_of(struct session *session, const struct map *map, const char *name, size_t *collision_entries)
{
    const uint64_t most_bytes = most_collision_bytes(session, map);
    asset_list files = {0};
    asset_list *entries = NULL;
    struct asset *last = NULL;
    size_t number = 0;

    FOR_EACH (const struct asset *, asset, map->assets.all)
        if (asset->kind != ASSET_COLLISION)
            LIST_PUSH(map->heap, files, asset);
    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (asset->kind != ASSET_COLLISION)
            continue;
        if (!last || last->size >= most_bytes) {
            const char *ending = ++number > 1 ? arena_format(map->heap, "_%zu", number) : "";
            entries = arena_zeroed(map->heap, sizeof *entries);
            last = arena_clone(map->heap,
                               &(struct asset){arena_format(map->heap, "%s%s.col", name, ending), ASSET_COLLISION,
                                               .produce = write_collision_file, .subject = entries},
                               sizeof *last);
            LIST_PUSH(map->heap, files, last);
        }
        LIST_PUSH(map->heap, *entries, asset);
        last->size += asset->size;
        ++*collision_entries;
    }
    return files;
}

static void add_stems(struct heap *heap, const struct map *target, struct hash *stems, struct hash *archives)
{
    FOR_EACH_ITEM (const struct level_entry *, entry, target->entries)
        hash_add(heap, name_ends(entry->argument, ".img") ? archives : stems, path_stem(heap, entry->argument));
    FOR_EACH (const struct asset *, asset, target->assets.all) {
        if (asset->origin == ASSET_PACKED)
            hash_add(heap, archives, path_stem(heap, asset->path));
        if (asset->kind == ASSET_COLLISION)
            hash_add(heap, stems, path_stem(heap, asset->name));
    }
}

static bool is_taken(struct heap *heap, const char *name, const struct hash *stems, const struct hash *archives)
{
    for (const char *ending = name; *ending; ending++)
        if (name_in(ending, REPLACED_ARCHIVES) || hash_get(archives, ending))
            return true;
    return hash_get(stems, name) || hash_get(stems, arena_format(heap, "%s_2", name));
}

/* A mod loader goes by names alone, so it must replace no archive or collision file of the target. */
static const char *choose_name(struct session *session, enum game from)
{
    struct heap *heap = &session->heap;
    const char *prefix = GAMES[from].rename_prefix;
    const struct span stem = span_of(mod_name(session));
    const char *name = NULL;
    struct hash stems = {0};
    struct hash archives = {0};

    if (session->target)
        add_stems(heap, session->target, &stems, &archives);
    for (unsigned attempt = 0; !name || is_taken(heap, name, &stems, &archives); attempt++)
        name = arena_format(heap, "%s%s", prefix,
                            name_stem(heap, stem, IMG_MAX_STEM - NUMBER_ROOM - strlen(prefix), attempt));
    return name;
}

static void plan_archive(struct archive *archive, const char *path, struct plan *plan)
{
    struct map *map = plan->map;
    struct img_file *files = heap_zeroed(map->heap, archive->entries.count, sizeof *files);

    FOR_EACH (const struct asset *, entry, archive->entries)
        files[entry_at] = (struct img_file){entry->name, entry->size};
    const char *fault = img_lay_out(map->heap, files, archive->entries.count, map->game, &archive->layout);
    if (fault)
        report(map, C_UNLOADABLE, place_at(path, 0), "%s%s", fault,
               map->lineage->renames ? "" : "; --rename shortens names");
    LIST_PUSH(map->heap, plan->items, ((struct output_item){path, write_archive, archive}));
    if (archive->layout.has_dir_file)
        LIST_PUSH(map->heap, plan->items,
                  ((struct output_item){path_with_extension(map->heap, path, ".dir"), output_bytes,
                                        &archive->layout.directory}));
}

struct packed_assets pack_assets(struct session *session, struct map *mod, struct plan *plan)
{
    struct heap *heap = mod->heap;
    const bool is_loose = session->options.loose;
    const char *name = choose_name(session, plan->map->lineage->from);
    const char *home = arena_format(heap, "models/%s%s", name, is_loose ? "" : ".img");
    const asset_list files = files_of(session, plan->map, name, &mod->assets.collision_entries);
    struct archive *archive = arena_clone(heap, &(struct archive){&session->io}, sizeof *archive);
    struct packed_assets packed = {0};

    FOR_EACH (const struct asset *, file, files) {
        const bool is_listed = file->kind == ASSET_COLLISION && !ASSET_FACTS[mod->game].col_goes_in_archive;
        const char *path = path_join(heap, is_listed ? "models/coll" : home, file->name);
        /* A mod loader streams loose files as if they were packed, so they take the same slots. */
        assets_add(mod, (struct asset){file->name, file->kind, is_listed ? ASSET_LISTED : ASSET_PACKED,
                                       .path = is_listed ? path : home});
        packed.collision_file = is_listed ? path : packed.collision_file;
        if (is_listed || is_loose)
            LIST_PUSH(heap, plan->items, ((struct output_item){path, file->produce, file->subject}));
        else
            LIST_PUSH(heap, archive->entries, file);
    }
    packed.archive = archive->entries.count > 0 ? home : NULL;
    if (packed.archive)
        plan_archive(archive, home, plan);
    return packed;
}
