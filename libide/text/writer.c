#include "text/writer.h"

#include "text/game_misreads.h"
#include "text/printer.h"

enum { DOS_END_MARK = 0x1A, ROOM_FOR_NEW_COLUMNS = 120, COMMENT_OVERHEAD = 4 };

struct writer {
    struct map *map;
    const struct file *file;
    struct printer printer;
    struct buffer *out;
    const char *line_end;
    bool line_is_open; /* the source's last line had no end, and needs one if more follows */
    enum section_id open;

    uint32_t *holders;             /* by line: the row that keeps it alive, counted from 1 */
    size_t written[SECTION_COUNT]; /* rows so far */
    bool has_slots[SECTION_COUNT];
    uint32_t new_rows_at[SECTION_COUNT]; /* for a section without slots: the line that its rows go before */
};

static const char *line_end_of(const struct file *file)
{
    if (file->lines.count == 0)
        return "\n";
    const struct span line = file_line(file, 1);
    if (!memchr(line.start, '\r', line.length))
        return "\n";
    return line.start[line.length - 1] == '\r' && !file->tidy ? "\r" : "\r\n";
}

static void start_line(struct writer *writer)
{
    if (writer->line_is_open)
        buffer_add_text(writer->out, writer->line_end);
    writer->line_is_open = false;
}

static void add_line(struct writer *writer, const char *text)
{
    start_line(writer);
    buffer_add_text(writer->out, text);
    buffer_add_text(writer->out, writer->line_end);
}

/* Ends the line as the source ends `line`, or in the file's usual way if that is 0. */
static void end_line(struct writer *writer, uint32_t line)
{
    if (line == 0 || writer->file->tidy) {
        buffer_add_text(writer->out, writer->line_end);
        return;
    }
    const struct span end =
        span_between(span_end(file_line_text(writer->file, line)), span_end(file_line(writer->file, line)));
    buffer_add(writer->out, end.start, end.length);
    writer->line_is_open = end.length == 0;
}

static void copy_line(struct writer *writer, uint32_t line)
{
    const struct span text = file_line_text(writer->file, line);

    start_line(writer);
    buffer_add(writer->out, text.start, text.length);
    end_line(writer, line);
}

static void add_comment_text(struct writer *writer, struct span text)
{
    const bool hides_stars = writer->file->kind == KIND_OBJECT_DAT && GAMES[writer->map->game].any_star_ends_objects;
    char *copy = buffer_reserve(writer->out, text.length + 1);

    copy[0] = writer->file->kind == KIND_OBJECT_DAT ? ';' : '#';
    memcpy(copy + 1, text.start, text.length);
    for (size_t i = 1; hides_stars && i <= text.length; i++)
        if (copy[i] == '*')
            copy[i] = '=';
    buffer_commit(writer->out, copy + 1 + text.length);
}

static size_t comment_room(const struct writer *writer)
{
    return line_buffer_size(writer->map->game, writer->file->kind) - COMMENT_OVERHEAD;
}

/* On as many lines as the game's buffer needs. */
static void add_comment(struct writer *writer, struct span text)
{
    start_line(writer);
    do {
        struct span piece = {text.start, text.length < comment_room(writer) ? text.length : comment_room(writer)};
        for (int back = 0; back < 3 && piece.length < text.length && utf8_continues(text.start[piece.length]); back++)
            piece.length--;
        add_comment_text(writer, piece);
        buffer_add_text(writer->out, writer->line_end);
        text = span_between(span_end(piece), span_end(text));
    } while (text.length > 0);
}

static void close_section(struct writer *writer)
{
    if (writer->open != NO_SECTION)
        add_line(writer, "end");
    writer->open = NO_SECTION;
}

static void open_section(struct writer *writer, enum section_id section)
{
    if (writer->open == section || writer->file->kind == KIND_OBJECT_DAT)
        return;
    close_section(writer);
    add_line(writer, SECTIONS[section].name);
    writer->open = section;
}

