#include "text/ini.h"

#include "support/unicode.h"
#include "text/outline.h"

static struct span before_comment(struct span line, const char *marks)
{
    size_t length = 0;

    while (length < line.length && !strchr(marks, line.start[length]))
        length++;
    return span_trim((struct span){line.start, length});
}

ini_lines ini_read(struct heap *heap, const char *path, struct span bytes, const char *comment_marks)
{
    struct buffer decoded = {heap};
    ini_lines lines = {0};
    struct span section = {"", 0};
    uint32_t number = 0;

    decode_text(&decoded, bytes, encoding_of(bytes));
    struct span text = without_bom((struct span){buffer_text(&decoded), decoded.size});
    for (struct span whole; next_line(&text, &whole);) {
        const struct span line = before_comment(whole, comment_marks);
        const char *equals = memchr(line.start, '=', line.length);
        const struct span key = equals ? span_trim(span_between(line.start, equals)) : line;
        const struct span value = span_trim(span_between(equals ? equals + 1 : span_end(line), span_end(line)));
        number++;
        if (line.length > 2 && line.start[0] == '[' && span_end(line)[-1] == ']')
            section = span_trim((struct span){line.start + 1, line.length - 2});
        else if (line.length > 0)
            LIST_PUSH(
                heap, lines,
                ((struct ini_line){section, key, value, equals != NULL, {path, number, .row = whole, .mark = value}}));
    }
    return lines;
}
