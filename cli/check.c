#include "cli.h"

ide_status run_check(struct run *run)
{
    size_t files = 0;

    run->is_check = true;

    ide_status status = read_as_loaded(run);

    if (status != IDE_OK)
        return status;
    status = ide_check(run->map);
    while (ide_file_path(run->map, files))
        files++;
    clear_progress(run);
    if (status == IDE_OK && !reports_to_stdout(run))
        printf("No errors in %zu %s of %s.\n", files, files == 1 ? "file" : "files", ide_game(run->map));
    return status;
}
