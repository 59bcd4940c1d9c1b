#include "text/outline.h"

#include "support/numbers.h"
#include "text/lexer.h"

enum { KEYWORD_PREFIX = 4, OBJECT_DAT_NUMBERS = 10, OPL_FIELDS = 12, OPL_NUMBERS = 7 };

/* The end of the line at `at`. `newline` remembers the next LF, so that a file of CR lines is scanned once. */
static const char *line_end(const char *at, const char *end, const char **newline)
{
    if (!*newline || *newline < at) {
        *newline = memchr(at, '\n', (size_t)(end - at));
        *newline = *newline ? *newline : end;
    }
    const char *carriage = memchr(at, '\r', (size_t)(*newline - at));
    const char *after = carriage;
    /* Converting a file twice leaves CR CR LF, which is one line end. */
    while (after && after < *newline && *after == '\r' && after - carriage < 4)
        after++;
    if (carriage && (after < *newline || *newline == end))
        return carriage + 1;
    return *newline < end ? *newline + 1 : end;
}

bool next_line(struct span *text, struct span *line)
{
    const char *end = span_end(*text);
    const char *at = text->start;

    while (at < end && *at != '\n' && *at != '\r')
        at++;
    if (at + 1 < end && at[0] == '\r' && at[1] == '\n')
        at++;
    *line = span_between(text->start, at + (at < end));
    *text = span_between(span_end(*line), end);
    return line->length > 0;
}

bool text_decode(struct map *map, struct file *file, struct span bytes)
{
    struct buffer decoded = {map->heap};
    bool is_text = true;

    file->encoding = encoding_of(bytes);
    file->source = bytes;
    if (file->encoding == ENCODING_UTF16LE || file->encoding == ENCODING_UTF16BE) {
        is_text = decode_text(&decoded, bytes, file->encoding);
        file->source = (struct span){buffer_text(&decoded), decoded.size};
    }
    if (is_text && !memchr(file->source.start, '\0', file->source.length))
        return true;
    report(map, C_NOT_MAP_DATA, place_at(file->shown, 0), "this is not map data: it holds bytes that no text has");
    return false;
}

/* As in the games, a word that merely starts with a keyword opens its section. */
static enum section_id keyword_section(enum kind kind, struct span word, bool allow_prefix)
{
    for (enum section_id id = S_OBJS; id < SECTION_COUNT; id++) {
        const struct section *section = &SECTIONS[id];
        if (section->kind != kind || lower(word.start[0]) != section->name[0])
            continue;
        if (span_is_name(word, section->name) ||
            (allow_prefix && !section->whole_keyword && span_starts(word, section->name)))
            return id;
    }
    return NO_SECTION;
}

static bool is_end(const struct tokens *tokens)
{
    const struct span word = tokens->items[0];

    return span_is_name(word, "end") ? tokens->count <= 2 : tokens->count == 1 && span_starts(word, "end");
}

static struct line outline_object_line(const struct tokens *tokens, bool *has_ended)
{
    if (*has_ended)
        return (struct line){.role = tokens->items[0].start[0] == '*' ? LINE_BLANK : LINE_UNREAD, .section = S_OBJECTS};
    *has_ended = tokens->items[0].start[0] == '*';
    return (struct line){.role = *has_ended ? LINE_TERMINATOR : LINE_ROW, .section = S_OBJECTS};
}

static struct line outline_line(const struct file *file, const struct tokens *tokens, enum section_id *open)
{
    const enum section_id was_open = *open;

    if (is_end(tokens)) {
        *open = NO_SECTION;
        return (struct line){.role = LINE_END, .section = (uint8_t)was_open};
    }
    if (was_open == NO_SECTION || tokens->count == 1) {
        const enum section_id opened = keyword_section(file->kind, tokens->items[0], was_open == NO_SECTION);
        if (opened != NO_SECTION) {
            *open = opened;
            return (struct line){.role = LINE_KEYWORD, .section = (uint8_t)opened};
        }
    }
    if (was_open != NO_SECTION)
        return (struct line){.role = LINE_ROW, .section = (uint8_t)was_open};
    if (file->kind == KIND_IPL && tokens->count == 2 && span_is_name(tokens->items[0], "version"))
        return (struct line){.role = LINE_VERSION, .section = NO_SECTION};
    if (file->medium == MEDIUM_OPL)
        return (struct line){.role = LINE_ROW, .section = S_INST};
    return (struct line){.role = LINE_STRAY, .section = NO_SECTION};
}

