#include "mta/meta_writer.h"

#include "mta/mta.h"
#include "server/source_text.h"
#include "xml/xml.h"

static const char NEW_META[] = "<meta>\n</meta>\n";

struct meta {
    struct source_text source;
    struct hash keys; /* of the entries that it has */
    struct span root; /* the start tag */
    struct span end;  /* the end tag; empty if the root has none */
};

static const char *key_of(struct heap *heap, const char *tag, const char *src)
{
    return src ? arena_format(heap, "/%s", path_plain(heap, src)) : arena_string(heap, tag);
}

static void open_element(struct xml *xml, const char *tag, const char **attributes)
{
    struct meta *meta = xml->context;
    struct heap *heap = xml->map->heap;

    if (xml->depth == 1)
        meta->root = xml_tag_in(xml, meta->source.text);
    else if (xml->depth == 2)
        hash_add(heap, &meta->keys, key_of(heap, tag, xml_attribute(attributes, "src")));
}

static void close_root(struct xml *xml, const char *tag)
{
    struct meta *meta = xml->context;

    (void)tag;
    meta->end = xml_tag_in(xml, meta->source.text);
}

/* Past the session's source, for which reading a file makes it an input. */
static struct span bytes_there(struct session *session, const char *path)
{
    struct map *map = session->map;
    const struct source disk = {&DISK_SOURCE, map->heap, &(struct hash){0}};

    if (session->io.file_sink || source_examine(map, &disk, path).type != PATH_FILE)
        return span_of("");
    return source_read(map, &disk, path);
}

/* False after an error. */
static bool read_meta(struct session *session, const char *path, struct meta *meta)
{
    struct map *map = session->map;
    const struct span bytes = bytes_there(session, path);

    if (!bytes.start)
        return false;
    meta->source = source_text_of(map->heap, bytes);
    if (span_trim(meta->source.text).length == 0)
        meta->source = source_text_of(map->heap, span_of(NEW_META));
    struct span mended = mta_mend(map->heap, meta->source.text);
    return xml_read(&(struct xml){map, path, {open_element, close_root, 1}, meta, "UTF-8"}, xml_from_span, &mended);
}

static void add_entry(struct buffer *out, const struct meta_entry *entry, const char *line_end)
{
    buffer_format(out, "    <%s", entry->tag);
    if (entry->src) {
        buffer_add_text(out, " src=\"");
        xml_add_text(out, span_of(entry->src));
        buffer_add_char(out, '"');
    }
    buffer_format(out, "%s/>%s", entry->rest, line_end);
}

/* The entries that it lacks go at its end. */
static struct text_change addition(struct heap *heap, const struct meta *meta, const meta_entry_list *entries)
{
    const struct span text = meta->source.text;
    const char *line_end = memchr(text.start, '\r', text.length) ? "\r\n" : "\n";
    struct buffer added = {heap};

    FOR_EACH_ITEM (const struct meta_entry *, entry, *entries)
        if (!hash_get(&meta->keys, key_of(heap, entry->tag, entry->src)))
            add_entry(&added, entry, line_end);
    if (meta->end.length == 0)
        return (struct text_change){meta->root, arena_format(heap, "<meta>%s%s</meta>", line_end, buffer_text(&added))};
    const bool needs_line = added.size > 0 && meta->end.start[-1] != '\n';
    return (struct text_change){{meta->end.start, 0},
                                arena_format(heap, "%s%s", needs_line ? line_end : "", buffer_text(&added))};
}

struct meta_entry meta_info(struct heap *heap, const char *name)
{
    struct buffer rest = {heap};

    buffer_add_text(&rest, " type=\"map\" name=\"");
    xml_add_text(&rest, span_of(name));
    buffer_add_text(&rest, "\" version=\"1.0\"");
    return (struct meta_entry){"info", NULL, buffer_finish(&rest)};
}

void mta_plan_meta(struct session *session, struct plan *plan, const meta_entry_list *entries)
{
    struct heap *heap = session->map->heap;
    struct meta meta = {.root = {NULL, 0}};
    struct buffer out = {heap};

    if (!read_meta(session, path_join(heap, plan->path, META_FILE), &meta))
        return;
    struct text_change change = addition(heap, &meta, entries);
    source_text_write(&out, &meta.source, &(change_list){&change, 1, 1});
    const struct span bytes = {buffer_text(&out), out.size};
    LIST_PUSH(heap, plan->items,
              ((struct output_item){META_FILE, output_bytes, arena_clone(heap, &bytes, sizeof bytes), .merges = true}));
}
