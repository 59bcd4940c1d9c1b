#include "cli.h"

#include <ctype.h>
#include <string.h>

enum {
    READERS = VERB_CONVERT | VERB_CHECK | VERB_INFO,
    JUDGES = VERB_CONVERT | VERB_CHECK,
    ALL_VERBS = READERS | VERB_FLAGS
};

/* What the command does with an option; the library takes the rest under the same name. */
enum use { FOR_LIBRARY, FOR_PORT, FOR_TO, FOR_OUTPUT, FOR_REPORT, FOR_SET, FOR_HELP };

static const struct option {
    const char *name;
    unsigned verbs;
    bool has_value;
    enum use use;
} OPTIONS[] = {
    {"--from", ALL_VERBS, true, FOR_LIBRARY},         {"--to", VERB_CONVERT | VERB_INFO | VERB_FLAGS, true, FOR_TO},
    {"-o", VERB_CONVERT, true, FOR_OUTPUT},           {"--output", VERB_CONVERT, true, FOR_OUTPUT},
    {"--with", READERS, true, FOR_LIBRARY},           {"--target", VERB_CONVERT, true, FOR_PORT},
    {"--ids", VERB_CONVERT, true, FOR_PORT},          {"--move", VERB_CONVERT, true, FOR_PORT},
    {"--section", VERB_CONVERT, true, FOR_LIBRARY},   {"--no-source", VERB_CONVERT, false, FOR_LIBRARY},
    {"--base", READERS, true, FOR_LIBRARY},           {"--euler", VERB_CONVERT, false, FOR_LIBRARY},
    {"--csv-style", VERB_CONVERT, true, FOR_LIBRARY}, {"--limit", READERS, true, FOR_LIBRARY},
    {"--strict", JUDGES, false, FOR_LIBRARY},         {"--allow", JUDGES, true, FOR_LIBRARY},
    {"--report", READERS, true, FOR_REPORT},          {"--dry-run", VERB_CONVERT, false, FOR_LIBRARY},
    {"--force", VERB_CONVERT, false, FOR_LIBRARY},    {"--set", VERB_FLAGS, true, FOR_SET},
    {"--help", ALL_VERBS, false, FOR_HELP},           {"-h", ALL_VERBS, false, FOR_HELP},
};

static const char *const FORMATS[] = {"json", "csv", "svg", "text", "binary"};

enum {
    OPTION_COUNT = sizeof OPTIONS / sizeof OPTIONS[0],
    FORMAT_COUNT = sizeof FORMATS / sizeof FORMATS[0],
    MAX_GAMES = 16
};

ide_status usage_error(const char *before, const char *word, const char *after, const char *suggestion)
{
    fprintf(stderr, "gtamap: error: %s%s%s", before, word, after);
    if (suggestion)
        fprintf(stderr, "; did you mean %s? [usage]\n", suggestion);
    else
        fputs("; see gtamap --help [usage]\n", stderr);
    return IDE_BAD_USAGE;
}

static bool same_word(const char *a, const char *b)
{
    for (; *a && tolower((unsigned char)*a) == *b; a++)
        b++;
    return *a == *b;
}

static ide_status take_to(struct run *run, const char *value)
{
    const char *known[FORMAT_COUNT + MAX_GAMES];
    const char **slot = &run->game;
    const char *name = ide_game_name(value);
    size_t count = 0;

    for (; count < FORMAT_COUNT; count++) {
        known[count] = FORMATS[count];
        if (same_word(value, FORMATS[count])) {
            slot = &run->format;
            name = FORMATS[count];
        }
    }
    for (size_t i = 0; i < MAX_GAMES && ide_list("games", i); i++)
        known[count++] = ide_list("games", i);
    if (!name)
        return usage_error("--to ", value, " names no game and no format", ide_suggest(value, known, count));
    if (*slot && strcmp(*slot, name) != 0)
        return usage_error("--to takes one game and one format, but ", value, " is a second", NULL);
    *slot = name;
    return IDE_OK;
}

static ide_status take_option(struct run *run, const struct option *option, const char *value)
{
    switch (option->use) {
    case FOR_TO:
        return take_to(run, value);
    case FOR_OUTPUT:
        run->output = strcmp(value, "-") == 0 ? NULL : value;
        return IDE_OK;
    case FOR_REPORT:
        run->report = value;
        return IDE_OK;
    case FOR_SET:
        run->flag_set = value;
        return IDE_OK;
    case FOR_HELP:
        run->wants_help = true;
        return IDE_OK;
    default:
        run->wants_port |= option->use == FOR_PORT;
        return ide_set_option(run->map, option->name + strlen("--"), option->has_value ? value : NULL);
    }
}

/* Takes the option at words[*at], and its value, which may be the next word. */
static ide_status parse_option(struct run *run, enum verb_id verb, int count, char **words, int *at)
{
    char *word = words[*at];
    char *equals = strchr(word, '=');
    const char *names[OPTION_COUNT];
    size_t name_count = 0;

    if (equals)
        *equals = '\0';
    for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        if (option->verbs & verb)
            names[name_count++] = option->name;
        if (strcmp(word, option->name) != 0)
            continue;
        if (!(option->verbs & verb))
            return usage_error("", word, " belongs to another verb", NULL);
        if (!option->has_value)
            return equals ? usage_error("", word, " takes no value", NULL) : take_option(run, option, "");
        if (!equals && (*at + 1 == count || strncmp(words[*at + 1], "--", 2) == 0))
            return usage_error("", word, " needs a value", NULL);
        return take_option(run, option, equals ? equals + 1 : words[++*at]);
    }
    return usage_error("there is no option ", word, "", ide_suggest(word, names, name_count));
}

ide_status parse_arguments(struct run *run, enum verb_id verb, int count, char **words)
{
    ide_status status = IDE_OK;
    bool options_ended = false;

    run->inputs = words;
    for (int at = 0; at < count; at++) {
        const char *word = words[at];
        if (options_ended || word[0] != '-' || word[1] == '\0' || isdigit((unsigned char)word[1])) {
            run->inputs[run->input_count++] = words[at];
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else {
            const ide_status parsed = parse_option(run, verb, count, words, &at);
            status = status == IDE_OK ? parsed : status;
        }
    }
    return status;
}
