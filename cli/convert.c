/* convert and port. */
#include "cli.h"
#include "ide_convert.h"
#include "platform.h"

#include <string.h>

static ide_status write_result(struct run *run)
{
    if (run->output)
        console_defer_interrupts();

    run->has_tried_to_write = true;
    return ide_export(run->map, run->format, run->output);
}

static bool wants_picture(const struct run *run)
{
    const char *extension = run->output ? strrchr(run->output, '.') : NULL;

    return run->format ? strcmp(run->format, "svg") == 0 : extension && same_word(extension, ".svg");
}

ide_status run_convert(struct run *run)
{
    ide_status status = wants_picture(run) ? read_as_loaded(run) : read_inputs(run);

    if (status == IDE_OK && (run->game || run->wants_port))
        status = ide_port(run->map, run->game);
    return status == IDE_OK ? write_result(run) : status;
}

ide_status run_port(struct run *run)
{
    ide_status status = read_as_loaded(run);

    if (status == IDE_OK)
        status = ide_port_mod(run->map, run->game);
    return status == IDE_OK ? write_result(run) : status;
}
