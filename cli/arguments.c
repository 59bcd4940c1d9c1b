#include "cli.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_OPTION = 32 };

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

bool verb_takes(const char *verb, const char *option)
{
    const char *verbs = ide_detail("options", option, "verbs");

    return verbs && strstr(verbs, verb);
}

/* `value` is NULL for a switch. */
static ide_status take_option(struct run *run, size_t index, const char *value)
{
    const char *name = ide_list("options", index);

    if (value && run->given[index] && strcmp(run->given[index], value) != 0 &&
        !ide_detail("options", name, "repeatable"))
        return usage_error("--", name, " is given twice, with different values", NULL);
    run->given[index] = value;
    run->report = strcmp(name, "report") == 0 ? value : run->report;
    run->output = strcmp(name, "output") == 0 ? value : run->output;
    run->wants_help |= strcmp(name, "help") == 0;
    return strcmp(name, "help") == 0 ? IDE_OK : ide_set_option(run->map, name, value);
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
