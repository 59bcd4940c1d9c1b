#include "json/json.h"

#include "records/decode.h"
#include "records/export.h"
#include "json/sources_reader.h"

enum member { FORMAT = KIND_COUNT, GAME, FILES, STALE_TABLES, MEMBER_COUNT };

struct json_document {
    struct file *input;
    struct cursor members[MEMBER_COUNT]; /* the kinds first */
};

struct reader {
    struct importer *importer;
    const struct json_document *document;
    enum section_id section;
    datum_list data;
    struct buffer head;
};

static const char *member_name(size_t member)
{
    static const char *const NAMES[] = {"format", "game", "files", STALE_TABLES_KEY};

    return member < KIND_COUNT ? KIND_NAMES[member] : NAMES[member - FORMAT];
}

/* The first key that a document should not have. */
struct unknown_key {
    const char *name;
    struct place place;
};

static bool find_members(struct cursor top, struct json_document *document, struct unknown_key *unknown)
{
    struct cursor value;
    struct span key;

    if (!cursor_enter(&top, '{', "the document"))
        return false;
    while (cursor_member(&top, &key, &value)) {
        size_t member = 0;
        while (member < MEMBER_COUNT && !span_is(key, member_name(member)))
            member++;
        if (member < MEMBER_COUNT && !span_is(cursor_text(&value), "null"))
            document->members[member] = value;
        else if (member == MEMBER_COUNT && (span_starts(key, "_") || span_is(key, "$schema")))
            top.has_failed = !decode_is_valid(&value);
        else if (member == MEMBER_COUNT && !unknown->name)
            *unknown = (struct unknown_key){arena_copy(top.map->heap, key.start, key.length), cursor_place(&value)};
    }
    return cursor_finish(&top);
}

static bool check_format(struct map *map, const struct json_document *document)
{
    struct cursor format = document->members[FORMAT];
    struct buffer text = {map->heap};

    if (!format.at)
        report(map, C_UNKNOWN_FORMAT, place_at(document->input->shown, 1),
               "the document has no format; add \"format\": \"" FORMAT_NAME "\"");
    else if (decode_string(&format, "format", &text) && strcmp(buffer_text(&text), FORMAT_NAME) != 0)
        report(map, C_UNKNOWN_FORMAT, cursor_place(&format),
               "format is '%s', but this gtamap reads " FORMAT_NAME "; a newer one may read it", buffer_text(&text));
    else
        return text.size > 0;
    return false;
}

static bool take_game(struct map *map, const struct json_document *document, enum game from)
{
    struct cursor member = document->members[GAME];
    const enum game expected = map->game != NO_GAME ? map->game : from;
    struct buffer text = {map->heap};

    if (member.at && !decode_string(&member, "game", &text))
        return false;
    const enum game game = member.at ? game_named(buffer_text(&text)) : expected;
    if (game == NO_GAME && member.at)
        report(map, C_BAD_VALUE, cursor_place(&member), "game is '%s', but must be %s", buffer_text(&text),
               game_names(map->heap));
    else if (game == NO_GAME)
        report(map, C_MISSING_FIELD, place_at(document->input->shown, 1),
               "the document has no game; add it, or name it with --from");
    else if (expected != NO_GAME && game != expected)
        report(map, C_USAGE, cursor_place(&member), "the document's game is %s, not %s; --to changes a map's game",
               GAMES[game].name, GAMES[expected].name);
    else
        map->game = game;
    map->game_reason = "the document says so";
    return game != NO_GAME && map->game == game;
}

static struct span as_utf8(struct map *map, struct span bytes)
{
    struct buffer decoded = {map->heap};

    /* Windows PowerShell redirects output as UTF-16. */
    if ((span_starts(bytes, "\xFF\xFE") || span_starts(bytes, "\xFE\xFF")) &&
        decode_text(&decoded, bytes, encoding_of(bytes)))
        bytes = (struct span){buffer_text(&decoded), decoded.size};
    return without_bom(bytes);
}

/* A record may be spread over many lines, or share one with all the others. */
static struct place locate_member(const struct raw_record *raw, const char *name)
{
    struct cursor object = *(const struct cursor *)raw->context;
    const struct span record = cursor_text(&object);
    struct place place = raw->place;
    struct cursor value;
    struct span key;

    object.is_checked = true;
    for (object.at++; cursor_member(&object, &key, &value);) {
        if (!span_is(key, name))
            continue;
        const char *start = object.key_start;
        const char *end = value.at;
        while (start > record.start && start[-1] != '\n')
            start--;
        while (end < span_end(record) && *end != '\n')
            end++;
        place = (struct place){raw->place.file, value.line, .row = span_between(start, end),
                               .mark = span_between(object.key_start, value.end < end ? value.end : end)};
    }
    return place;
}

/* The head of a group is read from a copy without its parts; `group` is then where it stands in the document. */
static bool read_fields(struct reader *reader, enum part part, struct cursor *from, const struct cursor *group)
{
    struct cursor record = cursor_rest(from);
    const struct cursor *whole = group ? group : &record;

    if (!decode_object(from, &reader->data))
        return false;
    record.end = from->at;
    const struct raw_record raw = {reader->section,         part,
                                   reader->data.items,      reader->data.count,
                                   reader->document->input, cursor_place(whole),
                                   .locate = locate_member, .context = whole};
    importer_add(reader->importer, &raw);
    heap_pop_cleanup(reader->importer->map->heap);
    return true;
}

static enum part part_named(const struct reader *reader, struct span key)
{
    for (enum part part = PART_NODE; part <= PART_PORTAL; part++)
        if (span_is(key, PART_NAMES[part].many) && section_layout(reader->section, reader->importer->map->game, part))
            return part;
    return PART_HEAD;
}

