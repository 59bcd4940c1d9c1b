#include "map/known_findings.h"

/* What a row is about, whatever its line and its spelling. */
static void add_subject(struct buffer *key, const struct ide_record *record)
{
    static const enum field_id NUMBERS[] = {F_ID, F_MODEL_ID, F_X, F_Y, F_Z, F_MIN_X, F_MIN_Y};

    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++)
        if (record_has(record, NUMBERS[i]))
            buffer_format(key, " %.1f", record_number(record, NUMBERS[i]));
    if (record_has(record, F_MODEL))
        buffer_add_text(key, record_text(record, F_MODEL));
}

/* The lines that a message names move with every edit. */
static void add_without_lines(struct buffer *key, const char *message)
{
    for (const char *at = message; *at; at++) {
        buffer_add_char(key, *at);
        if (*at == ':')
            at += strspn(at + 1, "0123456789");
    }
}

static const char *key_of(struct heap *heap, const struct ide_diagnostic *diagnostic)
{
    const struct place place = place_of_diagnostic(diagnostic);
    struct buffer key = {heap};

    buffer_format(&key, "%d %s ", diagnostic->code, place.file ? path_name(place.file) : "");
    /* In a file that no mod has touched, only a count of rows can differ. */
    if (!diagnostic->record || !diagnostic->record->origin->is_stock)
        add_without_lines(&key, diagnostic->message);
    if (diagnostic->record && diagnostic->record->layout)
        add_subject(&key, diagnostic->record);
    else if (place.row.length > 0)
        buffer_add(&key, span_trim(place.row).start, span_trim(place.row).length);
    return buffer_finish(&key);
}

static bool may_be_known(const struct ide_diagnostic *diagnostic, const struct map *baseline)
{
    const struct code *code = &CODES[diagnostic->code];

    return diagnostic->code != C_UNCHECKED && diagnostic->code != C_BAD_BINARY && code->status == IDE_BAD_DATA &&
           !(baseline->level && code->in_check == SEVERITY_ERROR);
}

size_t drop_known_findings(struct map *map, size_t first, const struct map *baseline)
{
    struct log *log = map->log;
    const size_t count = log->diagnostics.count;
    struct hash known = {0}; /* how often the baseline has each */
    size_t kept = first;

    FOR_EACH (const struct ide_diagnostic *, diagnostic, baseline->log->diagnostics) {
        void **slot = hash_slot(map->heap, &known, key_of(map->heap, diagnostic));
        size_t *times = slot_value(map->heap, slot, sizeof *times);
        ++*times;
    }
    for (size_t i = first; i < count && known.count > 0; i++) {
        struct ide_diagnostic *diagnostic = log->diagnostics.items[i];
        size_t *times = may_be_known(diagnostic, baseline) ? hash_get(&known, key_of(map->heap, diagnostic)) : NULL;
        if (times && *times > 0)
            --*times;
        else
            log->diagnostics.items[kept++] = diagnostic;
    }
    if (known.count > 0)
        log->diagnostics.count = kept;
    hash_release(map->heap, &known);
    return count - log->diagnostics.count;
}
