#include "mta/resource_writer.h"

#include "assets/img_write.h"
#include "mta/client_data.h"
#include "mta/map_writer.h"
#include "mta/markup.h"
#include "mta/object_crowd.h"
#include "mta/scripts.h"
#include "save/mod_name.h"
#include "server/verdict.h"

/* The first with all that the loader calls. */
#define OLDEST_CLIENT "1.6.0-9.22485"

struct archive {
    const struct io *io;
    const struct cargo *cargo;
    struct img_layout layout;
};

static void write_archive(struct map *map, const void *subject, struct buffer *out)
{
    const struct archive *archive = subject;
    const size_t count = archive->cargo->files.count;

    put_span(out, archive->layout.header);
    for (size_t i = 0; i < count && !map_failed(map); i++) {
        const struct asset *asset = archive->cargo->files.items[i].asset;
        if (!io_progress(map, archive->io, asset->name, i, count))
            return;
        asset->produce(map, asset->subject, out);
        img_pad(out, asset->size);
    }
}

static const struct archive *lay_out_archive(struct session *session, const struct cargo *cargo)
{
    struct map *map = session->map;
    struct archive *archive = arena_clone(map->heap, &(struct archive){&session->io, cargo}, sizeof *archive);
    struct img_file *files = heap_zeroed(map->heap, cargo->files.count, sizeof *files);

    for (size_t i = 0; i < cargo->files.count; i++)
        files[i] = (struct img_file){cargo->files.items[i].name, cargo->files.items[i].asset->size};
    const char *fault = img_lay_out(map->heap, files, cargo->files.count, map->game, &archive->layout);
    if (fault)
        report_text(map, C_UNLOADABLE, place_at(OWN_ARCHIVE, 0), fault);
    return archive;
}

static void plan_file(struct plan *plan, meta_entry_list *entries, struct meta_entry entry, output_writer *write,
                      const void *subject)
{
    LIST_PUSH(plan->map->heap, plan->items, ((struct output_item){entry.src, write, subject}));
    LIST_PUSH(plan->map->heap, *entries, entry);
}

static void plan_client_files(struct session *session, struct plan *plan, const struct client_data *data,
                              meta_entry_list *entries)
{
    plan_file(plan, entries, (struct meta_entry){"script", LOADER_SCRIPT, " type=\"client\""}, output_bytes,
              &LOADER_LUA);
    plan_file(plan, entries, (struct meta_entry){"file", OWN_DEFINITIONS, ""}, write_definitions, data);
    plan_file(plan, entries, (struct meta_entry){"file", OWN_PLACEMENTS, ""}, write_placements, data);
    if (data->cargo.models.count > 0)
        plan_file(plan, entries, (struct meta_entry){"file", OWN_ARCHIVE, ""}, write_archive,
                  lay_out_archive(session, &data->cargo));
}

static void plan_server_files(struct plan *plan, const struct gathering *rest, meta_entry_list *entries)
{
    const item_list *items = rest->items;

    report_map_losses(plan->map, rest);
    if (items[ITEM_OBJECT].count + items[ITEM_VEHICLE].count + items[ITEM_REMOVAL].count > 0)
        plan_file(plan, entries, meta_map(SERVER_MAP), write_mta_map, rest);
    if (items[ITEM_REMOVAL].count > 0)
        plan_file(plan, entries, (struct meta_entry){"script", OWN_REMOVAL_SCRIPT, " type=\"server\""}, output_bytes,
                  &REMOVALS_LUA);
}

void plan_resource_port(struct session *session, struct plan *plan)
{
    struct heap *heap = session->map->heap;
    struct gathering *gathering = start_server_port(session, plan, &MTA_SERVER);
    const struct client_data *data = gathering ? take_client_data(session, gathering) : NULL;
    meta_entry_list entries = {0};

    if (!data || map_failed(session->map))
        return;
    LIST_PUSH(heap, entries, meta_info(heap, mod_name(session)));
    LIST_PUSH(heap, entries,
              ((struct meta_entry){"min_mta_version", NULL, " client=\"" OLDEST_CLIENT "\"", OLDEST_CLIENT}));
    plan_client_files(session, plan, data, &entries);
    plan_server_files(plan, gathering, &entries);
    if (plan->path)
        plan_meta(session, plan, &entries);
    if (judge_server(session, plan, &MTA_SERVER, &data->cargo, gathering, crowd_of_objects(session, data)))
        add_fact(heap, &plan->facts,
                 (struct ide_fact){TOPIC_INSTALL, "start-resource",
                                   "Put its folder among the server's resources, and start it."});
}
