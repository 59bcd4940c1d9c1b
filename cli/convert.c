#include "cli.h"
#include "ide_convert.h"
#include "platform.h"

ide_status run_convert(struct run *run)
{
    ide_status status = read_inputs(run);

    if (status == IDE_OK && (run->game || run->wants_port))
        status = ide_port(run->map, run->game);
    if (status != IDE_OK)
        return status;
    if (run->output)
        console_defer_interrupts();
    return ide_export(run->map, run->format, run->output);
}
