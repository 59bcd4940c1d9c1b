#include "cli.h"
#include "ide_convert.h"
#include "platform.h"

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

static void print_all_clear(struct run *run)
{
    size_t files = 0;

    while (ide_file_path(run->map, files))
        files++;
    clear_progress(run);
    printf("No errors in %zu %s of %s.\n", files, files == 1 ? "file" : "files", ide_game(run->map));
}

/* After any other failure, the verdict would be about something that was not written. */
static bool shows_summary(const ide_map *map, ide_status status)
{
    for (size_t i = 0; status == IDE_BAD_DATA && ide_fact_at(map, i); i++)
        if (strcmp(ide_fact_name(ide_fact_at(map, i)), "needs-work") == 0)
            return true;
    return (status == IDE_OK || status == IDE_REFUSED) && ide_port_summary(map);
}

static ide_status run_verb(struct run *run, const struct verb *verb, int count, char **words)
{
    ide_status status = parse_arguments(run, verb->name, count, words);

    connect_streams(run);
    run->is_check = strcmp(verb->name, "check") == 0;
    if (status == IDE_OK && !run->wants_help)
        status = add_inputs(run);
    if (status == IDE_OK && run->wants_help)
        print_help(stdout, verb);
    else if (status == IDE_OK)
        status = ide_run(run->map, verb->name);
    else if (run->report && !run->wants_help)
        ide_write_report(run->map, reports_to_stdout(run) ? NULL : run->report);
    if (status == IDE_OK && run->is_check && !run->wants_help && !reports_to_stdout(run))
        print_all_clear(run);
    status = finish_output(run, status);
    clear_progress(run);
    if (!run->pipe_closed)
        print_diagnostics(run);
    if (!run->pipe_closed && shows_summary(run->map, status))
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
    return (int)status;
}
