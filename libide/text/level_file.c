#include "text/level_file.h"

#include "text/outline.h"

static const struct level_keyword KEYWORDS[] = {
    {"IDE", LOAD_MAP_FILE, KIND_IDE},
    {"IPL", LOAD_MAP_FILE, KIND_IPL},
    {"MAPZONE", LOAD_MAP_FILE, KIND_IPL},
    {"IMG", LOAD_ARCHIVE},
    {"CDIMAGE", LOAD_ARCHIVE},
    {"COLFILE", LOAD_COLLISION},
    {"TEXDICTION", LOAD_ASSET},
    {"MODELFILE", LOAD_ASSET},
    {"HIERFILE", LOAD_ASSET},
    {"EXIT", LOAD_STOP},
};

static const struct level_keyword *split_command(struct span line, struct span *word, struct span *argument)
{
    struct span island;

    if (!span_next(&line, " \t\r\n,", word))
        return NULL;
    for (const struct level_keyword *keyword = KEYWORDS; keyword < KEYWORDS + COUNT_OF(KEYWORDS); keyword++) {
        if (!span_is_name(*word, keyword->name))
            continue;
        if (keyword->action == LOAD_COLLISION)
            span_next(&line, " \t", &island);
        const char *comment = memchr(line.start, '#', line.length);
        *argument = span_trim(comment && comment > line.start && (unsigned char)comment[-1] <= ' '
                                  ? span_between(line.start, comment)
                                  : line);
        return keyword;
    }
    return NULL;
}

bool is_level_name(const char *path)
{
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        if (name_in(path_name(path), GAMES[game].level_files))
            return true;
    return false;
}

bool is_level_text(struct span bytes)
{
    struct span text = without_bom(bytes);
    struct span word;
    struct span argument;

    if (span_starts(bytes, LOAD_LIST_START))
        return true;
    for (struct span line; next_line(&text, &line);) {
        const struct level_keyword *keyword = split_command(line, &word, &argument);
        if (keyword && keyword->action == LOAD_MAP_FILE && memchr(argument.start, '.', argument.length))
            return true;
    }
    return false;
}

const struct level_command *level_device_command(const command_list *commands)
{
    for (size_t i = 0; i < commands->count; i++) {
        const char *path = commands->items[i].argument;
        const size_t length = strcspn(path, ":/\\ ");
        /* One letter is a drive. */
        if (length > 1 && path[length] == ':' && path[length + 1] == '/')
            return &commands->items[i];
    }
    return NULL;
}

/* Notepad may save a .txt as UTF-16, which Mod Loader reads too. */
static struct span as_bytes_or_utf8(struct heap *heap, struct span bytes)
{
    struct buffer decoded = {heap};

    if (encoding_of(bytes) < ENCODING_UTF16LE || !decode_text(&decoded, bytes, encoding_of(bytes)))
        return bytes;
    return (struct span){buffer_text(&decoded), decoded.size};
}

command_list level_file_read(struct map *map, const char *path, struct span bytes)
{
    struct span text = without_bom(as_bytes_or_utf8(map->heap, bytes));
    command_list commands = {0};
    size_t number = 0;

    for (struct span line; next_line(&text, &line);) {
        struct level_command command = {.place = place_at(path, ++number)};
        struct buffer argument = {map->heap};
        command.keyword = split_command(line, &command.word, &command.place.mark);
        if (!command.keyword || (command.keyword->action == LOAD_STOP && is_readme(path)))
            continue;
        if (command.keyword->action == LOAD_STOP)
            break;
        command.place.row = span_trim(line);
        decode_text(&argument, command.place.mark, is_utf8(line) ? ENCODING_UTF8 : ENCODING_LATIN1);
        command.argument = buffer_finish(&argument);
        LIST_PUSH(map->heap, commands, command);
    }
    return commands;
}
