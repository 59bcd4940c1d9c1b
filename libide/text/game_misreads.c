#include "text/game_misreads.h"

#include "text/lexer.h"
#include "text/printer.h"

enum { LONGEST_NUMBER = 26 }; /* with its separator */

struct walk {
    struct map *map;
    const struct file *file;
    enum section_id open;
    enum line_role previous; /* of the last line that was not blank */
    bool has_sections;
    bool has_ended;
    bool has_lone_cr;
};

size_t line_buffer_size(enum game game, enum kind kind)
{
    return kind == KIND_OBJECT_DAT ? GAMES[game].object_line_bytes : GAMES[game].line_bytes;
}

static void check_encoding(const struct walk *walk)
{
    const struct file *file = walk->file;

    if (file->encoding == ENCODING_UTF16LE || file->encoding == ENCODING_UTF16BE)
        report(walk->map, C_MISREAD_FILE, place_at(file->shown, 1),
               "the game cannot read UTF-16; save the file as ANSI text");
    else if (span_starts(file->source, UTF8_BOM) && file->lines.count > 0 &&
             file_line_info(file, 1)->role != LINE_BLANK)
        report(walk->map, C_MISREAD_FILE, place_of_line(file, 1),
               "a byte-order mark hides this line from the game; save the file without one");
}

static void check_line_end(struct walk *walk, uint32_t line)
{
    const struct span whole = file_line(walk->file, line);
    const size_t limit = line_buffer_size(walk->map->game, walk->file->kind);

    if (whole.start[whole.length - 1] == '\r' && line < walk->file->lines.count && !walk->has_lone_cr) {
        walk->has_lone_cr = true;
        report(walk->map, C_MISREAD_FILE, place_at(walk->file->shown, line),
               "the line ends in CR alone, so the game joins it to the next; save the file with Windows line ends");
    }
    /* What spills over matters only inside a section, and only if it is more than blanks. */
    const bool is_in_rows = walk->open != NO_SECTION || (walk->file->kind == KIND_OBJECT_DAT && !walk->has_ended);
    if (whole.length > limit && is_in_rows && span_trim(span_between(whole.start + limit, span_end(whole))).length > 0)
        report(walk->map, C_LINE_TOO_LONG, place_of_line(walk->file, line),
               "the line has %zu bytes, and the game reads all after %zu as another row; shorten it", whole.length,
               limit);
}

static void check_keyword(struct walk *walk, uint32_t line, const char *keyword)
{
    struct span text = file_line_text(walk->file, line);
    struct place place = place_of_line(walk->file, line);

    next_token(&text, &place.mark);
    if (!span_starts(place.mark, keyword))
        report(walk->map, C_MISREAD_KEYWORD, place, "the game does not recognise %.*s; write %s",
               SPAN_SHOWN(place.mark), keyword);
}

static void check_first_word(struct map *map, enum kind kind, struct span word, struct place place)
{
    if (span_starts(word, "end") && kind != KIND_OBJECT_DAT &&
        !(kind == KIND_IDE && GAMES[map->game].ide_needs_exact_end))
        report(map, C_EARLY_END, place, "%.*s starts with end, so the game closes the section here; rename it",
               SPAN_SHOWN(word));
}

static void check_row(const struct walk *walk, uint32_t line)
{
    struct span text = file_line_text(walk->file, line);
    struct span word;

    if (walk->open == NO_SECTION || is_digit(text.start[0]) || !next_token(&text, &word))
        return;
    struct place place = place_of_line(walk->file, line);
    place.mark = word;
    check_first_word(walk->map, walk->file->kind, word, place);
}

static void check_comment(struct walk *walk, uint32_t line)
{
    if (walk->open != NO_SECTION && span_starts(span_trim(file_line_text(walk->file, line)), "//"))
        report(walk->map, C_MISREAD_VALUE, place_of_line(walk->file, line),
               "the game reads a // line as a row; start it with #");
}

static void check_star(struct walk *walk, uint32_t line, enum line_role role)
{
    const struct span text = file_line_text(walk->file, line);

    if (role != LINE_TERMINATOR && !walk->has_ended && GAMES[walk->map->game].any_star_ends_objects &&
        memchr(text.start, '*', text.length)) {
        for (uint32_t later = line + 1; later <= walk->file->lines.count; later++) {
            if (file_line_info(walk->file, later)->role != LINE_ROW)
                continue;
            report(walk->map, C_MISSING_END, place_of_line(walk->file, line),
                   "any * ends object.dat in this game, so it never reads the later rows; remove it");
            break;
        }
        walk->has_ended = true;
    }
    walk->has_ended |= role == LINE_TERMINATOR;
}

static bool is_harmless_row(const struct walk *walk, uint32_t line)
{
    const struct span whole = file_line(walk->file, line);

    return walk->file->kind != KIND_OBJECT_DAT && is_digit(whole.start[0]) && whole.start[whole.length - 1] == '\n' &&
           whole.length <= GAMES[walk->map->game].line_bytes;
}