static void write_tidy_record(struct writer *writer, const struct ide_record *record)
{
    struct printer *printer = &writer->printer;
    const size_t length = record->spelling && (record->spelling == record->layout || record->has_comment)
                              ? file_line(record->origin, record->line).length
                              : 0;

    open_section(writer, record->section);
    const bool is_long = length + ROOM_FOR_NEW_COLUMNS > comment_room(writer);
    /* Separators that lined up the old columns would not line up new ones. */
    printer->fresh = is_long || record->spelling != record->layout;
    const struct span comment = print_record(printer, record);
    if (comment.length > 0 && !is_long) {
        buffer_add_char(writer->out, ' ');
        add_comment_text(writer, comment_text(comment, record->origin->kind));
    }
    for (const char *at = writer->line_end; *at; at++)
        buffer_add_char(writer->out, *at);
    if (comment.length > 0 && is_long)
        add_comment(writer, comment_text(comment, record->origin->kind));
}

static void write_record(struct writer *writer, const struct ide_record *record, uint32_t slot)
{
    start_line(writer);
    if (!record->layout) {
        const struct span text = file_line_text(record->origin, record->line);
        buffer_add(writer->out, text.start, text.length);
        end_line(writer, slot);
    } else if (writer->file->tidy) {
        write_tidy_record(writer, record);
    } else {
        print_record(&writer->printer, record);
        end_line(writer, slot);
    }
}

static bool holds_slot(const struct writer *writer, const struct ide_record *record, size_t row)
{
    return record_has_slot(record, writer->file) && writer->holders[record->line] == row + 1;
}

/* A slot takes the next record that holds one, and the new records on either side of it. */
static void fill_slot(struct writer *writer, enum section_id section, uint32_t slot)
{
    const record_list *rows = &writer->file->records[section];
    bool is_filled = false;

    for (size_t *next = &writer->written[section]; *next < rows->count; ++*next) {
        if (*next + PREFETCH_AHEAD < rows->count)
            prefetch(rows->items[*next + PREFETCH_AHEAD]);
        const bool is_holder = holds_slot(writer, rows->items[*next], *next);
        if (is_holder && is_filled)
            return;
        is_filled |= is_holder;
        write_record(writer, rows->items[*next], is_holder ? slot : 0);
    }
}

static bool game_has_section(const struct writer *writer, enum section_id section)
{
    return section != NO_SECTION && game_in(writer->map->game, section_games(section)) &&
           (writer->file->medium != MEDIUM_OPL || section == S_INST);
}

static void write_tidy_line(struct writer *writer, uint32_t line)
{
    const struct line *info = file_line_info(writer->file, line);
    const struct span text = file_line_text(writer->file, line);
    const bool is_keyword = info->role == LINE_KEYWORD || info->role == LINE_END;
    struct tokens tokens;

    lex(text, writer->file->kind, false, &tokens);
    if (is_keyword)
        close_section(writer);
    if (is_keyword && game_has_section(writer, info->section)) {
        if (info->role == LINE_KEYWORD)
            open_section(writer, info->section);
    } else if (info->role == LINE_TERMINATOR || info->role == LINE_UNREAD) {
        copy_line(writer, line);
        return;
    } else if (info->role != LINE_BLANK) {
        add_comment(writer, text);
        return;
    }
    if (tokens.comment.length > 0)
        add_comment(writer, comment_text(tokens.comment, writer->file->kind));
    else if (!is_keyword)
        add_line(writer, "");
}

static void write_line(struct writer *writer, uint32_t line)
{
    const struct line *info = file_line_info(writer->file, line);

    if (info->role == LINE_ROW) {
        if (writer->holders[line])
            fill_slot(writer, info->section, line);
    } else if (writer->file->tidy) {
        write_tidy_line(writer, line);
    } else {
        copy_line(writer, line);
        if (info->role == LINE_KEYWORD || info->role == LINE_END)
            writer->open = info->role == LINE_KEYWORD ? info->section : NO_SECTION;
    }
}

