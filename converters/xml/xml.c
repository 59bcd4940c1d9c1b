#include "xml/xml.h"

#include <expat.h>

struct place xml_place(const struct xml *xml)
{
    return place_at(xml->name, (size_t)XML_GetCurrentLineNumber(xml->parser));
}

struct span xml_tag_in(const struct xml *xml, struct span text)
{
    return (struct span){text.start + XML_GetCurrentByteIndex(xml->parser),
                         (size_t)XML_GetCurrentByteCount(xml->parser)};
}

/* What expat has met. */
struct event {
    struct xml *xml;
    const char *tag;
    const char **attributes;
};

/* Memory that runs out must not unwind through expat, which could then not be freed. */
static inline void handle(void (*handler)(void *event), struct event *event)
{
    struct xml *xml = event->xml;

    xml->silent_bytes = 0;
    if (xml->has_failed)
        return;
    xml->lacks_memory = !heap_guard(xml->map->heap, handler, event);
    xml->has_failed |= xml->lacks_memory;
    if (xml->has_failed)
        XML_StopParser(xml->parser, XML_FALSE);
}

/* expat keeps every name that it meets. There are few short ones, which make up most of a workbook. */
static inline void count_name(struct xml *xml, const char *name)
{
    if (name[1] && name[2] && name[3] && xml->names.count <= MAX_XML_NAMES && !hash_get(&xml->names, name))
        hash_add(xml->map->heap, &xml->names, arena_string(xml->map->heap, name));
}

static void open_element(void *context)
{
    const struct event *event = context;
    struct xml *xml = event->xml;

    count_name(xml, event->tag);
    for (const char **attribute = event->attributes; *attribute; attribute += 2)
        count_name(xml, *attribute);
    if (++xml->depth > MAX_XML_DEPTH) {
        report(xml->map, C_TOO_LARGE, xml_place(xml), "elements are nested more than %d deep", MAX_XML_DEPTH);
        xml->has_failed = true;
    } else if (xml->names.count > MAX_XML_NAMES) {
        report(xml->map, C_TOO_LARGE, xml_place(xml), "tags and attributes have more than %d different names",
               MAX_XML_NAMES);
        xml->has_failed = true;
    } else if (xml->handlers.open) {
        xml->handlers.open(xml, xml_without_prefix(event->tag), event->attributes);
    }
}

static void close_element(void *context)
{
    const struct event *event = context;

    event->xml->handlers.close(event->xml, xml_without_prefix(event->tag));
}

static void refuse_long_text(void *context)
{
    struct xml *xml = ((const struct event *)context)->xml;

    report(xml->map, C_TOO_LARGE, xml_place(xml), "a value is longer than %d MB", MAX_XML_TAG_BYTES >> 20);
    xml->has_failed = true;
}

/* Entities and default attributes can make gigabytes of a few lines, or name other files. */
static void refuse_definitions(void *context)
{
    struct xml *xml = ((const struct event *)context)->xml;

    report(xml->map, C_BAD_XML, xml_place(xml), "a DOCTYPE with definitions, such as entities, is not read; remove it");
    xml->has_failed = true;
}

static void XMLCALL on_open(void *xml, const char *tag, const char **attributes)
{
    handle(open_element, &(struct event){xml, tag, attributes});
}

static void XMLCALL on_close(void *context, const char *tag)
{
    struct xml *xml = context;

    xml->text = NULL;
    if (xml->handlers.close && xml->depth <= xml->handlers.deepest_close)
        handle(close_element, &(struct event){xml, tag});
    xml->silent_bytes = 0;
    xml->depth--;
}

static void XMLCALL on_text(void *context, const char *text, int length)
{
    struct xml *xml = context;

    xml->silent_bytes = 0;
    if (!xml->text || xml->has_failed)
        return;
    if (xml->text->size + (size_t)length > MAX_XML_TAG_BYTES) {
        handle(refuse_long_text, &(struct event){xml});
    } else if (buffer_try_reserve(xml->text, (size_t)length)) {
        buffer_add(xml->text, text, (size_t)length);
    } else {
        xml->lacks_memory = xml->has_failed = true;
        XML_StopParser(xml->parser, XML_FALSE);
    }
}

static void XMLCALL on_doctype(void *xml, const char *name, const char *system_id, const char *public_id,
                               int has_definitions)
{
    (void)name;
    (void)public_id;
    if (has_definitions || system_id)
        handle(refuse_definitions, &(struct event){xml});
}

static void release(void *parser)
{
    XML_ParserFree(parser);
}

static void report_fault(struct xml *xml)
{
    const enum XML_Error error = XML_GetErrorCode(xml->parser);

    if (error == XML_ERROR_NO_MEMORY)
        heap_exhausted(xml->map->heap);
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN || error == XML_ERROR_PARTIAL_CHAR ||
        error == XML_ERROR_UNCLOSED_CDATA_SECTION)
        report(xml->map, C_BAD_XML, xml_place(xml), "the file ends before its elements do; it has been cut short");
    else
        report(xml->map, C_BAD_XML, xml_place(xml), "the XML is damaged at column %zu: %s",
               (size_t)XML_GetCurrentColumnNumber(xml->parser) + 1, XML_ErrorString(error));
    xml->has_failed = true;
}

bool xml_read(struct xml *xml, xml_source *source, void *context)
{
    struct heap *heap = xml->map->heap;
    struct span piece = {NULL, 1};

    xml->names.exact_case = true;
    xml->parser = XML_ParserCreate(xml->encoding);
    if (!xml->parser)
        heap_exhausted(heap);
    heap_push_cleanup(heap, release, xml->parser);
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, on_open, on_close);
    XML_SetCharacterDataHandler(xml->parser, on_text);
    XML_SetStartDoctypeDeclHandler(xml->parser, on_doctype);
    while (piece.length > 0 && !xml->has_failed) {
        xml->has_failed = !source(context, &piece);
        xml->silent_bytes += piece.length;
        if (!xml->has_failed &&
            XML_Parse(xml->parser, piece.start, (int)piece.length, piece.length == 0) != XML_STATUS_OK &&
            !xml->has_failed)
            report_fault(xml);
        /* expat reads an unfinished tag again with each piece. */
        if (!xml->has_failed && xml->silent_bytes > MAX_XML_TAG_BYTES) {
            report(xml->map, C_TOO_LARGE, xml_place(xml), "a tag is longer than %d MB", MAX_XML_TAG_BYTES >> 20);
            xml->has_failed = true;
        }
    }
    heap_pop_cleanup(heap);
    if (xml->lacks_memory)
        heap_exhausted(heap);
    hash_release(heap, &xml->names);
    return !xml->has_failed;
}

bool xml_from_span(void *context, struct span *piece)
{
    struct span *rest = context;

    *piece = (struct span){rest->start, rest->length < XML_PIECE_BYTES ? rest->length : XML_PIECE_BYTES};
    *rest = span_between(span_end(*piece), span_end(*rest));
    return true;
}

void xml_add_text(struct buffer *out, struct span text)
{
    static const char *const ENTITIES[] = {['"'] = "&quot;", ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;"};

    for (const char *at = text.start; at < span_end(text);) {
        const uint32_t character = utf8_next(&at, span_end(text));
        if (character < COUNT_OF(ENTITIES) && ENTITIES[character])
            buffer_add_text(out, ENTITIES[character]);
        else
            utf8_add(out, xml_holds(character) ? character : '?');
    }
}
