#include "cli.h"
#include "ide_convert.h"
#include "platform.h"

#include <string.h>

ide_status run_convert(struct run *run)
{
    ide_status status = read_inputs(run);

    if (status == IDE_OK && (run->game || run->wants_port))
        status = ide_port(run->map, run->game);
    if (status != IDE_OK)
        return status;
    if (run->output)
        console_defer_interrupts();
    status = ide_export(run->map, run->format, run->output);
    run->has_report = status == IDE_OK && run->report && strcmp(run->report, "-") != 0;
    return status;
}
