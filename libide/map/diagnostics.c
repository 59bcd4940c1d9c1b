#include "map/map.h"

const struct code CODES[CODE_COUNT] = {
#define CODE(id, name, severity, in_check, status, cause, cure)                                                        \
    [C_##id] = {name, SEVERITY_##severity, SEVERITY_##in_check, IDE_##status, cause, cure},
#include "map/codes.def"
#undef CODE
};

const char *const SEVERITY_NAMES[SEVERITY_COUNT] = {"note", "warning", "loss", "guess", "error"};

static const char CONTROL_BYTES[] = "\a\b\t\n\v\f\r\x1B";

struct place place_of_line(const struct file *file, uint32_t line)
{
    struct place place = place_at(file->shown, line);

    if (line > 0 && line <= file->lines.count)
        place.row = file_line(file, line);
    return place;
}

struct place place_of(const struct ide_record *record, enum field_id field)
{
    if (!record->spelling && !record->has_label)
        return place_of_line(record->origin, record->line);
    return (struct place){record->origin->shown, record->line, field, .record = record};
}

const char *place_text(struct map *map, struct place place)
{
    return place.line ? arena_format(map->heap, "%s:%u", place.file, (unsigned)place.line) : place.file;
}

static void note_status(struct log *log, const struct ide_diagnostic *diagnostic)
{
    if (diagnostic->severity == SEVERITY_ERROR && CODES[diagnostic->code].status > log->status)
        log->status = CODES[diagnostic->code].status;
}

/* A message quotes users' text, which may hold any control byte. */
static const char *on_one_line(char *message)
{
    for (char *at = strpbrk(message, CONTROL_BYTES); at; at = strpbrk(at, CONTROL_BYTES))
        *at = '?';
    return message;
}

static bool is_wanted(const struct map *map, enum code_id code)
{
    return is_input(map) || CODES[code].severity == SEVERITY_ERROR;
}

void report_text(struct map *map, enum code_id code, struct place place, const char *message)
{
    if (!is_wanted(map, code))
        return;
    if (place.record && place.record->has_label) {
        message = labelled(map->heap, place.record->label, message);
        place = place_at(place.file, place.line);
    }
    struct ide_diagnostic *diagnostic =
        arena_take(map->heap, place.record ? sizeof *diagnostic : sizeof(struct placed_diagnostic));
    *diagnostic = (struct ide_diagnostic){message, place.record, (uint16_t)place.field, (uint8_t)code,
                                          (uint8_t)CODES[code].severity};
    if (!place.record)
        ((struct placed_diagnostic *)diagnostic)->place = place;
    LIST_PUSH(map->log->heap, map->log->diagnostics, diagnostic);
    note_status(map->log, diagnostic);
}

void report(struct map *map, enum code_id code, struct place place, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *message =
        is_wanted(map, code) && strchr(format, '%') ? on_one_line(arena_vformat(map->heap, format, arguments)) : format;
    va_end(arguments);
    report_text(map, code, place, message);
}

void report_always(struct map *map, enum code_id code, struct place place, const char *message)
{
    report(&(struct map){map->heap, map->log}, code, place, "%s", message);
}

void log_promote(struct log *log)
{
    FOR_EACH (struct ide_diagnostic *, diagnostic, log->diagnostics) {
        if (diagnostic->is_outdated || CODES[diagnostic->code].severity == CODES[diagnostic->code].in_check)
            continue;
        diagnostic->severity = (uint8_t)CODES[diagnostic->code].in_check;
        note_status(log, diagnostic);
    }
}

struct place place_of_diagnostic(const struct ide_diagnostic *diagnostic)
{
    const struct ide_record *record = diagnostic->record;

    return record ? place_at(record->origin->shown, record->line)
                  : ((const struct placed_diagnostic *)diagnostic)->place;
}
