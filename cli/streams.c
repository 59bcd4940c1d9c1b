/* Standard input, standard output, and progress on a terminal. */
#include "cli.h"
#include "platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ = 1 << 20, LARGEST_INPUT = 512 << 20, SHOWN_NAME_BYTES = 50 };

static const double QUIET_SECONDS = 1;
static const double REDRAW_SECONDS = 0.1;

static void note_write_failure(struct run *run)
{
    run->write_error = errno;
    run->pipe_closed = console_pipe_closed();
}

static bool write_stdout(void *context, const char *data, size_t size)
{
    struct run *run = context;

    clear_progress(run);
    if (!run->write_error && fwrite(data, 1, size, stdout) != size)
        note_write_failure(run);
    /* finish_output() reports it, with the cause that the library cannot know. */
    return true;
}

static bool show_progress(void *context, const char *file, size_t done, size_t total)
{
    struct run *run = context;
    const double now = console_seconds();
    const char *name = strrchr(file, '/') ? strrchr(file, '/') + 1 : file;

    if (now - run->started >= QUIET_SECONDS && now - run->progress_shown >= REDRAW_SECONDS &&
        console_is_terminal(stderr)) {
        fprintf(stderr, "\r\033[K%zu", done);
        if (total > 0)
            fprintf(stderr, " of %zu", total);
        fputs(" files: ", stderr);
        print_plain(name, strlen(name) < SHOWN_NAME_BYTES ? strlen(name) : SHOWN_NAME_BYTES);
        fflush(stderr);
        run->progress_shown = now;
    }
    /* From the first file of the output on, there are temporary files to remove. */
    if (run->output && strncmp(file, run->output, strlen(run->output)) == 0)
        console_defer_interrupts();
    return !console_interrupted();
}

void clear_progress(struct run *run)
{
    if (run->progress_shown > 0) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    run->progress_shown = 0;
}

void connect_streams(struct run *run)
{
    run->started = console_seconds();
    ide_set_sink(run->map, write_stdout, run);
    ide_set_progress(run->map, show_progress, run);
}

static ide_status add_stdin(struct run *run)
{
    char *data = NULL;
    size_t size = 0;
    size_t capacity = 0;

    /* One byte past the limit is enough for the library to refuse it. */
    while (size == capacity && size <= LARGEST_INPUT) {
        capacity = capacity ? capacity * 2 : FIRST_READ;
        capacity = capacity > LARGEST_INPUT ? LARGEST_INPUT + 1 : capacity;
        char *larger = realloc(data, capacity);
        if (!larger)
            break;
        data = larger;
        size += fread(data + size, 1, capacity - size, stdin);
    }
    const bool is_whole = data && !ferror(stdin) && (feof(stdin) || size > LARGEST_INPUT);
    if (!is_whole)
        fprintf(stderr, "stdin: error: cannot read it: %s [read-failed]\n", strerror(errno));
    const ide_status status = is_whole ? ide_add_bytes(run->map, NULL, data, size) : IDE_SYSTEM_ERROR;
    free(data);
    return status;
}

ide_status add_inputs(struct run *run)
{
    ide_status status = IDE_OK;
    bool has_stdin = false;

    for (size_t i = 0; status == IDE_OK && i < run->input_count; i++) {
        const bool is_stdin = strcmp(run->inputs[i], "-") == 0;
        if (is_stdin && has_stdin)
            return usage_error("", "only one input can come from standard input", "", NULL);
        has_stdin |= is_stdin;
        status = is_stdin ? add_stdin(run) : ide_add_path(run->map, run->inputs[i]);
    }
    return status;
}

static bool write_stderr(void *context, const char *data, size_t size)
{
    (void)context;
    return fwrite(data, 1, size, stderr) == size;
}

void print_plain(const char *text, size_t length)
{
    ide_printable(text, length, write_stderr, NULL);
}

bool reports_to_stdout(const struct run *run)
{
    return run->report && strcmp(run->report, "-") == 0;
}

ide_status finish_output(struct run *run, ide_status status)
{
    if (!run->write_error && fflush(stdout) != 0)
        note_write_failure(run);
    if (!run->write_error || run->pipe_closed || status == IDE_SYSTEM_ERROR)
        return status;
    fprintf(stderr, "stdout: error: cannot write it: %s [write-failed]\n", strerror(run->write_error));
    return IDE_SYSTEM_ERROR;
}
