#include "cli.h"

#include <string.h>

ide_status run_info(struct run *run)
{
    const char *format = run->format ? run->format : "text";

    if (run->game || (strcmp(format, "text") != 0 && strcmp(format, "json") != 0))
        return usage_error("info writes text or json, not ", run->game ? run->game : format, "", NULL);
    ide_status status = ide_set_option(run->map, "as-loaded", NULL);
    if (status == IDE_OK)
        status = read_inputs(run);
    return status == IDE_OK ? ide_describe(run->map, format) : status;
}
