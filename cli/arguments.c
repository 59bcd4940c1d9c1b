#include "cli.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NAMES = 64, LONGEST_OPTION = 32 };

ide_status usage_error(const char *before, const char *word, const char *after, const char *suggestion)
{
    fprintf(stderr, "gtamap: error: %s", before);
    print_plain(word, strlen(word));
    fputs(after, stderr);
    if (suggestion)
        fprintf(stderr, "; did you mean %s? [usage]\n", suggestion);
    else
        fputs("; see gtamap --help [usage]\n", stderr);
    return IDE_BAD_USAGE;
}

ide_status out_of_memory(void)
{
    fputs("gtamap: error: memory ran out [out-of-memory]\n", stderr);
    return IDE_SYSTEM_ERROR;
}

bool same_word(const char *a, const char *b)
{
    for (; *a && tolower((unsigned char)*a) == *b; a++)
        b++;
    return *a == *b;
}

bool verb_takes(const char *verb, const char *option)
{
    const char *verbs = ide_detail("options", option, "verbs");

    return verbs && strstr(verbs, verb);
}

static ide_status take_to(struct run *run, const char *value)
{
    const char *known[MAX_NAMES];
    const char **slot = &run->game;
    const char *name = ide_game_name(value);
    size_t count = 0;

    for (; (known[count] = ide_list("outputs", count)) != NULL; count++) {
        if (same_word(value, known[count])) {
            slot = &run->format;
            name = known[count];
        }
    }
    for (size_t i = 0; ide_list("games", i); i++)
        known[count++] = ide_list("games", i);
    if (!name)
        return usage_error("--to ", value, " names no game and no format", ide_suggest(value, known, count));
    if (*slot && strcmp(*slot, name) != 0)
        return usage_error("--to takes one game and one format, but ", value, " is a second", NULL);
    *slot = name;
    return IDE_OK;
}

static ide_status set_option(struct run *run, const char *name, const char *value)
{
    run->settings[run->setting_count++] = (struct setting){name, value};
    return ide_set_option(run->map, name, value);
}

ide_status repeat_options(const struct run *run)
{
    ide_status status = IDE_OK;

    for (size_t i = 0; i < run->setting_count && status == IDE_OK; i++)
        status = ide_set_option(run->map, run->settings[i].name, run->settings[i].value);
    return status;
}

/* `value` is NULL for a switch. The library takes all but a few options under the same name. */
static ide_status take_option(struct run *run, size_t index, const char *value)
{
    const char *name = ide_list("options", index);
    const bool is_stream = value && strcmp(value, "-") == 0;

    if (value && run->given[index] && strcmp(run->given[index], value) != 0 &&
        !ide_detail("options", name, "repeatable"))
        return usage_error("--", name, " is given twice, with different values", NULL);
    run->given[index] = value;
    run->wants_port |= ide_detail("options", name, "port") != NULL;
    if (value && strcmp(name, "to") == 0)
        return take_to(run, value);
    if (strcmp(name, "report") == 0)
        run->report = value;
    if (strcmp(name, "output") == 0)
        run->output = is_stream ? NULL : value;
    if (strcmp(name, "set") == 0)
        run->flag_set = value;
    else if (strcmp(name, "help") == 0)
        run->wants_help = true;
    else if (!is_stream || (strcmp(name, "report") != 0 && strcmp(name, "output") != 0))
        return set_option(run, name, value);
    return IDE_OK;
}

static const char *long_name(const char *word)
{
    if (strcmp(word, "-o") == 0)
        return "output";
    if (strcmp(word, "-h") == 0)
        return "help";
    return word[1] == '-' ? word + 2 : "";
}

static ide_status refuse_option(const char *verb, const char *word)
{
    char spelt[MAX_OPTIONS][LONGEST_OPTION];
    const char *names[MAX_OPTIONS];
    size_t count = 0;

    for (size_t i = 0; ide_list("options", i); i++) {
        snprintf(spelt[i], sizeof spelt[i], "--%s", ide_list("options", i));
        if (verb_takes(verb, ide_list("options", i)))
            names[count++] = spelt[i];
    }
    return usage_error("there is no option ", word, "", ide_suggest(word, names, count));
}

/* Takes the option at words[*at], and its value, which may be the next word. */
static ide_status parse_option(struct run *run, const char *verb, int count, char **words, int *at)
{
    char *word = words[*at];
    char *equals = strchr(word, '=');
    size_t index = 0;

    if (equals)
        *equals = '\0';

    const char *name = long_name(word);
    while (ide_list("options", index) && strcmp(ide_list("options", index), name) != 0)
        index++;
    if (!ide_list("options", index))
        return refuse_option(verb, word);
    if (!verb_takes(verb, name))
        return usage_error("", word, " belongs to another verb", NULL);
    if (!ide_detail("options", name, "value"))
        return equals ? usage_error("", word, " takes no value", NULL) : take_option(run, index, NULL);
    if (!equals && (*at + 1 == count || strncmp(words[*at + 1], "--", 2) == 0))
        return usage_error("", word, " needs a value", NULL);
    return take_option(run, index, equals ? equals + 1 : words[++*at]);
}

ide_status parse_arguments(struct run *run, const char *verb, int count, char **words)
{
    ide_status status = IDE_OK;
    bool options_ended = false;

    run->inputs = words;
    run->settings = calloc((size_t)count + 1, sizeof *run->settings);
    if (!run->settings)
        return out_of_memory();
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
