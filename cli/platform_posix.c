/* The terminal and signals on Linux, macOS and the BSDs. */
#define _XOPEN_SOURCE 700

#include "platform.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows changes the count. */
bool console_start(int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return true;
}

bool console_is_terminal(FILE *stream)
{
    const char *terminal = getenv("TERM");

    return isatty(fileno(stream)) && !(terminal && strcmp(terminal, "dumb") == 0);
}

bool console_pipe_closed(void)
{
    return errno == EPIPE;
}

static void note_interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

/* Without SA_RESTART, so that a read or write that is waiting gives up. */
static void defer(int number)
{
    struct sigaction action;

    /* nohup and background jobs inherit a signal as ignored. */
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        return;
    action = (struct sigaction){.sa_handler = note_interrupt};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void console_defer_interrupts(void)
{
    defer(SIGINT);
    defer(SIGTERM);
    defer(SIGHUP);
}

bool console_interrupted(void)
{
    return interrupted != 0;
}

double console_seconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