/* Most lines are rows that start with a number, and need no lexing to tell. */
static bool is_surely_a_row(struct span line)
{
    return line.length > 2 && (is_digit(line.start[0]) || line.start[0] == '-') && lower(line.start[1]) != 'd';
}

bool text_outline(struct map *map, struct file *file)
{
    const char *end = span_end(file->source);
    const char *newline = NULL;
    enum section_id open = NO_SECTION;
    bool has_ended = false;
    struct tokens tokens;

    for (const char *at = without_bom(file->source).start; at < end;) {
        const struct span text = span_between(at, line_end(at, end, &newline));
        struct line line = {.role = LINE_ROW, .section = (uint8_t)open};
        if (text.length > MAX_LINE_BYTES) {
            report(map, C_TOO_LARGE, place_at(file->shown, file->lines.count + 1),
                   "the line has %zu bytes, and no map has more than %d in one", text.length, MAX_LINE_BYTES);
            return false;
        }
        if (open == NO_SECTION || !is_surely_a_row(text)) {
            lex(text, file->kind, false, &tokens);
            if (tokens.count == 0)
                line.role = LINE_BLANK;
            else
                line = file->kind == KIND_OBJECT_DAT ? outline_object_line(&tokens, &has_ended)
                                                     : outline_line(file, &tokens, &open);
        }
        line.start = (uint32_t)(at - file->source.start);
        LIST_PUSH(map->heap, file->lines, line);
        at = span_end(text);
    }
    return true;
}

static bool are_numbers(const struct tokens *tokens, size_t first, size_t count)
{
    double number = 0;

    for (size_t i = first; i < first + count; i++)
        if (i >= tokens->count || !parse_real(tokens->items[i], &number))
            return false;
    return true;
}

/* IDE and IPL files share some keywords; then the first row tells. */
static enum kind kind_by_row(enum section_id ide_section, const struct tokens *row)
{
    if (ide_section == S_CARS)
        return are_numbers(row, 0, OPL_NUMBERS) ? KIND_IPL : KIND_IDE;
    return ide_section == S_IDE_PATH && row->count == 2 ? KIND_IPL : KIND_IDE;
}

bool text_recognise(struct file *file)
{
    struct span text = without_bom(file->source);
    enum section_id shared = NO_SECTION;
    bool is_first = true;
    struct tokens tokens;

    file->kind = KIND_COUNT;
    for (struct span line; next_line(&text, &line);) {
        lex(line, KIND_OBJECT_DAT, false, &tokens);
        if (tokens.count == 0)
            continue;
        const enum section_id in_ide =
            tokens.count == 1 ? keyword_section(KIND_IDE, tokens.items[0], false) : NO_SECTION;
        const enum section_id in_ipl =
            tokens.count == 1 ? keyword_section(KIND_IPL, tokens.items[0], false) : NO_SECTION;
        if ((in_ide == NO_SECTION) != (in_ipl == NO_SECTION)) {
            file->kind = in_ide == NO_SECTION ? KIND_IPL : KIND_IDE;
            return true;
        }
        if (is_first && ((tokens.count == OPL_FIELDS && are_numbers(&tokens, 0, OPL_NUMBERS)) ||
                         (tokens.count == 2 && span_is_name(tokens.items[0], "version")))) {
            file->kind = KIND_IPL;
            file->medium = MEDIUM_OPL;
            return true;
        }
        if (is_first && are_numbers(&tokens, 1, OBJECT_DAT_NUMBERS) && !are_numbers(&tokens, 0, 1)) {
            file->kind = KIND_OBJECT_DAT;
            return true;
        }
        if (shared != NO_SECTION && file->kind == KIND_COUNT && tokens.count > 1)
            file->kind = kind_by_row(shared, &tokens);
        shared = in_ide;
        is_first = false;
    }
    return file->kind != KIND_COUNT;
}
