/*
 * Reader and writer share one table, so a round trip cannot show two swapped columns. These rows are a second
 * description, with a different value in every column.
 */
#include "support.h"

#include <stdlib.h>

struct layout_row {
    unsigned games;
    const char *section;
    const char *columns;
    const char *before, *after; /* the other lines of its group */
    int repeats;
    enum medium medium;
};

static const struct layout_row ROWS[] = {
#include "layout_rows.def"
};

struct column {
    const char *name; /* empty if it is no field */
    char type;
    const char *value;
};

struct sample {
    const struct layout_row *row;
    enum game game;
    LIST(struct column) columns;
};

static const char *own_value(char type, size_t position)
{
    switch (type) {
    case 'f':
        return TEXT("%zu.25", position);
    case 'i':
        return TEXT("%zu", position);
    case 'x':
        return TEXT("%zua", position);
    default:
        return TEXT("word%zu", position);
    }
}

static void add_column(struct sample *sample, const char *name, char type, const char *value)
{
    const struct column column = {name, type, value ? value : own_value(type, sample->columns.count + 1)};

    LIST_PUSH(test_heap, sample->columns, column);
}

/* Expands one word of the notation. */
static void add_columns(struct sample *sample, const char *word)
{
    const char *value = strchr(word, '=') ? path_with_slashes(test_heap, strchr(word, '=') + 1, ' ') : NULL;
    const char *name = arena_copy(test_heap, word, strcspn(word, ":="));
    const char type = (char)(name[0] ? word[strlen(name) + 1] : 'i');
    const char *axes = strstr(name, "xy");

    if (axes) {
        for (const char *axis = axes; *axis; axis++)
            add_column(sample, TEXT("%.*s%c", (int)(axes - name), name, *axis), type, NULL);
    } else if (strchr(name, '-')) {
        const long last = strtol(strchr(name, '-') + 1, NULL, 10);
        for (long number = strtol(name + strlen("unknown_"), NULL, 10); number <= last; number++)
            add_column(sample, TEXT("unknown_%ld", number), type, NULL);
    } else {
        add_column(sample, name, type, value);
    }
}

static struct sample sample_of(const struct layout_row *row, enum game game, bool with_optional)
{
    struct sample sample = {row, game};
    struct span words = span_of(row->columns);
    struct span word;

    while (span_next(&words, " ", &word) && (with_optional || !span_is(word, "[")))
        if (word.length > 0 && !span_is(word, "["))
            add_columns(&sample, arena_copy(test_heap, word.start, word.length));
    return sample;
}

static void add_binary_file(struct buffer *out, const struct sample *sample)
{
    const bool is_inst = strcmp(sample->row->section, "ipl.inst") == 0;

    buffer_add_text(out, "bnry");
    for (unsigned offset = 4; offset < 76; offset += 4) {
        if (offset == (is_inst ? 0x04 : 0x14))
            add_word(out, 1);
        else
            add_word(out, offset == (is_inst ? 0x1C : 0x3C) ? 76 : 0);
    }
    for (size_t i = 0; i < sample->columns.count; i++) {
        const struct column *column = &sample->columns.items[i];
        if (column->type == 'f')
            add_float(out, strtof(column->value, NULL));
        else if (column->type != '-')
            add_word(out, (uint32_t)strtoul(column->value, NULL, 10));
    }
}

static void add_text_file(struct buffer *out, const struct sample *sample)
{
    const struct layout_row *row = sample->row;
    const bool has_keyword = !name_starts(row->section, "object_dat");
    struct buffer line = {.heap = test_heap};

    for (size_t i = 0; i < sample->columns.count; i++) {
        const struct column *column = &sample->columns.items[i];
        if (column->type != '-')
            buffer_add_item(&line, ", ", column->type == 'q' ? TEXT("\"%s\"", column->value) : column->value);
    }
    if (has_keyword)
        buffer_format(out, "%s\n", strchr(row->section, '.') + 1);
    buffer_add_text(out, row->before ? row->before : "");
    for (int i = 0; i <= row->repeats; i++)
        buffer_format(out, "%s\n", buffer_text(&line));
    buffer_format(out, "%s%s\n", row->after ? row->after : "", has_keyword ? "end" : "*");
}

static const char *file_name(const struct layout_row *row)
{
    if (name_starts(row->section, "object_dat"))
        return "object.dat";
    return TEXT("sample.%.3s", row->medium == MEDIUM_OPL ? "opl" : row->section);
}

static ide_map *read_bytes(const struct sample *sample, struct span bytes)
{
    ide_map *map = new_map(GAMES[sample->game].name);

    ASSERT_OK(map, ide_add_bytes(map, file_name(sample->row), bytes.start, bytes.length));
    ASSERT_OK(map, ide_read(map));
    return map;
}

static ide_map *read_sample(const struct sample *sample)
{
    struct buffer file = {.heap = test_heap};

    if (sample->row->medium == MEDIUM_BINARY)
        add_binary_file(&file, sample);
    else
        add_text_file(&file, sample);
    return read_bytes(sample, (struct span){file.data, file.size});
}

