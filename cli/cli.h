/* What the command's files share. */
#ifndef GTAMAP_CLI_H
#define GTAMAP_CLI_H

#include "ide.h"

#include <stdio.h>

enum { MAX_OPTIONS = 64 };

struct setting {
    const char *name, *value;
};

/* One run: the arguments that the library does not take as options, and the state of the streams. */
struct run {
    ide_map *map;
    char **inputs;
    size_t input_count;
    const char *game;   /* of --to */
    const char *format; /* of --to */
    const char *output;
    const char *report;
    const char *flag_set;
    const char *given[MAX_OPTIONS]; /* each option's value, by its place in ide_list("options") */
    struct setting *settings;       /* the options that the library has taken, in order */
    size_t setting_count;
    bool wants_help;
    bool wants_port;
    bool is_check;
    bool has_tried_to_write;

    char *stdin_data; /* diff keeps it, since it may read a side twice */
    size_t stdin_size;
    bool keeps_stdin;
    bool pipe_closed;
    int write_error;
    double started;
    double progress_shown; /* when; 0 while no progress is on the screen */
};

struct verb {
    const char *name;
    ide_status (*run)(struct run *run);
    const char *usage;
    const char *doc;
    const char *examples; /* each on a line of its own */
};

/* verbs.c: ends with a NULL name. */
extern const struct verb VERBS[];

ide_status run_convert(struct run *run);
ide_status run_port(struct run *run);
ide_status run_check(struct run *run);
ide_status run_diff(struct run *run);
ide_status run_info(struct run *run);
ide_status run_flags(struct run *run);

/* arguments.c: reorders `words` so that the inputs come first. */
ide_status parse_arguments(struct run *run, const char *verb, int count, char **words);

/* Sets those options again, for another run->map. */
ide_status repeat_options(const struct run *run);

/* Says so, and gives IDE_SYSTEM_ERROR. */
ide_status out_of_memory(void);

/* Whether `a`, in any letter case, is the lower-case `b`. */
bool same_word(const char *a, const char *b);

/* Whether the verb takes the option. */
bool verb_takes(const char *verb, const char *option);

/* Prints a mistake in the command line, with the candidate that was probably meant. Gives IDE_BAD_USAGE. */
ide_status usage_error(const char *before, const char *word, const char *after, const char *suggestion);

/* streams.c */
void connect_streams(struct run *run);
ide_status add_input(struct run *run, const char *input);
ide_status read_inputs(struct run *run);

/* The same, but a folder is read as the game would. */
ide_status read_as_loaded(struct run *run);

void clear_progress(struct run *run);
bool reports_to_stdout(const struct run *run);

/* Flushes standard output, and gives the status of the run: a closed pipe is no failure. */
ide_status finish_output(struct run *run, ide_status status);

/* messages.c */
void print_diagnostics(const struct run *run);

/* plain_text.c: prints to standard error what must not steer the terminal. */
void print_plain(const char *text, size_t length);
size_t plain_width(const char *text, size_t length);

/* help.c: `verb` is NULL for the command as a whole. */
void print_help(FILE *stream, const struct verb *verb);

#endif
