/* What the command needs of the system. Strings are UTF-8. */
#ifndef GTAMAP_PLATFORM_H
#define GTAMAP_PLATFORM_H

#include <stdbool.h>
#include <stdio.h>

/*
 * Prepares the standard streams: binary input and output, UTF-8 on a console, and errors in place of the signals for
 * a closed pipe or a file that grows too large. On Windows, replaces the arguments by Unicode ones with their
 * wildcards expanded, and after a double click makes the program wait for a key as it ends. False if memory ran out.
 */
bool console_start(int *count, char ***arguments);

/* Whether the stream is a terminal that understands colours. */
bool console_is_terminal(FILE *stream);

/* Whether the write that just failed did so because the reader has gone. */
bool console_pipe_closed(void);

/* From now on Ctrl+C and requests to terminate only set a flag, so that temporary files can be removed. */
void console_defer_interrupts(void);
bool console_interrupted(void);

/* Seconds since some fixed moment. */
double console_seconds(void);

#endif
