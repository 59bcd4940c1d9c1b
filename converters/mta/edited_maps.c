#include "mta/edited_maps.h"

#include "mta/element_printer.h"
#include "mta/map_writer.h"
#include "mta/markup.h"
#include "server/file_copies.h"
#include "server/rewrite_plan.h"

/* Such as .git. */
static bool is_hidden(const char *path)
{
    return *path == '.' || strstr(path, "/.");
}

static void plan_resource(struct session *session, struct plan *plan, struct hash *planned,
                          const struct server_text *text)
{
    struct map *map = session->map;
    const struct source *source = text->document.source;
    const text_list paths = source_walk(map, source, text->resource, true);

    FOR_EACH (const char *, path, paths) {
        const char *name = path_join(map->heap, text->resource, path);
        const char *output = path_beside(text, name);
        if (strcmp(path, META_FILE) == 0 && output && hash_add(map->heap, planned, output))
            plan_meta_copy(session, plan, output, source, name);
        else if (!is_hidden(path))
            plan_copy(session, plan, planned, text, name);
    }
}

static bool has_removals(const struct server_text *text)
{
    FOR_EACH_ITEM (const struct item *, item, text->items)
        if (item->kind == ITEM_REMOVAL)
            return true;
    return false;
}

/* The maps that came without a resource get one. */
static void plan_new_resource(struct session *session, struct plan *plan, const server_text_list *texts)
{
    struct heap *heap = session->map->heap;
    meta_entry_list entries = {0};
    bool needs_script = false;

    FOR_EACH (const struct server_text *, text, *texts) {
        if (text->resource)
            continue;
        if (entries.count == 0)
            LIST_PUSH(heap, entries, meta_info(heap, path_stem(heap, text->document.path)));
        LIST_PUSH(heap, entries, meta_map(text->document.path));
        needs_script |= has_removals(text);
    }
    if (needs_script)
        plan_removal_script(session->map, plan, &entries);
    if (entries.count > 0)
        plan_meta(session, plan, &entries);
}

bool plan_edited_maps(struct session *session, struct plan *plan, const struct format *format)
{
    const server_text_list texts =
        plan_rewrite(session, plan, format, (struct item_printers){print_element, copy_element});
    struct hash planned = planned_paths(session->map->heap, plan);
    struct hash resources = {.exact_case = true};

    if (texts.count == 0 || !plan->is_folder || session->options.changed_only)
        return texts.count > 0;
    FOR_EACH (const struct server_text *, text, texts)
        if (text->resource && hash_add(session->map->heap, &resources, text->resource))
            plan_resource(session, plan, &planned, text);
    plan_new_resource(session, plan, &texts);
    return true;
}