static void read_group(struct reader *reader, const struct cursor *whole)
{
    struct cursor parts[PART_COUNT] = {{0}};
    struct cursor object = *whole;
    struct cursor value;
    struct span key;

    if (!cursor_enter(&object, '{', "a record"))
        return;
    reader->head.size = 0;
    buffer_add_char(&reader->head, '{');
    while (cursor_member(&object, &key, &value)) {
        parts[part_named(reader, key)] = value;
        if (part_named(reader, key) != PART_HEAD)
            continue;
        buffer_add_text(&reader->head, reader->head.size > 1 ? "," : "");
        buffer_add(&reader->head, object.key_start, (size_t)(value.end - object.key_start));
    }
    buffer_add_char(&reader->head, '}');
    struct cursor head = cursor_rest(whole);
    head.at = buffer_text(&reader->head);
    head.end = head.at + reader->head.size;
    if (object.has_failed || !read_fields(reader, PART_HEAD, &head, whole))
        return;
    for (enum part part = PART_NODE; part <= PART_PORTAL; part++)
        if (parts[part].at && cursor_enter(&parts[part], '[', PART_NAMES[part].many))
            while (cursor_next(&parts[part]))
                read_fields(reader, part, &parts[part], NULL);
    importer_end_group(reader->importer);
}

static void read_section(struct reader *reader, enum kind kind, struct span key, struct cursor records)
{
    struct map *map = reader->importer->map;
    struct suggestion name = {arena_copy(map->heap, key.start, key.length)};
    struct cursor group;

    reader->section = section_named(kind, name.typed);
    if (reader->section == NO_SECTION || !game_in(map->game, section_games(reader->section))) {
        for (enum section_id section = S_OBJS; section < SECTION_COUNT && reader->section == NO_SECTION; section++)
            if (SECTIONS[section].kind == kind)
                suggest(&name, SECTIONS[section].name);
        report(map, C_UNKNOWN_FIELD, cursor_place(&records), "%s has no section %s.%s%s", GAMES[map->game].name,
               KIND_NAMES[kind], name.typed, suggestion_text(map->heap, &name));
        return;
    }
    if (span_is(cursor_text(&records), "null") || !cursor_enter(&records, '[', name.typed))
        return;
    for (uint32_t number = 1, line = records.line; cursor_next(&records); number++) {
        const size_t first = map->log->diagnostics.count;
        reader->importer->record_number = records.line == line ? number : 0;
        line = records.line;
        if (SECTIONS[reader->section].shape == SHAPE_FLAT)
            read_fields(reader, PART_HEAD, &records, NULL);
        else if (cursor_value(&records, &group))
            read_group(reader, &group);
        name_the_record(map, first, reader->section, reader->importer->record_number);
    }
}

static void read_records(struct importer *importer)
{
    const struct json_document *document = importer->state;
    struct reader reader = {importer, document, .head = {importer->map->heap}};
    struct cursor records;
    struct span key;

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        importer->replaces[section] = true;
    importer_start(importer);
    for (enum kind kind = KIND_IDE; kind < KIND_COUNT; kind++) {
        struct cursor sections = document->members[kind];
        struct hash seen = {0};
        if (!sections.at || !cursor_enter(&sections, '{', KIND_NAMES[kind]))
            continue;
        while (cursor_member(&sections, &key, &records)) {
            if (span_starts(key, "_"))
                decode_is_valid(&records);
            else if (hash_add(importer->map->heap, &seen, arena_copy(importer->map->heap, key.start, key.length)))
                read_section(&reader, kind, key, records);
            else
                report(importer->map, C_BAD_JSON, cursor_place(&records), "the section %.*s is there twice",
                       SPAN_SHOWN(key));
        }
    }
}

static void read_stale_tables(struct importer *importer, struct cursor names)
{
    struct buffer name = {importer->map->heap};

    if (cursor_enter(&names, '[', STALE_TABLES_KEY))
        while (cursor_next(&names) && decode_string(&names, "a table's name", &name))
            hash_add(name.heap, &importer->stale_tables, buffer_finish(&name));
}

static void report_unknown_key(struct map *map, const struct unknown_key *unknown)
{
    struct suggestion suggestion = {unknown->name};

    for (size_t member = 0; member < MEMBER_COUNT; member++)
        suggest(&suggestion, member_name(member));
    report(map, C_UNKNOWN_FIELD, unknown->place, "the document has no field %s%s", unknown->name,
           suggestion_text(map->heap, &suggestion));
}

void json_open(struct import *import, const struct document *input)
{
    struct importer *importer = importer_new(import, input->name);
    struct map *map = importer->map;
    struct json_document *document = arena_zeroed(map->heap, sizeof *document);
    const struct cursor *members = document->members;
    const struct span text = as_utf8(map, input->bytes);
    struct unknown_key unknown = {NULL};

    document->input = file_new(map, input->name, KIND_IDE);
    if (!find_members(cursor_over(map, input->name, text), document, &unknown) || !check_format(map, document) ||
        !take_game(map, document, import->session->options.from))
        return;
    if (unknown.name)
        report_unknown_key(map, &unknown);
    if (members[FILES].at)
        sources_read(importer, members[FILES]);
    if (members[STALE_TABLES].at)
        read_stale_tables(importer, members[STALE_TABLES]);
    if (same_name(path_name(input->name), SOURCE_FILE) && !members[KIND_IDE].at && !members[KIND_IPL].at &&
        !members[KIND_OBJECT_DAT].at) {
        *hash_slot(map->heap, &import->by_folder, path_folder(map->heap, input->name)) = importer;
    } else {
        importer->read = read_records;
        importer->state = document;
    }
}
