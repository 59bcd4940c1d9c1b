#include "pawn/art_config.h"

#include "pawn/model_list.h"
#include "server/existing.h"

enum { ID_ARGUMENT = 2, MESH_ARGUMENT = 3 };

/* What a player sees if the download fails: a plain wall, which nearly every server uses. */
enum { BASE_MODEL = 19379 };

/* False if it is the line of an earlier port. `line` ends with a NUL. */
static bool take_line(struct heap *heap, const char *line, struct hash *ids)
{
    const struct span name = word_at(after_blanks(line));
    struct call call;
    double id = 0;

    if (!span_starts(name, "AddSimpleModel") || *after_blanks(span_end(name)) != '(' || !split_call(name, &call) ||
        call.count <= MESH_ARGUMENT)
        return true;
    if (span_starts(call.arguments[MESH_ARGUMENT], "\"" OWN_FOLDER "/"))
        return false;
    if (parse_pawn_number(call.arguments[ID_ARGUMENT], true, &id))
        hash_add_number(heap, ids, (int64_t)id);
    return true;
}

static void keep_lines(struct buffer *out, struct span there, struct hash *ids)
{
    while (there.start && there.length > 0) {
        const char *end = memchr(there.start, '\n', there.length);
        const struct span line = span_between(there.start, end ? end + 1 : span_end(there));
        if (take_line(out->heap, arena_copy(out->heap, line.start, line.length), ids)) {
            buffer_add(out, line.start, line.length);
            buffer_add_text(out, end ? "" : "\n");
        }
        there = span_between(span_end(line), span_end(there));
    }
}

/* open.mp skips a line that is more than the call, even by a carriage return. */
static void add_line(struct buffer *out, const struct cargo_model *model, int32_t id)
{
    int hours[2];
    const bool is_timed = hours_of(model, hours);

    buffer_format(out, "AddSimpleModel%s(%d, %d, %d, \"" OWN_FOLDER "/%s.dff\", \"" OWN_FOLDER "/%s.txd\"",
                  is_timed ? "Timed" : "", ANY, BASE_MODEL, (int)id, model->name, model->txd->name);
    if (is_timed)
        buffer_format(out, ", %d, %d", hours[0], hours[1]);
    buffer_add_text(out, ");\n");
}

struct art_config plan_art_config(struct session *session, struct plan *plan, const struct cargo *cargo)
{
    struct heap *heap = session->map->heap;
    const struct span there = existing_output(session, plan, MODELS_FOLDER "/" ART_CONFIG);
    int32_t *ids = heap_zeroed(heap, cargo->models.count + 1, sizeof *ids);
    int32_t next = DOWNLOADED_MODELS.last;
    struct buffer out = {heap};
    struct hash taken = {0};

    if (there.start && memchr(there.start, '\0', there.length))
        report(session->map, C_NOT_MAP_DATA, place_at(path_join(heap, plan->path, MODELS_FOLDER "/" ART_CONFIG), 0),
               "this is no plain text, so the port's lines cannot join it");
    keep_lines(&out, there, &taken);
    FOR_EACH (const struct cargo_model *, model, cargo->models) {
        while (hash_get_number(&taken, next))
            next--;
        add_line(&out, model, ids[model_at] = next--);
    }
    if (next + 1 < DOWNLOADED_MODELS.first && taken.count > 0)
        report(session->map, C_UNLOADABLE, NOWHERE,
               "the %s in the output folder leaves too few ids for %zu more models", ART_CONFIG, cargo->models.count);
    if (out.size > 0 || there.length > 0) {
        plan_bytes(plan, MODELS_FOLDER "/" ART_CONFIG, &out);
        plan->items.items[plan->items.count - 1].merges = true;
    }
    return (struct art_config){ids, taken.count > 0};
}
