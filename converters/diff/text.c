/* The list of changes for people. */
#include "diff/diff.h"

#include "dialects/flags.h"
#include "map/token_view.h"
#include "support/numbers.h"

/* Of each kind in each section. */
enum { MOST_ON_SCREEN = 10 };

static void add_identity(struct buffer *out, const struct ide_record *record)
{
    static const enum field_id NAMES[] = {F_MODEL, F_NAME, F_ENEX_NAME, F_MLO_NAME, F_TXD};

    if (!record->layout) {
        buffer_add_text(out, " (a row that could not be read)");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (record_has(record, NAMES[i]) && *record_text(record, NAMES[i])) {
            buffer_add_char(out, ' ');
            add_printable(out, record_text(record, NAMES[i]));
            return;
        }
    }
    if (record_has(record, F_MODEL_ID))
        buffer_format(out, " id %.0f", record_number(record, F_MODEL_ID));
}

static void add_link(struct buffer *out, const struct ide_record *record)
{
    if (record->lod) {
        buffer_format(out, "row %u", (unsigned)record->lod->index);
        add_identity(out, record->lod);
    } else if (record_lod_index(record) == -1) {
        buffer_add_text(out, "none");
    } else {
        buffer_add_real(out, record_lod_index(record));
    }
}

static void add_value(struct buffer *out, enum game game, const struct ide_record *record, const char *name)
{
    if (layout_find_name(record->layout, name) < 0 && token_view(out->heap, record))
        record = token_view(out->heap, record);

    const int column = layout_find_name(record->layout, name);

    if (column < 0 || column >= record->count) {
        add_printable(out, strcmp(name, "extra") == 0 && record->has_extra ? record_extra(record) : "none");
        return;
    }

    const struct field *field = &FIELDS[record_field(record, (size_t)column)];
    const union value value = record->values[column];
    if (type_is_text(field->type))
        add_printable(out, *value.text ? value.text : "none");
    else if (field->type == TYPE_LINK)
        add_link(out, record);
    else if (field->type == TYPE_FLAGS && value.number != 0)
        flags_add_names(out, field->flags, game, bits_of(value.number), "|");
    else
        buffer_add_real(out, value.number);
}

static bool names_part(const char *name)
{
    for (enum part part = PART_NODE; part <= PART_PORTAL; part++)
        if (strcmp(name, PART_NAMES[part].many) == 0)
            return true;
    return false;
}

static void add_change(struct buffer *out, enum game game, const struct change *change)
{
    const enum side side = change->kind == REMOVED ? OLD : NEW;
    const struct ide_record *record = change->records[side];

    buffer_format(out, "%-8s", change_name(change->kind));
    add_printable(out, record->home->path);
    buffer_format(out, ":%u: %s", (unsigned)record->line, SECTIONS[change->section].name);
    add_identity(out, record);
    if (change->kind != CHANGED && change->is_placed)
        buffer_format(out, " at %s, %s", real_text(out->heap, round_to(change->at[side][0], 2)),
                      real_text(out->heap, round_to(change->at[side][1], 2)));
    for (size_t i = 0; i < change->field_count; i++) {
        buffer_format(out, "%s %s", i == 0 ? ":" : ",", change->fields[i]);
        for (enum side each = OLD; each < SIDE_COUNT && !names_part(change->fields[i]); each++) {
            buffer_add_text(out, each == OLD ? " " : " -> ");
            add_value(out, game, change->records[each], change->fields[i]);
        }
    }
    buffer_add_char(out, '\n');
}

static void write_changes(struct map *map, const void *subject, struct buffer *out)
{
    const struct changes *changes = subject;
    const size_t most = changes->is_for_screen ? MOST_ON_SCREEN : SIZE_MAX;
    size_t counts[SECTION_COUNT][CHANGE_KIND_COUNT] = {{0}};
    size_t totals[CHANGE_KIND_COUNT] = {0};

    if (changes->list.count == 0) {
        buffer_add_text(out, "No changes.\n");
        return;
    }

    const struct change *end = changes->list.items + changes->list.count;
    for (const struct change *change = changes->list.items; change < end; change++) {
        const size_t *count = counts[change->section];
        totals[change->kind]++;
        if (counts[change->section][change->kind]++ < most)
            add_change(out, map->game, change);
        for (enum change_kind kind = CHANGED; kind < CHANGE_KIND_COUNT; kind++)
            if (count[kind] > most && (change + 1 == end || change[1].section != change->section))
                buffer_format(out, "%-8s%zu more in %s.%s; -o FILE lists them all\n", change_name(kind),
                              count[kind] - most, KIND_NAMES[SECTIONS[change->section].kind],
                              SECTIONS[change->section].name);
    }
    buffer_format(out, "%zu changed, %zu added, %zu removed.\n", totals[CHANGED], totals[ADDED], totals[REMOVED]);
}

const struct format CHANGES_FORMAT = {"text", ".txt", .write_changes = write_changes};