static const ide_record *record_of(const struct sample *sample, ide_map *map)
{
    size_t index = 0;

    for (const char *at = sample->row->before; at && *at; at++)
        index += *at == '\n';
    return record_at(map, sample->row->section, index);
}

static void assert_column(const ide_record *record, const struct column *column, const char *where)
{
    static const char LETTERS[] = {
        [TYPE_INTEGER] = 'i', [TYPE_UNSIGNED] = 'i', [TYPE_HEX] = 'x',    [TYPE_FLAGS] = 'i',  [TYPE_LINK] = 'i',
        [TYPE_REAL] = 'f',    [TYPE_NAME] = 's',     [TYPE_QUOTED] = 'q', [TYPE_TOKENS] = 'l', [TYPE_NUMBERS] = 'l',
    };
    const int position = layout_find_name(record->layout, column->name);

    ck_assert_msg(position >= 0 && position < record->count, "%s: no %s", where, column->name);
    const enum field_type type = FIELDS[record_field(record, (size_t)position)].type;
    ck_assert_msg(column->type == '-' || column->type == LETTERS[type], "%s: %s has type %c", where, column->name,
                  LETTERS[type]);
    if (type_is_text(type)) {
        assert_same_text(ide_get_text(record, column->name), column->value, TEXT("%s: %s", where, column->name));
    } else {
        const double wanted = strtod(TEXT("%s%s", type == TYPE_HEX ? "0x" : "", column->value), NULL);
        const double number = ide_get_number(record, column->name);
        ck_assert_msg(number == wanted, "%s: %s is %g, not %g", where, column->name, number, wanted);
    }
}

/* Gives the number of fields that the sample has. */
static size_t assert_fields(const struct sample *sample, const ide_record *record, const char *route)
{
    const char *where =
        TEXT("%s %s %s (%s)", GAMES[sample->game].name, sample->row->section, route, sample->row->columns);
    size_t count = 0;

    ck_assert_msg(!record->has_extra, "%s: %s is left over", where, record_extra(record));
    for (size_t i = 0; i < sample->columns.count; i++) {
        if (sample->columns.items[i].name[0]) {
            assert_column(record, &sample->columns.items[i], where);
            count++;
        }
    }
    return count;
}

static void for_each_sample(const struct layout_row *row, void (*visit)(const struct sample *sample))
{
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++) {
        for (int shortened = 0; game_in(game, row->games) && shortened <= (strchr(row->columns, '[') != NULL);
             shortened++) {
            const struct sample sample = sample_of(row, game, !shortened);
            visit(&sample);
            free_maps();
        }
    }
}

static void assert_read(const struct sample *sample)
{
    const ide_record *record = record_of(sample, read_sample(sample));
    size_t shown = 0;

    for (size_t i = 0; i < record->count; i++)
        shown += !FIELDS[record_field(record, i)].hidden;
    ck_assert_uint_eq(assert_fields(sample, record, "as read"), shown);
}

START_TEST(each_column_is_read_into_its_field)
{
    for_each_sample(&ROWS[_i], assert_read);
}
END_TEST

static void assert_written(const struct sample *sample)
{
    static const char *const FORMATS[] = {"json", "csv"};

    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const char *path =
            scratch_path(TEXT("%s-%zu%s", GAMES[sample->game].name, sample->columns.count, i == 0 ? ".json" : "/"));
        ide_map *map = read_sample(sample);
        ASSERT_OK(map, ide_set_option(map, "no-source", NULL));
        ASSERT_OK(map, ide_export(map, FORMATS[i], path));
        ide_map *again = read_bytes(sample, exported(read_path(NULL, path), NULL));
        assert_fields(sample, record_of(sample, again), TEXT("through %s", FORMATS[i]));
    }
}

START_TEST(each_field_is_written_to_its_column)
{
    for_each_sample(&ROWS[_i], assert_written);
}
END_TEST

enum { MAX_LAYOUTS = 64 };

static unsigned games_tried[SECTION_COUNT][MAX_LAYOUTS];

static void note_layout(const struct sample *sample)
{
    const ide_record *record = record_of(sample, read_sample(sample));
    const ptrdiff_t index = record->layout - SECTIONS[record->section].layouts->items;

    ck_assert_int_lt(index, MAX_LAYOUTS);
    games_tried[record->section][index] |= 1U << sample->game;
}

START_TEST(every_layout_has_a_row_in_each_of_its_games)
{
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        for_each_sample(&ROWS[i], note_layout);
    for (enum section_id id = S_OBJS; id < SECTION_COUNT; id++) {
        const struct section *section = &SECTIONS[id];
        for (size_t i = 0; i < section->layouts->count; i++)
            ck_assert_msg(i < MAX_LAYOUTS && games_tried[id][i] == section->layouts->items[i].games,
                          "layout %zu of %s.%s needs a row in layout_rows.def", i, KIND_NAMES[section->kind],
                          section->name);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_column_is_read_into_its_field, 0, COUNT_OF(ROWS));
    tcase_add_loop_test(tests, each_field_is_written_to_its_column, 0, COUNT_OF(ROWS));
    tcase_add_test(tests, every_layout_has_a_row_in_each_of_its_games);
}
