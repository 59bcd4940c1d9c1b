#include "cli.h"

#include <stdlib.h>
#include <string.h>

ide_status run_flags(struct run *run)
{
    size_t size = 1;

    if (run->format)
        return usage_error("flags translates to a game, not to ", run->format, "", NULL);
    for (size_t i = 0; i < run->input_count; i++)
        size += strlen(run->inputs[i]) + 1;
    char *value = calloc(size, 1);
    if (!value)
        return out_of_memory();
    /* Names may come as separate words, because a shell takes | for a pipe. */
    for (size_t i = 0, at = 0; i < run->input_count; i++) {
        if (i > 0)
            value[at++] = '|';
        memcpy(value + at, run->inputs[i], strlen(run->inputs[i]));
        at += strlen(run->inputs[i]);
    }
    const ide_status status = ide_explain_flags(run->map, run->flag_set, run->input_count ? value : NULL, run->game);
    free(value);
    return status;
}