static void plan(struct writer *writer)
{
    const struct file *file = writer->file;

    writer->holders = heap_zeroed(writer->map->heap, file->lines.count + 1, sizeof *writer->holders);
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        FOR_EACH (const struct ide_record *, record, file->records[section]) {
            if (!record_has_slot(record, file) || writer->holders[record->line])
                continue;
            writer->holders[record->line] = (uint32_t)record_at + 1;
            writer->has_slots[section] = true;
        }
    }
    for (uint32_t line = 1; line <= file->lines.count; line++) {
        const struct line *info = file_line_info(file, line);
        if (info->section == NO_SECTION || info->role == LINE_BLANK || info->role == LINE_UNREAD ||
            writer->has_slots[info->section] || file->records[info->section].count == 0)
            continue;
        writer->new_rows_at[info->section] = info->role == LINE_END || info->role == LINE_TERMINATOR ? line : line + 1;
    }
}

static void write_new_rows(struct writer *writer, uint32_t line)
{
    const enum section_id before = line > 1 ? file_line_info(writer->file, line - 1)->section : NO_SECTION;
    const enum section_id here =
        line <= writer->file->lines.count ? file_line_info(writer->file, line)->section : NO_SECTION;

    if (before != NO_SECTION && writer->new_rows_at[before] == line)
        fill_slot(writer, before, 0);
    if (here != NO_SECTION && writer->new_rows_at[here] == line)
        fill_slot(writer, here, 0);
}

static bool has_terminator(const struct file *file)
{
    for (size_t i = 0; i < file->lines.count; i++)
        if (file->lines.items[i].role == LINE_TERMINATOR)
            return true;
    return false;
}

static void write_additions(struct writer *writer)
{
    const struct file *file = writer->file;

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        if (writer->written[section] == file->records[section].count)
            continue;
        open_section(writer, section);
        fill_slot(writer, section, 0);
        close_section(writer);
    }
    if (file->tidy)
        close_section(writer);
    FOR_EACH (const char *, remark, file->remarks)
        add_comment(writer, span_of(remark));
    if (file->kind == KIND_OBJECT_DAT && (file->tidy || !file->source.start) && !has_terminator(file))
        add_line(writer, "* ;end of file");
}

static void write_lines(struct writer *writer)
{
    const struct file *file = writer->file;
    uint32_t last = (uint32_t)file->lines.count;
    const bool has_end_mark =
        last > 0 && file_line(file, last).start[0] == DOS_END_MARK && file_line_info(file, last)->role == LINE_BLANK;

    if (!file->tidy && (span_starts(file->source, UTF8_BOM) || file->encoding >= ENCODING_UTF16LE))
        buffer_add_text(writer->out, UTF8_BOM);
    if (file->medium == MEDIUM_OPL && (file->tidy || !file->source.start)) {
        add_line(writer, "# Placements for GTA IV");
        add_line(writer, "version 3");
    }
    last -= has_end_mark;
    for (uint32_t line = 1; line <= last; line++) {
        if (!writer->holders[line])
            write_new_rows(writer, line);
        write_line(writer, line);
    }
    write_new_rows(writer, last + 1);
    write_additions(writer);
    if (has_end_mark && !file->tidy)
        copy_line(writer, last + 1);
}

void text_write(struct map *map, const struct file *file, struct buffer *out)
{
    const bool is_utf16 = file->encoding >= ENCODING_UTF16LE && !file->tidy;
    struct buffer utf8 = {map->heap};
    struct writer writer = {map, file, .out = is_utf16 ? &utf8 : out, .line_end = line_end_of(file),
                            .open = NO_SECTION};

    writer.printer = (struct printer){writer.out, held_encoding(file->encoding), file->tidy};
    plan(&writer);
    write_lines(&writer);
    if (is_utf16)
        encode_text(out, (struct span){buffer_text(&utf8), utf8.size}, file->encoding);
    buffer_release(&utf8);
    heap_release(map->heap, writer.holders);
}
