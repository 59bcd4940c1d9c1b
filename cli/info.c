#include "cli.h"

#include <string.h>

ide_status run_info(struct run *run)
{
    const char *format = run->format ? run->format : "text";

    if (run->game || (strcmp(format, "text") != 0 && strcmp(format, "json") != 0))
        return usage_error("info writes text or json, not ", run->game ? run->game : format, "", NULL);
    const ide_status status = read_as_loaded(run);
    return status == IDE_OK ? ide_describe(run->map, format) : status;
}
