#include "json/sources_reader.h"

#include "records/export.h"

#include "assets/bytes.h"
#include "binary/binary_ipl.h"
#include "binary/wpl.h"
#include "records/decode.h"
#include "save/save.h"
#include "support/numbers.h"
#include "text/outline.h"
#include "world/world_files.h"

enum { LARGEST_PADDING = 1 << 20 };

enum member { PATH, KIND, BINARY, PADDING, SOURCE, ENCODING, UNPARSED, LINES, MEMBER_COUNT };

static const char *const MEMBER_NAMES[MEMBER_COUNT] = {"path",   "kind",     "binary",   "padding",
                                                       "source", "encoding", "unparsed", "lines"};

/* Finds the members from `first` to `last`; one that is absent or null keeps a NULL `at`. */
static bool find_members(struct cursor object, const char *what, enum member first, enum member last,
                         struct cursor members[MEMBER_COUNT])
{
    struct cursor value;
    struct span key;

    if (!cursor_enter(&object, '{', what))
        return false;
    while (cursor_member(&object, &key, &value)) {
        struct suggestion suggestion = {arena_copy(object.map->heap, key.start, key.length)};
        enum member member = first;
        for (; member <= last && !span_is(key, MEMBER_NAMES[member]); member++)
            suggest(&suggestion, MEMBER_NAMES[member]);
        if (member > last && !span_starts(key, "_"))
            report(object.map, C_UNKNOWN_FIELD, cursor_place(&value), "%s has no field %s%s", what, suggestion.typed,
                   suggestion_text(object.map->heap, &suggestion));
        else if (member > last)
            decode_is_valid(&value);
        else if (!span_is(cursor_text(&value), "null"))
            members[member] = value;
    }
    return !object.has_failed;
}

static const char *text_of(struct cursor value, const char *what)
{
    struct buffer text = {value.map->heap};

    return decode_string(&value, what, &text) ? buffer_finish(&text) : NULL;
}

/* The position of the member's text among the names, or `count` after an error. */
static size_t choice_of(const struct cursor *value, enum member member, const char *const *names, size_t count)
{
    const char *text = text_of(*value, MEMBER_NAMES[member]);
    size_t choice = 0;

    while (choice < count && !(text && same_name(text, names[choice])))
        choice++;
    if (text && choice == count)
        report(value->map, C_BAD_VALUE, cursor_place(value), "%s is '%s', but must be a name such as %s or %s",
               MEMBER_NAMES[member], text, names[0], names[1]);
    return choice;
}

static uint32_t count_of(const struct cursor *value, enum member member, uint32_t largest)
{
    double number = 0;

    if (parse_real(cursor_text(value), &number) && is_whole(number) && number >= 0 && number <= largest)
        return (uint32_t)number;
    report(value->map, C_BAD_VALUE, cursor_place(value), "%s has %.*s, but takes whole numbers from 0 to %u",
           MEMBER_NAMES[member], SPAN_SHOWN(cursor_text(value)), (unsigned)largest);
    return 0;
}

static bool join_lines(struct cursor lines, bool is_text, struct buffer *joined)
{
    if (!cursor_enter(&lines, '[', "lines"))
        return false;
    buffer_reserve(joined, cursor_text(&lines).length);
    while (cursor_next(&lines)) {
        if (is_text && joined->size > 0 && !strchr("\r\n", joined->data[joined->size - 1]))
            buffer_add_char(joined, '\n');
        if (!decode_string(&lines, "each of the lines", joined))
            return false;
    }
    return !lines.has_failed;
}

/* False after an error. */
static bool decode_hex(const struct cursor *lines, const struct buffer *hex, struct buffer *bytes)
{
    for (size_t i = 0; i < hex->size; i += 2) {
        double byte = 0;
        if (i + 1 == hex->size || !parse_hex((struct span){hex->data + i, 2}, &byte)) {
            report(lines->map, C_BAD_VALUE, cursor_place(lines), "the lines of a binary file must be hexadecimal");
            return false;
        }
        buffer_add_char(bytes, (char)(int)byte);
    }
    return true;
}

static void take_binary_source(const struct cursor *lines, struct file *file, struct buffer *hex)
{
    struct buffer bytes = {hex->heap};
    const uint32_t padding = file->padding;

    if (!decode_hex(lines, hex, &bytes))
        return;
    while (padding > 0 && bytes.size % padding != 0)
        buffer_add_char(&bytes, '\0');
    (file->medium == MEDIUM_WPL ? wpl_accept : binary_accept)(lines->map, file,
                                                              (struct span){buffer_text(&bytes), bytes.size});
    buffer_release(hex);
}

static void take_text_source(struct map *map, struct file *file, struct buffer *text)
{
    struct buffer bytes = {map->heap};

    file->source = (struct span){buffer_text(text), text->size};
    if (file->encoding == ENCODING_LATIN1) {
        encode_text(&bytes, file->source, ENCODING_LATIN1);
        file->source = (struct span){buffer_text(&bytes), bytes.size};
        buffer_release(text);
    }
    text_outline(map, file);
}

