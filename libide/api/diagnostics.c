/* Diagnostics as callers see them. */
#include "api/call.h"

#include "save/report.h"
#include "text/lexer.h"

/* The one diagnostic that must need no memory. */
static const struct placed_diagnostic OUT_OF_MEMORY = {
    {"memory ran out", .code = C_OUT_OF_MEMORY, .severity = SEVERITY_ERROR}};

const ide_diagnostic *ide_diagnostic_at(const ide_map *map, size_t index)
{
    const struct log *log = &map->session.log;

    if (index >= map->shown)
        return NULL;
    if (index < log->diagnostics.count)
        return log->diagnostics.items[index];
    return index == log->diagnostics.count && map->out_of_memory ? &OUT_OF_MEMORY.diagnostic : NULL;
}

const char *ide_diagnostic_severity(const ide_diagnostic *diagnostic)
{
    return SEVERITY_NAMES[diagnostic->severity];
}

const char *ide_diagnostic_code(const ide_diagnostic *diagnostic)
{
    return CODES[diagnostic->code].name;
}

const char *ide_diagnostic_message(const ide_diagnostic *diagnostic)
{
    return diagnostic->message;
}

const char *ide_diagnostic_file(const ide_diagnostic *diagnostic)
{
    return place_of_diagnostic(diagnostic).file;
}

size_t ide_diagnostic_line(const ide_diagnostic *diagnostic)
{
    return place_of_diagnostic(diagnostic).line;
}

const char *ide_diagnostic_row(const ide_diagnostic *diagnostic, size_t *length, size_t *mark, size_t *mark_length)
{
    struct place place = place_of_diagnostic(diagnostic);
    struct tokens tokens;

    if (diagnostic->record) {
        lex_record(diagnostic->record, &tokens);
        place.row = tokens.line;
        place.mark = token_of_field(&tokens, diagnostic->record->spelling, diagnostic->field);
    }

    struct span row = place.row;
    while (row.length > 0 && strchr("\r\n", row.start[row.length - 1]))
        row.length--;
    /* A marked value may go on in the next line. */
    const size_t start = place.mark.length ? (size_t)(place.mark.start - row.start) : 0;
    *mark = start < row.length ? start : row.length;
    *mark_length = place.mark.length < row.length - *mark ? place.mark.length : row.length - *mark;
    *length = row.length;
    return row.start;
}

bool ide_diagnostic_is_allowed(const ide_map *map, const ide_diagnostic *diagnostic)
{
    return diagnostic->severity != SEVERITY_ERROR && map->session.options.allowed[diagnostic->code];
}

/* Neighbours mostly share their file, and often their message. */
static const char *keep_text(struct heap *heap, const char *text, const char *previous)
{
    if (!text || (previous && strcmp(text, previous) == 0))
        return text ? previous : NULL;
    return arena_string(heap, text);
}

static struct placed_diagnostic *lasting_copy(struct heap *heap, const struct ide_diagnostic *diagnostic,
                                              const struct placed_diagnostic *previous)
{
    struct placed_diagnostic *copy = arena_take(heap, sizeof *copy);
    const struct place place = place_of_diagnostic(diagnostic);
    size_t length = 0;
    size_t mark = 0;
    size_t mark_length = 0;
    const char *row = ide_diagnostic_row(diagnostic, &length, &mark, &mark_length);

    *copy = (struct placed_diagnostic){*diagnostic,
                                       place_at(keep_text(heap, place.file, previous->place.file), place.line)};
    copy->diagnostic.message = keep_text(heap, diagnostic->message, previous->diagnostic.message);
    copy->diagnostic.record = NULL;
    copy->diagnostic.is_copy = true;
    if (row) {
        copy->place.row = (struct span){arena_copy(heap, row, length), length};
        copy->place.mark = (struct span){copy->place.row.start + mark, mark_length};
    }
    return copy;
}

/* A failure is explained each time that it happens; anything else about the map is said once. */
static const char *repeat_key(struct heap *heap, const struct ide_diagnostic *diagnostic)
{
    const struct place place = place_of_diagnostic(diagnostic);

    if (diagnostic->severity == SEVERITY_ERROR && !diagnostic->is_finding)
        return NULL;
    return arena_format(heap, "%d %u %s %s", diagnostic->code, (unsigned)place.line, place.file ? place.file : "",
                        diagnostic->message);
}

void diagnostics_keep(struct session *session, size_t first)
{
    struct log *log = &session->log;
    struct hash earlier = {.exact_case = true};
    const struct placed_diagnostic *previous = &OUT_OF_MEMORY;
    size_t kept = first;

    for (size_t i = 0; i < first && first < log->diagnostics.count; i++) {
        const char *key =
            log->diagnostics.items[i]->is_copy ? repeat_key(&session->heap, log->diagnostics.items[i]) : NULL;
        if (key)
            *hash_slot(&session->heap, &earlier, key) = log->diagnostics.items[i];
    }
    for (size_t i = first; i < log->diagnostics.count; i++) {
        const char *key = earlier.count > 0 ? repeat_key(&session->heap, log->diagnostics.items[i]) : NULL;
        struct ide_diagnostic *repeated = key ? hash_get(&earlier, key) : NULL;
        if (repeated) {
            repeated->is_outdated &= log->diagnostics.items[i]->is_outdated;
            continue;
        }
        struct placed_diagnostic *copy = lasting_copy(&session->lasting, log->diagnostics.items[i], previous);
        log->diagnostics.items[kept++] = &copy->diagnostic;
        previous = copy;
    }
    log->diagnostics.count = kept;
}

static void write_report(struct session *session, const void *path)
{
    output_list items = {0};

    report_add(session, path, &items);
    output_write(session->map, &session->io, NULL, &items);
}

ide_status ide_write_report(ide_map *map, const char *path)
{
    return session_call(map, CALL_READS, write_report, path);
}

size_t ide_printable(const char *text, size_t length, ide_sink *sink, void *context)
{
    const char *end = text + length;
    size_t width = 0;

    for (; text < end; width++) {
        char bytes[UTF8_LONGEST];
        const uint32_t character = utf8_next(&text, end);
        if (sink)
            sink(context, bytes, utf8_store(bytes, steers_terminal(character) ? ' ' : character));
    }
    return width;
}
