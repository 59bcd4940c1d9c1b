#include "pawn/pawn.h"

#include "pawn/call_printer.h"
#include "pawn/calls_reader.h"
#include "pawn/model_list.h"
#include "pawn/script_writer.h"
#include "pawn/server_writer.h"
#include "server/cargo.h"
#include "server/excuses.h"
#include "server/file_copies.h"
#include "server/own_models.h"
#include "server/rewrite_plan.h"
#include "server/rows.h"

static bool is_model_list(const struct document *document)
{
    return same_name(path_name(document->name), ART_CONFIG);
}

static bool has_calls(struct heap *heap, const struct document *document)
{
    const char *extension = path_extension(document->name);

    return is_model_list(document) || ((!*extension || name_in(extension, ".txt .inc .p .pawn")) &&
                                       has_known_call(source_text_of(heap, document->bytes).text));
}

static void add_records(struct importer *importer)
{
    struct session *session = importer->import->session;
    const server_text_list texts = server_texts(importer->map, &PAWN_FORMAT);

    require_readable_text(importer->map);
    find_added_models(&texts);
    define_own_models(session, &texts);
    add_rows_of_texts(session, &texts);
    keep_own_models_solid(&texts);
}

static void read_code(struct server_text *text)
{
    struct heap *heap = text->map->heap;
    const struct document *document = &text->document;

    read_calls(text);
    /* A server has many scripts, and not all of them make a map. */
    text->is_list =
        text->items.count == 0 && (document->in_folder || text->models.count > 0 || is_model_list(document));
    if (is_model_list(document))
        text->rows_path = rows_path_after(text, path_folder(heap, path_folder(heap, document->name)));
    if (!text->is_list && !map_failed(text->map) && text->foreign.leftovers.count == 0 &&
        !has_known_call(text->source.text))
        report(text->map, C_NOT_MAP_DATA, place_at(document->name, 0),
               "this is no map: it has no call such as CreateObject or CreateVehicle");
}

static void open_code(struct import *import, const struct document *document)
{
    struct map *map = import->session->map;
    const struct log_mark mark = log_mark_of(map);

    if (opens_as_other_format(import, document))
        return;

    struct server_text *text = server_text_open(import->session, document);
    if (text)
        read_code(text);
    if (document->in_folder)
        excuse_text(map, text, mark);
    import_texts_with(import, &PAWN_FORMAT, add_records);
}

/* A folder also gets the files of the models. */
static bool plan_edited_scripts(struct session *session, struct plan *plan)
{
    const server_text_list texts =
        plan_rewrite(session, plan, &PAWN_FORMAT, (struct item_printers){print_call, copy_call});
    struct hash planned = planned_paths(session->map->heap, plan);

    FOR_EACH (const struct server_text *, text, texts) {
        for (size_t i = 0; i < text->models.count && plan->is_folder; i++) {
            const struct own_model *model = text->models.items[i];
            const struct asset *files[] = {&model->mesh, &model->txds.items[0]};
            for (size_t file = 0; file < COUNT_OF(files); file++)
                if (files[file]->source)
                    plan_copy(session, plan, &planned, text, files[file]->path);
        }
    }
    return texts.count > 0;
}

static void plan_files(struct session *session, struct plan *plan)
{
    if (is_ported_for(session->map, &SAMP_SERVER))
        plan_server_port(session, plan);
    else if (!plan_edited_scripts(session, plan))
        plan_new_script(session, plan);
}

const struct format PAWN_FORMAT = {
    "pawn",
    ".pwn",
    "a filterscript for SA-MP and open.mp",
    BID_KEYWORD,
    has_calls,
    .open = open_code,
    .plan = plan_files,
    .server = &SAMP_SERVER,
};
