/* What the command's files share. */
#ifndef GTAMAP_CLI_H
#define GTAMAP_CLI_H

#include "ide.h"

#include <stdio.h>

enum { MAX_OPTIONS = 64 };

/* One run: what the command itself needs of the arguments, and the state of the streams. */
struct run {
    ide_map *map;
    char **inputs;
    size_t input_count;
    const char *output, *report;
    const char *given[MAX_OPTIONS]; /* each option's value, by its place in ide_list("options") */
    bool wants_help;
    bool is_check;
    bool pipe_closed;
    int write_error;
    double started;
    double progress_shown; /* when; 0 while no progress is on the screen */
};

struct verb {
    const char *name;
    const char *usage;
    const char *doc;
    const char *examples; /* each on a line of its own */
};

/* verbs.c: ends with a NULL name. */
extern const struct verb VERBS[];

/* arguments.c: reorders `words` so that the inputs come first. */
ide_status parse_arguments(struct run *run, const char *verb, int count, char **words);

/* Says so, and gives IDE_SYSTEM_ERROR. */
ide_status out_of_memory(void);

/* Whether the verb takes the option. */
bool verb_takes(const char *verb, const char *option);

/* Prints a mistake in the command line, with the candidate that was probably meant. Gives IDE_BAD_USAGE. */
ide_status usage_error(const char *before, const char *word, const char *after, const char *suggestion);

/* streams.c */
void connect_streams(struct run *run);
ide_status add_inputs(struct run *run);
void clear_progress(struct run *run);
/* Prints to standard error what must not steer the terminal. */
void print_plain(const char *text, size_t length);

bool reports_to_stdout(const struct run *run);

/* Flushes standard output, and gives the status of the run: a closed pipe is no failure. */
ide_status finish_output(struct run *run, ide_status status);

/* messages.c */
void print_diagnostics(const struct run *run);

/* help.c: `verb` is NULL for the command as a whole. */
void print_help(FILE *stream, const struct verb *verb);

#endif
