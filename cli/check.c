#include "cli.h"

ide_status run_check(struct run *run)
{
    size_t files = 0;

    run->is_check = true;

    ide_status status = ide_set_option(run->map, "as-loaded", NULL);
    if (status == IDE_OK)
        status = read_inputs(run);

    if (status != IDE_OK)
        return status;
    status = ide_check(run->map);
    while (ide_file_path(run->map, files))
        files++;
    clear_progress(run);
    if (status == IDE_OK && !(run->report && run->report[0] == '-' && run->report[1] == '\0'))
        printf("No errors in %zu %s of %s.\n", files, files == 1 ? "file" : "files", ide_game(run->map));
    return status;
}