static void check_line(struct walk *walk, uint32_t line)
{
    const struct line *info = file_line_info(walk->file, line);

    if (info->role == LINE_ROW && walk->previous == LINE_ROW && is_harmless_row(walk, line))
        return;
    if (info->role == LINE_KEYWORD) {
        if (walk->open != NO_SECTION)
            report(walk->map, C_MISSING_END, place_of_line(walk->file, line),
                   "%s has not ended, so the game reads what follows as more of it; add a line with end",
                   SECTIONS[walk->open].name);
        check_keyword(walk, line, SECTIONS[info->section].name);
        walk->open = info->section;
    } else if (info->role == LINE_END && walk->open != NO_SECTION) {
        check_keyword(walk, line, "end");
        walk->open = NO_SECTION;
    } else if (info->role == LINE_ROW) {
        check_row(walk, line);
    } else if (info->role == LINE_BLANK) {
        check_comment(walk, line);
    } else if (info->role == LINE_STRAY && walk->previous != LINE_STRAY) {
        report(walk->map, C_ROW_SKIPPED, place_of_line(walk->file, line),
               "the game skips the text from here, because it is outside any known section");
    } else if (info->role == LINE_UNREAD) {
        report(walk->map, C_ROW_SKIPPED, place_of_line(walk->file, line),
               "the game skips this row, because an earlier * line ends the file");
    }
    walk->has_sections |= info->role == LINE_KEYWORD || info->role == LINE_ROW;
    if (info->role != LINE_BLANK)
        walk->previous = info->role;
    if (walk->file->kind == KIND_OBJECT_DAT)
        check_star(walk, line, info->role);
    check_line_end(walk, line);
}

/* A keyword's first letters, with no line end after them. */
static bool is_cut_keyword(enum kind kind, struct span line)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (SECTIONS[section].kind == kind && line.length < strlen(SECTIONS[section].name) &&
            memcmp(SECTIONS[section].name, line.start, line.length) == 0)
            return true;
    return false;
}

/* Where the file ends too soon, or NULL. */
static const char *place_of_cut(struct heap *heap, const struct file *file)
{
    const uint32_t last = (uint32_t)file->lines.count;
    uint32_t line = last;

    if (last > 0 && file_line_info(file, last)->role == LINE_STRAY && is_cut_keyword(file->kind, file_line(file, last)))
        return "a section's keyword";
    while (line > 0 && file_line_info(file, line)->role != LINE_KEYWORD && file_line_info(file, line)->role != LINE_END)
        line--;
    if (line == 0 || file_line_info(file, line)->role == LINE_END)
        return NULL;

    const bool is_in_row = file_line_info(file, last)->role == LINE_ROW && !strchr("\r\n", span_end(file->source)[-1]);
    return arena_format(heap, "%s%s", is_in_row ? "this row of " : "",
                        SECTIONS[file_line_info(file, line)->section].name);
}

void warn_if_cut_short(struct map *map, const struct file *file)
{
    const char *cut = place_of_cut(map->heap, file);

    if (cut)
        report_always(map, C_CUT_SHORT, place_of_line(file, (uint32_t)file->lines.count),
                      arena_format(map->heap,
                                   "the file ends inside %s, so it may have been cut short; get it again or, if it is "
                                   "whole, add a line with end",
                                   cut));
}

void warn_of_misreads(struct map *map, const struct file *file)
{
    struct walk walk = {map, file, NO_SECTION, LINE_BLANK};

    check_encoding(&walk);
    for (uint32_t line = 1; line <= file->lines.count; line++)
        check_line(&walk, line);
    if (file->kind != KIND_OBJECT_DAT && !walk.has_sections)
        report(map, C_NO_SECTION, place_at(file->shown, 0),
               "the file has no section, so the game reads nothing from it");
    if (file->kind == KIND_OBJECT_DAT && !walk.has_ended && GAMES[map->game].any_star_ends_objects)
        report(map, C_MISSING_END, place_of_line(file, (uint32_t)file->lines.count),
               "%s reads past the end of an object.dat without a * line; add one", GAMES[map->game].name);
}

void warn_of_misread_record(struct map *map, const struct ide_record *record, struct place place)
{
    const enum kind kind = SECTIONS[record->section].kind;
    const size_t limit = line_buffer_size(map->game, kind);
    size_t most = record->has_extra ? strlen(record_extra(record)) : 0;
    struct buffer line = {map->heap};

    if (!record->home || medium_is_binary(record->home->medium))
        return;
    if (FIELDS[record_field(record, 0)].type == TYPE_NAME)
        check_first_word(map, kind, span_of(record->values[0].text), place);
    /* Printing every record would double the time of an import. */
    for (size_t i = 0; i < record->count; i++)
        most += LONGEST_NUMBER +
                (type_is_text(FIELDS[record_field(record, i)].type) ? 2 * strlen(record->values[i].text) : 0);
    if (most <= limit)
        return;
    print_record(&(struct printer){&line, ENCODING_UTF8}, record);
    if (line.size > limit)
        report(map, C_LINE_TOO_LONG, place,
               "its line has %zu bytes, and the game reads all after %zu as another row; shorten it", line.size, limit);
    buffer_release(&line);
}
