/* What must hold for any input that the library accepts. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAME_CHOICES = 6 /* five games, and none */, SHOWN_DIAGNOSTICS = 20 };

struct bytes {
    char *data;
    size_t size;
};

static void require(bool holds, const ide_map *map, const char *property)
{
    if (holds)
        return;
    fprintf(stderr, "broken property: %s\n", property);
    for (size_t at = 0; map && at < SHOWN_DIAGNOSTICS && ide_diagnostic_at(map, at); at++) {
        const ide_diagnostic *diagnostic = ide_diagnostic_at(map, at);
        fprintf(stderr, "  %zu: %s: %s\n", ide_diagnostic_line(diagnostic), ide_diagnostic_severity(diagnostic),
                ide_diagnostic_message(diagnostic));
    }
    abort();
}

static bool collect(void *context, const char *data, size_t size)
{
    struct bytes *bytes = context;
    char *grown = realloc(bytes->data, bytes->size + size + 1);

    if (!grown)
        return false;
    memcpy(grown + bytes->size, data, size);
    *bytes = (struct bytes){grown, bytes->size + size};
    return true;
}

/* Reads every byte, so that the sanitizers see a bad one. */
static bool discard(void *context, const char *data, size_t size)
{
    struct bytes copy = {0};
    const bool copied = collect(&copy, data, size);

    (void)context;
    free(copy.data);
    return copied;
}

/* The output, which the caller frees; its data is NULL if the export failed. */
static struct bytes exported(ide_map *map, const char *format)
{
    struct bytes bytes = {calloc(1, 1), 0};

    ide_set_sink(map, collect, &bytes);
    const ide_status status = ide_export(map, format, NULL);
    ide_set_sink(map, discard, NULL);
    if (status == IDE_OK)
        return bytes;
    free(bytes.data);
    return (struct bytes){0};
}

static bool holds(struct bytes bytes, const void *data, size_t size)
{
    return bytes.data && data && bytes.size == size && memcmp(bytes.data, data, size) == 0;
}

static ide_map *map_of(const struct sample *sample)
{
    ide_map *map = ide_map_new();

    require(map != NULL, NULL, "a map can be made");
    ide_set_sink(map, discard, NULL);
    if (sample->game)
        ide_set_option(map, "from", sample->game);
    if (sample->base)
        ide_set_option(map, "base", sample->base);
    ide_add_bytes(map, sample->name, sample->data, sample->size);
    return map;
}

static void finish(ide_map *map)
{
    ide_set_sink(map, discard, NULL);
    require(ide_write_report(map, NULL) == IDE_OK, map, "the report can be written");
    for (size_t at = 0; ide_diagnostic_at(map, at); at++) {
        size_t length = 0;
        size_t mark = 0;
        size_t mark_length = 0;
        const char *row = ide_diagnostic_row(ide_diagnostic_at(map, at), &length, &mark, &mark_length);
        require(!row || (discard(NULL, row, length) && mark + mark_length <= length), map, "a mark lies in its row");
    }
    ide_map_free(map);
}

/* JSON and CSV may give a file any name, but the reader goes by the usual ones. */
static bool has_usual_name(const char *path)
{
    const char *extension = path ? strrchr(path, '.') : NULL;

    return extension &&
           (strcmp(path, "object.dat") == 0 || (strlen(extension) == 4 && strstr(".ide.ipl.zon.opl", extension)));
}

static bool has_unparsed_rows(const ide_map *map)
{
    for (size_t at = 0; ide_diagnostic_at(map, at); at++)
        if (strcmp(ide_diagnostic_code(ide_diagnostic_at(map, at)), "row-unparsed") == 0)
            return true;
    return false;
}

/* If the map can be written as one file, the reader takes that file. */
static void require_readable_output(ide_map *map, bool may_keep_bad_rows)
{
    const struct bytes output = exported(map, NULL);

    if (output.data && has_usual_name(ide_file_path(map, 0))) {
        ide_map *again = map_of(&(struct sample){ide_file_path(map, 0), ide_game(map), NULL, output.data, output.size});
        require(ide_read(again) == IDE_OK, again, "what was written can be read");
        require(may_keep_bad_rows || !has_unparsed_rows(again), again, "every row that was written can be parsed");
        finish(again);
    }
    free(output.data);
}

static void require_return_from_json(ide_map *map, struct bytes expected)
{
    const struct bytes json = exported(map, "json");

    require(json.data != NULL, map, "what was read can be exported as JSON");
    ide_map *again = map_of(&(struct sample){.name = "a.json", .data = json.data, .size = json.size});
    require(ide_import(again) == IDE_OK, again, "exported JSON can be imported");
    const struct bytes output = exported(again, NULL);
    require(holds(output, expected.data, expected.size), again, "a file comes back from JSON unchanged");
    free(output.data);
    free(json.data);
    finish(again);
}

/* The reader takes some names that import never writes, unless the source shows that the file had them already. */
static bool has_unsafe_name(const ide_map *map)
{
    for (size_t at = 0; ide_diagnostic_at(map, at); at++) {
        const char *message = ide_diagnostic_message(ide_diagnostic_at(map, at));
        if (strstr(message, "too long for any game") || strstr(message, "starts a comment") ||
            strstr(message, "for a keyword"))
            return true;
    }
    return false;
}

