#include "mta/mta.h"

#include "mta/edited_maps.h"
#include "mta/lod_links.h"
#include "mta/map_reader.h"
#include "mta/map_writer.h"
#include "mta/meta_reader.h"
#include "mta/resource_reader.h"
#include "mta/resource_writer.h"
#include "server/cargo.h"
#include "server/excuses.h"
#include "server/own_models.h"
#include "server/rows.h"

enum { EXAMINED_BYTES = 16 << 10 };

static bool is_map_or_list(struct heap *heap, const struct document *document)
{
    const struct span bytes = document->bytes;
    struct span text = span_trim(
        source_text_of(heap, (struct span){bytes.start, bytes.length < EXAMINED_BYTES ? bytes.length : EXAMINED_BYTES})
            .text);

    if (document->source && is_resource_list(document->name))
        return true;
    if (!span_starts(text, "<"))
        return false;
    for (struct span tag; span_next(&text, "<", &tag);)
        if (span_starts(tag, "map") && tag.length > strlen("map") && strchr(" \t\r\n/>", tag.start[strlen("map")]))
            return true;
    return false;
}

static void add_records(struct importer *importer)
{
    struct session *session = importer->import->session;
    const server_text_list texts = server_texts(importer->map, &MTA_FORMAT);

    require_readable_text(importer->map);
    follow_metas(importer->map, &texts);
    define_own_models(session, &texts);
    add_rows_of_texts(session, &texts);
    link_resource_lods(importer->map, &texts);
    keep_own_models_solid(&texts);
}

static void open_map(struct session *session, const struct document *document)
{
    const struct log_mark mark = log_mark_of(session->map);
    struct server_text *text = server_text_open(session, document);

    if (text)
        read_mta_map(text, lies_in_resource(session->map, document));
    if (document->in_folder)
        excuse_text(session->map, text, mark);
}

static void open_document(struct import *import, const struct document *document)
{
    struct session *session = import->session;

    if (document->source && is_resource_list(document->name))
        open_resource(session, document);
    else if (opens_as_other_format(import, document))
        return;
    else
        open_map(session, document);
    import_texts_with(import, &MTA_FORMAT, add_records);
}

static void plan_files(struct session *session, struct plan *plan)
{
    if (is_ported_for(session->map, &MTA_SERVER))
        plan_resource_port(session, plan);
    else if (!plan_edited_maps(session, plan, &MTA_FORMAT))
        plan_new_map(session, plan);
}

const struct format MTA_FORMAT = {
    "mta",
    ".map",
    "a map or a resource for Multi Theft Auto",
    BID_STRUCTURE,
    is_map_or_list,
    .claim_folder = claim_server_files,
    .open = open_document,
    .plan = plan_files,
    .server = &MTA_SERVER,
};
