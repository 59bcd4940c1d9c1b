/* Whatever the fast reader accepts, the lexer and the matcher read alike. */
#include "support.h"

#include "text/plain_row.h"

enum { LINES_PER_LAYOUT = 3000 };

static const char *pick(const char *const *words, size_t count)
{
    return words[random_between(0, (int)count - 1)];
}

static void add_digits(struct buffer *out, int most)
{
    for (int count = random_between(1, most); count > 0; count--)
        buffer_add_char(out, (char)('0' + random_between(0, 9)));
}

static void add_token(struct buffer *out, uint32_t column, bool is_odd)
{
    static const char *const ODD[] = {"-",       "-0",    ".5",         "5.",    "1e3", "0.7f",
                                      "+1",      "0x1f",  "1.#QNAN",    "a#b",   "a;b", "a//b",
                                      "caf\xE9", "\"q\"", "4294967295", "1.2.3", ""};
    static const char *const NAMES[] = {"barn", "LOD_7", "9lives", "car", "ped", "boat", "bike", "plane", "a@b"};
    const enum field_type type = FIELDS[column_field(column)].type;

    if (is_odd) {
        buffer_add_text(out, pick(ODD, COUNT_OF(ODD)));
    } else if (column & COLUMN_FIXED) {
        buffer_format(out, "%u", (unsigned)(column >> COLUMN_VALUE_SHIFT));
    } else if (type_is_text(type)) {
        buffer_add_text(out, pick(NAMES, COUNT_OF(NAMES)));
    } else {
        buffer_add_text(out, random_between(0, type == TYPE_REAL ? 3 : 20) ? "" : "-");
        add_digits(out, random_between(0, 30) ? 4 : 17);
        if (type == TYPE_REAL && random_between(0, 3)) {
            buffer_add_char(out, '.');
            add_digits(out, random_between(0, 30) ? 8 : 17);
        }
    }
}

static struct span random_line(struct buffer *out, const struct layout *layout)
{
    static const char *const GAPS[] = {", ", ", ", ", ", ",", " ", "\t", " , ", ",,"};
    static const char *const ENDS[] = {"", "\n", "\r\n", ",\n", " # note\n", " 1\n", ";\n"};
    const int odd_column = random_between(0, 3 * layout->count);

    out->size = 0;
    for (int i = 0; i < layout->count; i++) {
        if (!column_has_token(layout->columns[i]))
            continue;
        buffer_add_text(out, i > 0 || !random_between(0, 9) ? pick(GAPS, COUNT_OF(GAPS)) : "");
        add_token(out, layout->columns[i], i == odd_column);
    }
    buffer_add_text(out, pick(ENDS, COUNT_OF(ENDS)));
    return span_of(buffer_text(out));
}

static size_t compare_readers(struct matcher *matcher, const struct plain_form *form)
{
    struct buffer text = {test_heap};
    union value values[MAX_COLUMNS];
    struct tokens tokens;
    struct match match;
    size_t accepted = 0;

    for (int i = 0; i < LINES_PER_LAYOUT; i++) {
        const struct span line = random_line(&text, form->layout);
        if (!plain_read(test_heap, form, line, values))
            continue;
        lex(line, SECTIONS[matcher->section].kind, false, &tokens);
        bool agrees = match_exactly(matcher, (enum part)ANY_PART, &tokens, &match) && match.layout == form->layout &&
                      match.count == form->layout->count && match.odd_column < 0 && tokens.comment.length == 0;
        for (size_t column = 0; agrees && column < match.count; column++)
            agrees = same_value(column_field(form->layout->columns[column]), values[column], match.values[column]);
        if (!agrees)
            ck_abort_msg("the readers differ on this %s row: %s", SECTIONS[matcher->section].name, line.start);
        accepted++;
    }
    return accepted;
}

START_TEST(the_fast_reader_agrees_with_the_general_one)
{
    const struct file file = {.medium = MEDIUM_TEXT};
    struct matcher matcher = {{test_heap}};
    struct plain_form form;
    size_t accepted = 0;

    seed_random((uint64_t)_i + 1);
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        matcher_select(&matcher, &file, section, 1U << _i);
        for (size_t i = 0; i < matcher.candidate_count && SECTIONS[section].shape != SHAPE_INTERIOR; i++) {
            plain_form_of(&matcher, matcher.candidates[i].layout, &form);
            accepted += form.layout ? compare_readers(&matcher, &form) : 0;
        }
    }
    ck_assert_uint_gt(accepted, LINES_PER_LAYOUT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_fast_reader_agrees_with_the_general_one, 0, GAME_COUNT);
}
