#include "cli.h"
#include "ide_convert.h"
#include "platform.h"

#include <string.h>

static const struct verb {
    const char *name;
    enum verb_id id;
    ide_status (*run)(struct run *run);
} VERBS[] = {
    {"convert", VERB_CONVERT, run_convert},
    {"check", VERB_CHECK, run_check},
    {"info", VERB_INFO, run_info},
    {"flags", VERB_FLAGS, run_flags},
};

enum { VERB_COUNT = sizeof VERBS / sizeof VERBS[0] };

static const struct verb *verb_named(const char *name)
{
    for (size_t i = 0; i < VERB_COUNT; i++)
        if (strcmp(name, VERBS[i].name) == 0)
            return &VERBS[i];
    return NULL;
}

static ide_status run_without_verb(int count, char **words)
{
    const char *names[VERB_COUNT + 2] = {"--help", "--version"};

    if (count < 2) {
        print_help(stderr, 0);
        return IDE_BAD_USAGE;
    }
    if (strcmp(words[1], "--version") == 0) {
        printf("gtamap %s\n", ide_version());
        return IDE_OK;
    }
    if (strcmp(words[1], "--help") == 0 || strcmp(words[1], "-h") == 0 || strcmp(words[1], "help") == 0) {
        const struct verb *verb = count > 2 ? verb_named(words[2]) : NULL;
        print_help(stdout, verb ? verb->id : 0);
        return IDE_OK;
    }
    for (size_t i = 0; i < VERB_COUNT; i++)
        names[i + 2] = VERBS[i].name;
    return usage_error("", words[1], " is not convert, check, info or flags",
                       ide_suggest(words[1], names, VERB_COUNT + 2));
}

static ide_status run_verb(struct run *run, const struct verb *verb, int count, char **words)
{
    ide_status status = parse_arguments(run, verb->id, count, words);

    connect_streams(run);
    if (status == IDE_OK && run->wants_help)
        print_help(stdout, verb->id);
    else if (status == IDE_OK)
        status = verb->run(run);
    status = finish_output(run, status);
    if (run->report && !run->wants_help) {
        const ide_status written = ide_write_report(run->map, strcmp(run->report, "-") == 0 ? NULL : run->report);
        status = finish_output(run, status == IDE_OK ? written : status);
    }
    clear_progress(run);
    if (!run->pipe_closed)
        print_diagnostics(run);
    if (!run->pipe_closed && (status == IDE_OK || status == IDE_REFUSED) && ide_port_summary(run->map))
        fprintf(stderr, "\n%s", ide_port_summary(run->map));
    return status;
}

int main(int count, char **words)
{
    struct run run = {.map = ide_map_new()};

    if (!run.map || !console_start(&count, &words)) {
        fputs("gtamap: error: memory ran out [out-of-memory]\n", stderr);
        ide_map_free(run.map);
        return IDE_SYSTEM_ERROR;
    }
    const struct verb *verb = count > 1 ? verb_named(words[1]) : NULL;
    const ide_status status =
        verb ? run_verb(&run, verb, count - 2, words + 2) : finish_output(&run, run_without_verb(count, words));
    ide_map_free(run.map);
    return (int)status;
}