static void require_return_without_source(const struct sample *sample)
{
    ide_map *map = map_of(sample);

    ide_set_option(map, "no-source", NULL);
    const struct bytes json = ide_read(map) == IDE_OK ? exported(map, "json") : (struct bytes){0};
    require(json.data != NULL, map, "what was read can be exported without its source");
    ide_map *again = map_of(&(struct sample){.name = "a.json", .data = json.data, .size = json.size});
    if (ide_import(again) == IDE_OK)
        require_readable_output(again, false);
    else
        require(has_unsafe_name(again), again, "JSON without the source can be imported");
    free(json.data);
    finish(again);
    finish(map);
}

bool sample_of(struct sample *sample, const char *name, const uint8_t *data, size_t size)
{
    if (size < 2)
        return false;
    *sample = (struct sample){name, ide_list("games", data[0] % GAME_CHOICES),
                              ide_list("games", data[1] % GAME_CHOICES), data + 2, size - 2};
    return true;
}

void use_map(ide_map *map, const char *port_to)
{
    ide_set_sink(map, discard, NULL);
    ide_describe(map, "text");
    ide_describe(map, "json");
    ide_export(map, "svg", NULL);
    ide_export(map, "csv", NULL);
    ide_export(map, "glb", NULL);
    if (!port_to)
        ide_set_option(map, "move", "10,-20.5,3");
    const bool keeps_game = !port_to || strcmp(port_to, ide_game(map)) == 0;
    if (ide_port(map, port_to) == IDE_OK) {
        ide_export(map, "json", NULL);
        ide_export(map, "glb", NULL);
        require_readable_output(map, keeps_game);
    }
    finish(map);
}

/* On a map of its own, because the errors that a check finds would stop every later export. */
static void check(const struct sample *sample)
{
    ide_map *map = map_of(sample);

    if (ide_import(map) == IDE_OK)
        ide_check(map);
    finish(map);
}

void try_game_file(const struct sample *sample)
{
    const bool is_binary = sample->size >= 4 && memcmp(sample->data, "bnry", 4) == 0;
    ide_map *map = map_of(sample);

    if (ide_read(map) != IDE_OK) {
        finish(map);
        return;
    }
    const struct bytes output = exported(map, NULL);
    require(output.data != NULL, map, "what was read can be written");
    require(is_binary || holds(output, sample->data, sample->size), map, "text is written back unchanged");
    require_readable_output(map, true);
    require_return_from_json(map, output);
    require_return_without_source(sample);
    free(output.data);
    if (is_binary)
        ide_export(map, "text", NULL);
    use_map(map, sample->port_to);
    check(sample);
}

/* A source may hold rows that never were records. */
static bool name_keeps_source(const char *name)
{
    return strcmp(name, "a.json") == 0 || strcmp(name, "a.xlsx") == 0;
}

void try_document(const struct sample *sample)
{
    ide_map *map = map_of(sample);

    if (ide_import(map) != IDE_OK) {
        finish(map);
        return;
    }
    ide_export(map, "json", NULL);
    require_readable_output(map, sample->base || name_keeps_source(sample->name));
    use_map(map, sample->port_to);
    check(sample);
}

static bool discard_file(void *context, const char *path, const char *data, size_t size)
{
    (void)path;
    return !data || discard(context, data, size);
}

void edit_for_server(ide_map *map, const char *format)
{
    ide_set_file_sink(map, discard_file, NULL);
    ide_set_option(map, "rotate", "30");
    ide_set_option(map, "drop", "far");
    if (ide_port(map, NULL) == IDE_OK)
        ide_export(map, format, "out/");
    finish(map);
}

void port_to_server(ide_map *map, const char *format)
{
    ide_set_file_sink(map, discard_file, NULL);
    ide_set_option(map, "to", format);
    if (ide_port_mod(map, NULL) == IDE_OK)
        require(ide_export(map, format, "out/") == IDE_OK, map, "a port that loads can be written");
    finish(map);
}

/* A sample may be of any format, whatever its name. */
static bool is_server_text(ide_map *map)
{
    struct bytes text = {calloc(1, 1), 0};

    ide_set_sink(map, collect, &text);
    ide_describe(map, "text");
    ide_set_sink(map, discard, NULL);
    const bool says_so = collect(&text, "", 1) && strstr(text.data, "it is a multiplayer map");
    free(text.data);
    return says_so;
}

void try_multiplayer(const struct sample *sample)
{
    static const char *const FORMATS[] = {"mta", "pawn"};
    struct sample of_its_game = *sample;

    of_its_game.game = NULL;
    ide_map *map = map_of(&of_its_game);
    const bool is_read = ide_import(map) == IDE_OK;
    bool is_unchanged = false;
    bool was_written = false;
    for (size_t i = 0; i < 2 && is_read && ide_first(map, "inst") && strcmp(ide_game(map), "sa") == 0; i++) {
        const struct bytes output = exported(map, FORMATS[i]);
        require(output.data != NULL, map, "a multiplayer map can be written in either format");
        ide_map *again = map_of(&(struct sample){.name = "b.map", .data = output.data, .size = output.size});
        require(ide_import(again) == IDE_OK, again, "a multiplayer map that was written can be read");
        finish(again);
        was_written = true;
        is_unchanged |= holds(output, sample->data, sample->size);
        free(output.data);
    }
    require(is_unchanged || !was_written || !is_server_text(map), map, "its own format gives it back unchanged");
    finish(map);
    map = map_of(&of_its_game);
    ide_import(map);
    edit_for_server(map, strcmp(sample->name, "a.map") == 0 ? "mta" : "pawn");
    try_document(&of_its_game);
}