static void read_source(struct importer *importer, struct imported_file *imported, struct cursor members[MEMBER_COUNT])
{
    struct file *file = imported->file;
    const bool is_hex = members[ENCODING].at && span_is(cursor_text(&members[ENCODING]), "\"" HEX_ENCODING "\"");
    struct buffer joined = {importer->map->heap};
    struct cursor number;

    if (members[ENCODING].at && !is_hex)
        file->encoding =
            (enum encoding)(choice_of(&members[ENCODING], ENCODING, ENCODING_NAMES, ENCODING_COUNT) % ENCODING_COUNT);
    imported->has_unparsed_list = members[UNPARSED].at && cursor_enter(&members[UNPARSED], '[', "unparsed");
    while (imported->has_unparsed_list && cursor_item(&members[UNPARSED], &number))
        LIST_PUSH(importer->map->heap, imported->unparsed, count_of(&number, UNPARSED, UINT32_MAX));
    /* A source of the other form has no spelling to lend. */
    if (!members[LINES].at || is_hex != medium_is_binary(file->medium) || !join_lines(members[LINES], !is_hex, &joined))
        return;
    if (is_hex)
        take_binary_source(&members[LINES], file, &joined);
    else
        take_text_source(importer->map, file, &joined);
}

static void read_form(struct map *map, struct file *file, const struct cursor members[MEMBER_COUNT])
{
    const struct game_facts *game = &GAMES[map->game];
    const bool is_binary = !span_is(cursor_text(&members[BINARY]), "false");

    if (is_binary && (!span_is(cursor_text(&members[BINARY]), "true") || file->kind != KIND_IPL ||
                      !(game->has_streams || game->compiles_placements))) {
        report(map, C_BAD_VALUE, cursor_place(&members[BINARY]),
               "binary must be false, or true for an IPL of sa or a WPL of iv");
    } else if (is_binary && game->compiles_placements) {
        file->medium = MEDIUM_WPL;
    } else if (is_binary) {
        file->medium = MEDIUM_BINARY;
        file->padding = members[PADDING].at ? count_of(&members[PADDING], PADDING, LARGEST_PADDING) : IMG_SECTOR;
    } else if (file->medium == MEDIUM_WPL) {
        file_make_text(map, file, NULL);
    }
}

static void read_water(struct map *map, const char *path, const struct cursor members[MEMBER_COUNT])
{
    const bool is_hex = members[ENCODING].at && span_is(cursor_text(&members[ENCODING]), "\"" HEX_ENCODING "\"");
    const struct world_file named = world_file_named(path);
    struct buffer joined = {map->heap};
    struct buffer bytes = {map->heap};

    if (!path_stays_inside(path) || !is_water_file(&named))
        report(map, C_BAD_PATH, cursor_place(&members[PATH]),
               "the path of a water file must be relative, have no .. in it, and end in water.dat or waterpro.dat");
    else if (!members[LINES].at)
        report(map, C_MISSING_FIELD, cursor_place(&members[PATH]), "the water file has no source");
    else if (!join_lines(members[LINES], !is_hex, &joined) || (is_hex && !decode_hex(&members[LINES], &joined, &bytes)))
        return;
    if (!is_hex && joined.size > 0)
        encode_text(&bytes, buffer_span(&joined), ENCODING_LATIN1);
    if (!map_failed(map))
        world_file_add(map, path_plain(map->heap, path), named.kind, RANK_GAME, buffer_span(&bytes));
}

static void read_entry(struct importer *importer, struct cursor entry)
{
    struct cursor members[MEMBER_COUNT] = {{0}};

    if (!find_members(entry, "a file", PATH, ENCODING, members) ||
        (members[SOURCE].at && !find_members(members[SOURCE], "source", ENCODING, LINES, members)))
        return;
    const char *path = members[PATH].at ? text_of(members[PATH], "path") : NULL;
    if (path && members[KIND].at && span_is(cursor_text(&members[KIND]), "\"" WATER_KIND "\"")) {
        read_water(importer->map, path, members);
        return;
    }
    const enum kind kind = members[KIND].at ? (enum kind)choice_of(&members[KIND], KIND, KIND_NAMES, KIND_COUNT)
                           : path           ? kind_of_name(path)
                                            : KIND_COUNT;
    if (!members[PATH].at || (path && !members[KIND].at && kind == KIND_COUNT))
        report(importer->map, C_MISSING_FIELD, cursor_place(&entry), "the file has no %s", path ? "kind" : "path");
    struct imported_file *imported =
        path && kind != KIND_COUNT ? importer_add_file(importer, path, kind, cursor_place(&members[PATH])) : NULL;
    if (!imported)
        return;
    if (members[BINARY].at)
        read_form(importer->map, imported->file, members);
    read_source(importer, imported, members);
}

void sources_read(struct importer *importer, struct cursor files)
{
    struct cursor entry;

    if (cursor_enter(&files, '[', "files"))
        while (cursor_item(&files, &entry))
            read_entry(importer, entry);
}
