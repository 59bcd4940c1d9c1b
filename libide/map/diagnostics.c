#include "map/map.h"
#include "text/lexer.h"

const struct code CODES[CODE_COUNT] = {
#define CODE(id, name, severity, in_check, status, cause, cure)                                                        \
    [C_##id] = {name, SEVERITY_##severity, SEVERITY_##in_check, IDE_##status, cause, cure},
#include "map/codes.def"
#undef CODE
};

const char *const SEVERITY_NAMES[SEVERITY_COUNT] = {"note", "warning", "loss", "guess", "error"};

static const char CONTROL_BYTES[] = "\a\b\t\n\v\f\r\x1B";

struct placed_diagnostic {
    struct ide_diagnostic diagnostic;
    struct place place;
};

/* The one diagnostic that must need no memory. */
static const struct placed_diagnostic OUT_OF_MEMORY = {
    {"memory ran out", .code = C_OUT_OF_MEMORY, .severity = SEVERITY_ERROR}};

struct place place_of_line(const struct file *file, uint32_t line)
{
    struct place place = place_at(file->shown, line);

    if (line > 0 && line <= file->lines.count)
        place.row = file_line(file, line);
    return place;
}

struct place place_of(const struct ide_record *record, enum field_id field)
{
    if (!record->spelling)
        return place_of_line(record->origin, record->line);
    return (struct place){record->origin->shown, record->line, field, .record = record};
}

const char *place_text(struct ide_map *map, struct place place)
{
    return place.line ? arena_format(map->heap, "%s:%u", place.file, (unsigned)place.line) : place.file;
}

static void note_status(struct session *session, const struct ide_diagnostic *diagnostic)
{
    if (diagnostic->severity == SEVERITY_ERROR && CODES[diagnostic->code].status > session->status)
        session->status = CODES[diagnostic->code].status;
}

/* A message quotes users' text, which may hold any control byte. */
static const char *on_one_line(char *message)
{
    for (char *at = strpbrk(message, CONTROL_BYTES); at; at = strpbrk(at, CONTROL_BYTES))
        *at = '?';
    return message;
}

static bool is_wanted(const struct ide_map *map, enum code_id code)
{
    return !map->quiet || CODES[code].severity == SEVERITY_ERROR;
}

void report_text(struct ide_map *map, enum code_id code, struct place place, const char *message)
{
    if (!is_wanted(map, code))
        return;
    struct ide_diagnostic *diagnostic =
        arena_take(map->heap, place.record ? sizeof *diagnostic : sizeof(struct placed_diagnostic));
    *diagnostic = (struct ide_diagnostic){message, place.record, (uint16_t)place.field, (uint8_t)code,
                                          (uint8_t)CODES[code].severity};
    if (!place.record)
        ((struct placed_diagnostic *)diagnostic)->place = place;
    LIST_PUSH(map->heap, map->session->diagnostics, diagnostic);
    note_status(map->session, diagnostic);
}

void report(struct ide_map *map, enum code_id code, struct place place, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *message =
        is_wanted(map, code) && strchr(format, '%') ? on_one_line(arena_vformat(map->heap, format, arguments)) : format;
    va_end(arguments);
    report_text(map, code, place, message);
}

void diagnostics_promote(struct ide_map *map)
{
    FOR_EACH (struct ide_diagnostic *, diagnostic, map->session->diagnostics) {
        if (CODES[diagnostic->code].severity == CODES[diagnostic->code].in_check)
            continue;
        diagnostic->severity = (uint8_t)CODES[diagnostic->code].in_check;
        note_status(map->session, diagnostic);
    }
}

bool diagnostics_pass_strict(struct ide_map *map)
{
    const struct options *options = &map->session->options;
    struct buffer codes = {map->heap};
    bool is_listed[CODE_COUNT] = {false};

    if (!options->strict || map_failed(map))
        return !map_failed(map);
    FOR_EACH (const struct ide_diagnostic *, diagnostic, map->session->diagnostics) {
        const bool counts = diagnostic->severity == SEVERITY_WARNING || diagnostic->severity == SEVERITY_LOSS;
        if (!counts || options->allowed[diagnostic->code] || is_listed[diagnostic->code])
            continue;
        is_listed[diagnostic->code] = true;
        buffer_add_item(&codes, ", ", CODES[diagnostic->code].name);
    }
    if (codes.size > 0)
        report(map, C_STRICT, NOWHERE, "--strict refuses %s; accept a code with --allow", buffer_text(&codes));
    return codes.size == 0;
}

const ide_diagnostic *ide_diagnostic_at(const ide_map *map, size_t index)
{
    const struct session *session = map->session;

    if (index < session->diagnostics.count)
        return session->diagnostics.items[index];
    return index == session->diagnostics.count && session->out_of_memory ? &OUT_OF_MEMORY.diagnostic : NULL;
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

static struct place place_of_diagnostic(const struct ide_diagnostic *diagnostic)
{
    const struct ide_record *record = diagnostic->record;

    return record ? place_at(record->origin->shown, record->line)
                  : ((const struct placed_diagnostic *)diagnostic)->place;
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
    /* A JSON value may go on in the next line. */
    const size_t start = place.mark.length ? (size_t)(place.mark.start - row.start) : 0;
    *mark = start < row.length ? start : row.length;
    *mark_length = place.mark.length < row.length - *mark ? place.mark.length : row.length - *mark;
    *length = row.length;
    return row.start;
}
