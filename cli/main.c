#include "cli.h"
#include "ide_convert.h"
#include "platform.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_VERBS = 16 };

static const struct verb *verb_named(const char *name)
{
    for (const struct verb *verb = VERBS; verb->name; verb++)
        if (strcmp(name, verb->name) == 0)
            return verb;
    return NULL;
}

static ide_status run_without_verb(int count, char **words)
{
    const char *names[MAX_VERBS] = {"--help", "--version"};
    size_t name_count = 2;

    if (count < 2) {
        print_help(stderr, NULL);
        return IDE_BAD_USAGE;
    }
    if (strcmp(words[1], "--version") == 0) {
        printf("gtamap %s\n", ide_version());
        return IDE_OK;
    }
    if (strcmp(words[1], "--help") == 0 || strcmp(words[1], "-h") == 0 || strcmp(words[1], "help") == 0) {
        const struct verb *verb = count > 2 ? verb_named(words[2]) : NULL;
        print_help(stdout, verb);
        return IDE_OK;
    }
    for (const struct verb *verb = VERBS; verb->name; verb++)
        names[name_count++] = verb->name;
    return usage_error("there is no verb ", words[1], "", ide_suggest(words[1], names, name_count));
}

/* A result takes its report along. If it failed at the report's own path, a second try would only say so again. */
static bool needs_report(const struct run *run, ide_status status)
{
    const ide_diagnostic *diagnostic = NULL;

    if (!run->has_tried_to_write || reports_to_stdout(run))
        return true;
    for (size_t i = 0; status != IDE_OK && (diagnostic = ide_diagnostic_at(run->map, i)); i++) {
        const char *code = ide_diagnostic_code(diagnostic);
        const char *file = ide_diagnostic_file(diagnostic);
        if (file && strcmp(file, run->report) == 0 &&
            (strcmp(code, "write-failed") == 0 || strcmp(code, "input-replaced") == 0))
            return false;
    }
    return status != IDE_OK;
}

static ide_status run_verb(struct run *run, const struct verb *verb, int count, char **words)
{
    ide_status status = parse_arguments(run, verb->name, count, words);

    connect_streams(run);
    if (status == IDE_OK && run->wants_help)
        print_help(stdout, verb);
    else if (status == IDE_OK)
        status = verb->run(run);
    status = finish_output(run, status);
    if (run->report && !run->wants_help && needs_report(run, status)) {
        const ide_status written = ide_write_report(run->map, reports_to_stdout(run) ? NULL : run->report);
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
        ide_map_free(run.map);
        return (int)out_of_memory();
    }
    const struct verb *verb = count > 1 ? verb_named(words[1]) : NULL;
    const ide_status status =
        verb ? run_verb(&run, verb, count - 2, words + 2) : finish_output(&run, run_without_verb(count, words));
    ide_map_free(run.map);
    free(run.settings);
    free(run.stdin_data);
    return (int)status;
}
