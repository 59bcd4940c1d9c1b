#include "diff/compare.h"

#include "dialects/meanings.h"
#include "map/models.h"
#include "map/rotation.h"
#include "support/numbers.h"
#include "text/lexer.h"

#include <math.h>

static struct span unparsed_text(const struct ide_record *record)
{
    struct tokens tokens;

    if (record->line > record->origin->lines.count)
        return span_of("");
    lex(file_line_text(record->origin, record->line), record->origin->kind, false, &tokens);
    return tokens.count > 0 ? span_between(tokens.items[0].start, tokens.end) : span_of("");
}

static uint64_t number_key(double number, enum field_type type)
{
    const float real = (float)number + 0.0F;
    uint32_t bits = 0;

    if (type != TYPE_REAL)
        return bits_of(number);
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

/* Without letter case and separators. */
static uint64_t text_key(struct span text)
{
    uint64_t key = 1;

    for (struct span token; next_token(&text, &token); key = key_mix(key, ' '))
        for (size_t i = 0; i < token.length; i++)
            key = key * 131 + (unsigned char)lower(token.start[i]);
    return key;
}

static bool is_coordinate(const struct field *field)
{
    return field->role == ROLE_WORLD || field->role == ROLE_LOCAL;
}

/* A quaternion and its negative are one rotation. */
static double rotation_sign(const struct ide_record *record, enum field_id field)
{
    const enum field_id x = field - FIELDS[field].axis;

    for (unsigned axis = 4; axis-- > 0;)
        if (record_number(record, x + axis) != 0)
            return record_number(record, x + axis) < 0 ? -1 : 1;
    return 1;
}

static uint64_t value_key(const struct ide_record *record, size_t column)
{
    const enum field_id id = record_field(record, column);
    const struct field *field = &FIELDS[id];
    union value value = record->values[column];

    if (field->role == ROLE_ROTATION)
        value.number *= rotation_sign(record, id);
    if (field->hidden || id == F_LOD || (id == F_MODEL && record_has(record, F_MODEL_ID)) ||
        (field->fallback == FALLBACK_NEUTRAL && same_value(id, value, field->fallback_value)))
        return 0;
    return key_mix(key_mix(id, 1), id == F_MODEL               ? model_hash(value.text)
                                   : type_is_text(field->type) ? text_key(span_of(value.text))
                                                               : number_key(value.number, field->type));
}

static void describe_line(struct item *item, const struct ide_record *record)
{
    const bool is_unused = record->layout->part == PART_NODE && record_number(record, F_NODE_TYPE) == NODE_UNUSED;
    uint64_t sums[2] = {0}; /* of the other values, and of coordinates; the order of columns must not count */

    for (size_t i = 0; i < record->count; i++) {
        const struct field *field = &FIELDS[record_field(record, i)];
        sums[is_coordinate(field)] += value_key(record, i);
        if (item->has_position || is_unused || !is_coordinate(field) || field->axis != 0)
            continue;
        item->has_position = true;
        item->is_in_world = field->role == ROLE_WORLD || local_is_world(item->head);
        for (unsigned axis = 0; axis < 3; axis++) {
            const double at = record_number(record, record_field(record, i) + axis) / field_unit(field);
            item->at[axis] = fabs(at) < FARTHEST ? at : copysign(FARTHEST, at);
        }
    }
    item->keys[KEY_UNPLACED] = key_mix(item->keys[KEY_UNPLACED], sums[0]);
    item->keys[KEY_ALL] = key_mix(key_mix(item->keys[KEY_ALL], sums[0]), sums[1]);
}

static uint64_t field_key(const struct ide_record *record, enum field_id field)
{
    const union value *value = record_value(record, field);

    return value ? value_key(record, (size_t)(value - record->values)) | 1 : 0;
}

static size_t line_count(const struct ide_record *head)
{
    return SECTIONS[head->section].shape == SHAPE_FLAT
               ? 1
               : group_end(head->home, head->section, head->index) - head->index;
}

static const struct ide_record *line_of(const struct ide_record *head, size_t line)
{
    return line == 0 ? head : head->home->records[head->section].items[head->index + line];
}

void item_describe(struct item *item)
{
    static const enum field_id IDENTITIES[] = {F_MODEL_ID, F_MODEL, F_NAME,   F_ENEX_NAME,
                                               F_MLO_NAME, F_TXD,   F_PICKUP, F_MODEL_HASH};
    const struct ide_record *head = item->head;

    if (!head->layout) {
        item->keys[KEY_ALL] = item->keys[KEY_UNPLACED] = text_key(unparsed_text(head));
        return;
    }
    for (size_t line = 0, count = line_count(head); line < count; line++)
        describe_line(item, line_of(head, line));
    for (size_t i = 0; i < COUNT_OF(IDENTITIES) && !item->keys[KEY_IDENTITY]; i++)
        item->keys[KEY_IDENTITY] = field_key(head, IDENTITIES[i]);
    item->keys[KEY_SECOND_ID] = field_key(head, F_ID);
}

/* A binary file holds no more than a float. */
static bool same_real(double a, double b, double tolerance)
{
    return fabs(a - b) < tolerance || (float)a == (float)b;
}

static bool same_words(struct span a, struct span b, double tolerance)
{
    struct span words[2];
    double numbers[2];

    while (next_token(&a, &words[0])) {
        if (!next_token(&b, &words[1]))
            return false;
        if (text_key(words[0]) != text_key(words[1]) &&
            !(parse_real(words[0], &numbers[0]) && parse_real(words[1], &numbers[1]) &&
              (numbers[0] == numbers[1] || fabs(numbers[0] - numbers[1]) < tolerance)))
            return false;
    }
    return !next_token(&b, &words[1]);
}

static bool same_model(const struct ide_record *old, const struct ide_record *now, const char *a, const char *b)
{
    /* A binary row has only its id, and its name is the definition's. */
    if (record_has(old, F_MODEL_ID) && (medium_is_binary(old->home->medium) || medium_is_binary(now->home->medium)) &&
        record_number(old, F_MODEL_ID) == record_number(now, F_MODEL_ID))
        return true;
    if (!a || !b)
        return true;
    return same_name(a, b) || ((is_unknown_hash(a) || is_unknown_hash(b)) && model_hash(a) == model_hash(b));
}

/* -1 if the quaternions are nearer to each other's negative. */
static double relative_sign(const struct ide_record *old, const struct ide_record *now, enum field_id field)
{
    const enum field_id x = field - FIELDS[field].axis;
    double product = 0;

    for (unsigned axis = 0; axis < 4; axis++)
        product += record_number(old, x + axis) * record_number(now, x + axis);
    return product < 0 ? -1 : 1;
}

static bool same_field(const struct ide_record *old, const struct ide_record *now, enum field_id id, double tolerance)
{
    const struct field *field = &FIELDS[id];

    if (field->hidden || id == F_LOD)
        return true;
    if (id == F_MODEL)
        return same_model(old, now, record_text(old, id), record_text(now, id));
    if (field->fallback != FALLBACK_NEUTRAL && record_has(old, id) != record_has(now, id))
        return false;
    if (type_is_list(field->type))
        return same_words(span_of(record_text(old, id)), span_of(record_text(now, id)), tolerance);
    if (type_is_text(field->type))
        return same_name(record_text(old, id), record_text(now, id));

    const double a = record_number(old, id);
    const double b = record_number(now, id);
    if (field->type != TYPE_REAL)
        return bits_of(a) == bits_of(b);
    if (field->role == ROLE_ROTATION)
        return same_real(a, b * relative_sign(old, now, id), tolerance);
    if (field->role == ROLE_HEADING && same_real(remainder(a - b, full_turn(field)), 0, tolerance))
        return true;
    return same_real(a, b, tolerance);
}

static void add_name(struct differences *found, const char *name)
{
    for (size_t i = 0; i < found->count; i++)
        if (strcmp(found->names[i], name) == 0)
            return;
    found->names[found->count++] = name;
}

static void compare_lines(const struct ide_record *old, const struct ide_record *now, double tolerance,
                          struct differences *found)
{
    const bool is_aligned = old->layout == now->layout && old->count == now->count;

    if (is_aligned && !old->has_extra && !now->has_extra &&
        memcmp((const char *)old->values, (const char *)now->values, now->count * sizeof *now->values) == 0)
        return;
    for (size_t i = 0; i < now->count; i++)
        if (!(is_aligned && FIELDS[record_field(now, i)].role != ROLE_ROTATION &&
              same_value(record_field(now, i), old->values[i], now->values[i])) &&
            !same_field(old, now, record_field(now, i), tolerance))
            add_name(found, FIELDS[record_field(now, i)].name);
    for (size_t i = 0; i < old->count && !is_aligned; i++)
        if (!record_has(now, record_field(old, i)) && !same_field(old, now, record_field(old, i), tolerance))
            add_name(found, FIELDS[record_field(old, i)].name);
    if ((old->has_extra || now->has_extra) &&
        !(old->has_extra && now->has_extra &&
          same_words(span_of(record_extra(old)), span_of(record_extra(now)), tolerance)))
        add_name(found, "extra");
}

/* The position of the group's next line of that part, from `line` on. */
static size_t next_of_part(const struct ide_record *head, size_t line, size_t count, enum part part)
{
    while (line < count && line_of(head, line)->layout->part != part)
        line++;
    return line;
}

static bool same_parts(const struct ide_record *old, const struct ide_record *now, enum part part, double tolerance)
{
    const size_t counts[2] = {line_count(old), line_count(now)};
    struct differences found;

    found.count = 0;
    for (size_t a = 1, b = 1; found.count == 0; a++, b++) {
        a = next_of_part(old, a, counts[0], part);
        b = next_of_part(now, b, counts[1], part);
        if (a >= counts[0] || b >= counts[1])
            return a >= counts[0] && b >= counts[1];
        compare_lines(line_of(old, a), line_of(now, b), tolerance, &found);
    }
    return false;
}

static void compare_values(const struct ide_record *old, const struct ide_record *now, double tolerance,
                           struct differences *found)
{
    found->count = 0;
    if (!old->layout || !now->layout) {
        if (old->layout || now->layout || !same_words(unparsed_text(old), unparsed_text(now), tolerance))
            add_name(found, "unparsed");
        return;
    }
    compare_lines(old, now, tolerance, found);
    for (enum part part = PART_NODE; part <= PART_PORTAL && SECTIONS[old->section].shape != SHAPE_FLAT; part++)
        if (!same_parts(old, now, part, tolerance))
            add_name(found, PART_NAMES[part].many);
}

static bool same_link(const struct item *old, const struct item *now, double tolerance)
{
    struct differences found;

    if (!old->lod || !now->lod)
        return !old->lod && !now->lod && record_lod_index(old->head) == record_lod_index(now->head);
    if (old->lod->match == now->lod)
        return true;
    compare_values(old->lod->head, now->lod->head, tolerance, &found);
    return found.count == 0;
}

void items_compare(const struct item *old, const struct item *now, double tolerance, struct differences *found)
{
    compare_values(old->head, now->head, tolerance, found);
    if (old->head->section == S_INST && !same_link(old, now, tolerance))
        add_name(found, FIELDS[F_LOD].name);
}
