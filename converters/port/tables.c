/* ids.csv and assets.csv: what everything is called after a port. */
#include "port/port.h"

#include "port/id_columns.h"
#include "support/numbers.h"
#include "table/sheet.h"

const char *const ID_COLUMN_NAMES[ID_COLUMN_COUNT] = {"old_id", "new_id", "model", "new_model", "txd", "new_txd"};

struct extra_file *add_extra_text(struct session *session, const char *name, struct buffer *text)
{
    LIST_PUSH(&session->heap, session->extra_files,
              ((struct extra_file){name, {buffer_text(text), text->size}, .needs_game_files = true}));
    return &session->extra_files.items[session->extra_files.count - 1];
}

static char delimiter_of(const struct port *port)
{
    return port->options->semicolons ? ';' : ',';
}

/* NULL is an empty cell. */
static void add_names(const struct port *port, const char *const *names, size_t count, struct buffer *out)
{
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            buffer_add_char(out, delimiter_of(port));
        /* A lone minus is no formula. */
        if (names[i] && strcmp(names[i], DROPPED_NAME) == 0)
            buffer_add_text(out, DROPPED_NAME);
        else if (names[i])
            sheet_add_text(out, names[i]);
    }
    buffer_add_text(out, "\r\n");
}

static void add_id_row(const struct port *port, const struct model_mapping *mapping, struct buffer *out)
{
    const bool is_gone = mapping->is_dropped || (mapping->is_own && !mapping->model->definition->home);
    const struct txd_mapping *txd = is_gone ? NULL : mapping->txd;
    const int64_t ids[] = {mapping->old_id, is_gone ? NO_ID : mapping->new_id};
    const char *names[] = {mapping->name, is_gone ? DROPPED_NAME : mapping->new_name, txd ? txd->name : NULL,
                           txd ? txd->new_name : NULL};

    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        if (ids[i] != NO_ID)
            buffer_add_integer(out, ids[i]);
        buffer_add_char(out, delimiter_of(port));
    }
    add_names(port, names, COUNT_OF(names), out);
}

static void attach_ids(struct port *port)
{
    struct buffer out = {port->map->heap};
    struct hash named_txds = {0};

    add_names(port, ID_COLUMN_NAMES, ID_COLUMN_COUNT, &out);
    FOR_EACH (const struct model_mapping *, mapping, port->mappings) {
        if (mapping->is_own ||
            (mapping->name && (mapping->is_mapped || mapping->is_missing || mapping->old_id == NO_ID)))
            add_id_row(port, mapping, &out);
        if (mapping->txd)
            hash_add(out.heap, &named_txds, mapping->txd->name);
    }
    FOR_EACH (const struct model_mapping *, mapping, port->dropped)
        add_id_row(port, mapping, &out);
    /* The parents of dictionaries have no model of their own. */
    FOR_EACH (const struct txd_mapping *, txd, port->txds)
        if (txd->new_name != txd->name && txd->first_use->section == S_TXDP && txd->first_use->home &&
            !hash_get(&named_txds, txd->name))
            add_names(port, (const char *[ID_COLUMN_COUNT]){[TXD] = txd->name, [NEW_TXD] = txd->new_name},
                      ID_COLUMN_COUNT, &out);

    struct extra_file *file = add_extra_text(port->session, "ids.csv", &out);
    file->read_from = port->id_table;
    file->needs_game_files = false;
}

static void add_file_row(const struct port *port, const char *name, const char *new_name, const char *extension,
                         struct buffer *out)
{
    add_names(port,
              (const char *[]){arena_format(out->heap, "%s%s", name, extension),
                               arena_format(out->heap, "%s%s", new_name, extension)},
              2, out);
}

static void attach_assets(struct port *port)
{
    struct buffer out = {port->map->heap};
    struct hash needed = {0};

    add_names(port, (const char *[]){"file", "new_file"}, 2, &out);
    FOR_EACH (const struct model_mapping *, mapping, port->mappings) {
        if (!mapping->is_own || !mapping->model->definition->home)
            continue;
        add_file_row(port, mapping->name, mapping->new_name, ".dff", &out);
        hash_add(out.heap, &needed, mapping->txd->name);
    }
    FOR_EACH (const struct txd_mapping *, txd, port->txds)
        if (!txd->is_installed &&
            (hash_get(&needed, txd->name) || (txd->first_use->section == S_TXDP && txd->first_use->home)))
            add_file_row(port, txd->name, txd->new_name, ".txd", &out);
    add_extra_text(port->session, "assets.csv", &out);
}

void tables_attach(struct port *port)
{
    attach_ids(port);
    if (GAMES[port->from].has_ids && GAMES[port->to].has_ids &&
        (port->is_whole_mod || port->changes_game || port->changes_ids))
        attach_assets(port);
}
