#include "server/server_text.h"

static bool take_game(struct session *session, const char *name)
{
    struct map *map = session->map;
    const enum game expected = map->game != NO_GAME ? map->game : session->options.from;

    if (expected != NO_GAME && expected != MULTIPLAYER_GAME) {
        report(map, C_USAGE, place_at(name, 0), "a multiplayer map's game is %s, not %s; --to changes a map's game",
               GAMES[MULTIPLAYER_GAME].name, GAMES[expected].name);
        return false;
    }
    map->game = MULTIPLAYER_GAME;
    map->game_reason = "it is a multiplayer map";
    return true;
}

struct server_text *server_text_open(struct session *session, const struct document *document)
{
    struct map *map = session->map;
    const struct source_text source = source_text_of(map->heap, document->bytes);

    if (!take_game(session, document->name))
        return NULL;
    if (source.is_damaged || memchr(source.text.start, '\0', source.text.length)) {
        report(map, C_NOT_MAP_DATA, place_at(document->name, 0),
               "this is no MTA map and no Pawn code: it holds bytes that no text has");
        return NULL;
    }

    struct server_text *text = arena_take(map->heap, sizeof *text);
    *text = (struct server_text){{document->name, .content = text},
                                 map,
                                 *document,
                                 source,
                                 source.text,
                                 file_new(map, document->name, KIND_IPL),
                                 .rows_path = path_with_extension(map->heap, document->path, ".ipl")};
    LIST_PUSH(map->heap, map->foreign_files, &text->foreign);
    return text;
}

server_text_list server_texts(const struct map *map, const struct format *format)
{
    server_text_list texts = {0};

    FOR_EACH (const struct foreign_file *, file, map->foreign_files) {
        struct server_text *text = file->content;
        if (!format || text->document.format == format)
            LIST_PUSH(map->heap, texts, text);
    }
    return texts;
}

const char *rows_path_after(const struct server_text *text, const char *folder)
{
    const struct source *source = text->document.source;
    const char *real = source ? source_real_path(text->map, source, folder) : NULL;
    const char *stem = real ? path_stem(text->map->heap, real) : "";

    return arena_format(text->map->heap, "%s.ipl", *stem ? stem : "map");
}

uint32_t server_text_add(struct server_text *text, const struct item *item)
{
    const enum spot_kind kind = item->kind == ITEM_OBJECT                                ? SPOT_OBJECT
                                : item->kind == ITEM_VEHICLE || item->kind == ITEM_THING ? SPOT_THING
                                                                                         : SPOT_MENTIONED;

    LIST_PUSH(text->map->heap, text->items, *item);
    text->items.items[text->items.count - 1].from = text;
    LIST_PUSH(text->map->heap, text->foreign.spots, ((struct spot){.kind = kind}));
    return (uint32_t)text->items.count;
}

void leave_over(struct server_text *text, enum holding needs, enum code_id code, uint32_t line, uint32_t item,
                const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *message = arena_vformat(text->map->heap, format, arguments);
    va_end(arguments);
    LIST_PUSH(text->map->heap, text->foreign.leftovers, ((struct leftover){code, needs, line, item, message}));
}

void leave_unread(struct server_text *text, uint32_t line, const char *what, const char *why)
{
    LIST_PUSH(text->map->heap, text->foreign.leftovers,
              ((struct leftover){C_ROW_DROPPED, HOLDS_TEXT, line, 0, what, why}));
}

void import_texts_with(struct import *import, const struct format *format, void (*read)(struct importer *importer))
{
    /* Documents are opened format by format. */
    if (import->importers.count == 0 || import->importers.items[import->importers.count - 1]->read != read)
        importer_new(import, format->name)->read = read;
}

bool opens_as_other_format(struct import *import, const struct document *document)
{
    struct session *session = import->session;
    struct document other = *document;

    other.name = "";
    if (document->format->recognises(&session->heap, &other))
        return false;
    for (format_table format = session->formats; *format; format++) {
        if (!(*format)->open || (*format)->bid < BID_KEYWORD || !(*format)->recognises(&session->heap, &other))
            continue;
        other.name = document->name;
        other.format = *format;
        other.format->open(import, &other);
        return true;
    }
    return false;
}

static bool is_list_of_models(const char *path)
{
    return same_name(path_name(path), EAGLE_ZONES) || same_name(path_name(path), ART_CONFIG) ||
           same_name(path, OWN_DEFINITIONS) || name_ends(path, "/" OWN_DEFINITIONS);
}

/* Such a map is read with its list, in whose folder or two below which it lies. */
static bool belongs_to_list(struct heap *heap, const char *path, const struct hash *paths)
{
    const char *folder = path_folder(heap, path);
    const char *zones = path_folder(heap, folder);

    if (same_name(path_name(path), path_name(OWN_PLACEMENTS)) && same_name(path_name(folder), OWN_FOLDER))
        return hash_get(paths, path_join(heap, folder, path_name(OWN_DEFINITIONS))) != NULL;
    return same_name(path_name(zones), "zones") &&
           hash_get(paths, path_join(heap, path_folder(heap, zones), EAGLE_ZONES)) != NULL;
}

text_list claim_server_files(struct heap *heap, const text_list *paths, bool has_map_files)
{
    struct hash lists = {0};
    text_list claimed = {0};

    FOR_EACH (const char *, path, *paths)
        if (is_list_of_models(path))
            hash_add(heap, &lists, path);
    /* Eagle Loader's resources have a water.dat. */
    if (has_map_files && !hash_get(&lists, EAGLE_ZONES))
        return claimed;
    FOR_EACH (const char *, path, *paths)
        if (is_list_of_models(path) ||
            (name_in(path_extension(path), ".map .pwn") && !belongs_to_list(heap, path, &lists)))
            LIST_PUSH(heap, claimed, path);
    return claimed;
}
