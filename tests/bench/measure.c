/*
 * Runs a command with its output discarded, and prints its exit code, CPU seconds and peak bytes.
 * A child's peak includes its parent's memory at the fork, so the parent has to be this small.
 */
#define _DEFAULT_SOURCE

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COULD_NOT_START = 127 };

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int count, char **arguments)
{
    struct rusage used;
    int status = 0;

    if (count < 2)
        return EXIT_FAILURE;
    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_WRONLY);
        if (nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0 && dup2(nowhere, STDERR_FILENO) >= 0)
            execvp(arguments[1], arguments + 1);
        _exit(COULD_NOT_START);
    }
    if (child < 0 || wait4(child, &status, 0, &used) < 0)
        return EXIT_FAILURE;
    printf("%d %f %ld\n", WIFEXITED(status) ? WEXITSTATUS(status) : -1,
           seconds_of(used.ru_utime) + seconds_of(used.ru_stime), used.ru_maxrss * 1024);
    return EXIT_SUCCESS;
}
