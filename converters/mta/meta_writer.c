#include "mta/meta_writer.h"

#include "mta/markup.h"
#include "server/existing.h"

static const char NEW_META[] = "<meta>\n</meta>\n";

struct meta {
    struct source_text source;
    struct hash keys;            /* of the entries that it has */
    meta_entry_list files;       /* those of them that name a file */
    LIST(struct span) file_tags; /* for each of those, its tag if that is all of it, or else nothing */
    const char *oldest_client;
    struct span root; /* the start tag */
    struct span end;  /* the end tag; empty if the root has none */
};

static const char *key_of(struct heap *heap, const char *tag, const char *src)
{
    return src ? arena_format(heap, "/%s", path_plain(heap, src)) : arena_string(heap, tag);
}

static struct meta_entry entry_of(struct heap *heap, const char *tag, const char **attributes)
{
    struct meta_entry entry = {arena_string(heap, tag), arena_string(heap, xml_attribute(attributes, "src"))};
    struct buffer rest = {heap};

    for (; *attributes; attributes += 2)
        if (strcmp(xml_without_prefix(*attributes), "src") != 0)
            add_text_attribute(&rest, attributes[0], attributes[1]);
    entry.rest = buffer_finish(&rest);
    return entry;
}

static void open_element(struct xml *xml, const char *tag, const char **attributes)
{
    struct meta *meta = xml->context;
    struct heap *heap = xml->map->heap;
    const char *src = xml_attribute(attributes, "src");
    const struct span start = xml_tag_in(xml, meta->source.text);

    if (xml->depth == 1)
        meta->root = start;
    if (xml->depth != 2 || !hash_add(heap, &meta->keys, key_of(heap, tag, src)))
        return;
    if (src) {
        LIST_PUSH(heap, meta->files, entry_of(heap, tag, attributes));
        LIST_PUSH(heap, meta->file_tags, span_end(start)[-2] == '/' ? start : (struct span){0});
    } else if (strcmp(tag, "min_mta_version") == 0) {
        const struct span client = attribute_text(attributes, xml_attribute(attributes, "both") ? "both" : "client");
        meta->oldest_client = arena_copy(heap, client.start, client.length);
    }
}

static void close_root(struct xml *xml, const char *tag)
{
    struct meta *meta = xml->context;

    (void)tag;
    meta->end = xml_tag_in(xml, meta->source.text);
}

/* False after an error. */
static bool read_meta(struct map *map, const char *name, struct span bytes, struct meta *meta)
{
    if (!bytes.start)
        return false;
    meta->source = source_text_of(map->heap, bytes);
    if (span_trim(meta->source.text).length == 0)
        meta->source = source_text_of(map->heap, span_of(NEW_META));
    struct span mended = mta_mend(map->heap, meta->source.text);
    return xml_read(&(struct xml){map, name, {open_element, close_root, 1}, meta, "UTF-8"}, xml_from_span, &mended);
}

static void add_entry(struct buffer *out, const struct meta_entry *entry, const char *line_end)
{
    buffer_format(out, "    <%s", entry->tag);
    if (entry->src)
        add_text_attribute(out, "src", entry->src);
    buffer_format(out, "%s/>%s", entry->rest, line_end);
}

/* The entries that it lacks go at its end. */
static change_list additions(struct heap *heap, const struct meta *meta, const meta_entry_list *entries)
{
    const struct span text = meta->source.text;
    const char *line_end = memchr(text.start, '\r', text.length) ? "\r\n" : "\n";
    struct buffer added = {heap};
    change_list changes = {0};

    FOR_EACH_ITEM (const struct meta_entry *, entry, *entries)
        if (!hash_get(&meta->keys, key_of(heap, entry->tag, entry->src)))
            add_entry(&added, entry, line_end);
    if (added.size == 0)
        return changes;

    struct text_change change = {{meta->end.start, 0}, buffer_text(&added)};
    if (meta->end.length == 0)
        change = (struct text_change){meta->root, arena_format(heap, "<meta>%s%s</meta>", line_end, change.text)};
    else if (meta->end.start[-1] != '\n')
        change.text = arena_format(heap, "%s%s", line_end, change.text);
    LIST_PUSH(heap, changes, change);
    return changes;
}

struct meta_entry meta_info(struct heap *heap, const char *name)
{
    struct buffer rest = {heap};

    add_text_attribute(&rest, "type", "map");
    add_text_attribute(&rest, "name", name);
    add_text_attribute(&rest, "version", "1.0");
    return (struct meta_entry){"info", NULL, buffer_finish(&rest)};
}

/* MTA refuses a resource that lists a file which is gone. */
static void remove_earlier_port(struct heap *heap, const struct meta *meta, const meta_entry_list *entries,
                                change_list *changes)
{
    struct hash wanted = {0};

    FOR_EACH_ITEM (const struct meta_entry *, entry, *entries)
        hash_add(heap, &wanted, key_of(heap, entry->tag, entry->src));
    for (size_t i = 0; i < meta->files.count; i++) {
        const char *src = meta->files.items[i].src;
        if (name_in(src, PORTED_FILES) && !hash_get(&wanted, key_of(heap, "", src)) && meta->file_tags.items[i].start)
            LIST_PUSH(heap, *changes,
                      ((struct text_change){with_own_lines(meta->source.text, meta->file_tags.items[i]), ""}));
    }
}

static void warn_of_old_client(struct map *map, const char *name, const struct meta *meta,
                               const meta_entry_list *entries)
{
    FOR_EACH_ITEM (const struct meta_entry *, entry, *entries)
        if (entry->oldest_client && meta->oldest_client && compare_names(meta->oldest_client, entry->oldest_client) < 0)
            report(map, C_NOT_UPDATED, place_at(name, 0),
                   "its min_mta_version lets in clients that cannot show the map; set client=\"%s\" there",
                   entry->oldest_client);
}

/* `fallback` stands in for a file that is not there. */
static void plan_merged(struct session *session, struct plan *plan, const char *path, struct span fallback,
                        const meta_entry_list *entries)
{
    struct heap *heap = session->map->heap;
    const char *name = path_join(heap, plan->path, path);
    const struct span there = existing_output(session, plan, path);
    struct meta meta = {.root = {NULL, 0}};
    struct buffer out = {heap};

    if (!read_meta(session->map, name, there.start && there.length == 0 ? fallback : there, &meta))
        return;
    change_list changes = additions(heap, &meta, entries);
    if (plan->replaces_port)
        remove_earlier_port(heap, &meta, entries, &changes);
    warn_of_old_client(session->map, name, &meta, entries);
    source_text_write(&out, &meta.source, &changes);
    const struct span bytes = {buffer_text(&out), out.size};
    if (bytes.length != there.length || memcmp(bytes.start, there.start, bytes.length) != 0)
        LIST_PUSH(heap, plan->items,
                  ((struct output_item){path, output_bytes, arena_clone(heap, &bytes, sizeof bytes), .merges = true}));
}

void plan_meta(struct session *session, struct plan *plan, const meta_entry_list *entries)
{
    plan_merged(session, plan, META_FILE, span_of(NEW_META), entries);
}

void plan_meta_copy(struct session *session, struct plan *plan, const char *path, const struct source *source,
                    const char *name)
{
    const struct span bytes = source_read(session->map, source, name);
    struct meta original = {.root = {NULL, 0}};

    if (read_meta(session->map, name, bytes, &original))
        plan_merged(session, plan, path, bytes, &original.files);
}
