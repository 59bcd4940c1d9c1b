/* The reader of IMG archives, with the streams and collision files inside them. No entry leaves its folder. */
#include "harness.h"

#include "support/paths.h"

#include <stdlib.h>
#include <string.h>

enum { SECTOR = 2048 };

static bool take_file(void *context, const char *path, const char *data, size_t size)
{
    (void)context;
    (void)data;
    (void)size;
    if (path_name(path) != path + strlen("out/") || !path_stays_inside(path))
        abort();
    return true;
}

static void unpack(const char *path, const char *game)
{
    ide_map *map = ide_map_new();

    if (!map)
        abort();
    ide_set_file_sink(map, take_file, NULL);
    ide_set_option(map, "loose", NULL);
    ide_set_option(map, "output", "out/");
    if (game)
        ide_set_option(map, "to", game);
    ide_add_path(map, path);
    ide_run(map, "convert");
    ide_map_free(map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bool is_version_2 = size >= 4 && memcmp(data, "VER", 3) == 0;

    /* Version 1 keeps its directory in a file of its own, for which the first sector serves. */
    scratch_file("a.dir", is_version_2 ? NULL : data, size < SECTOR ? size : SECTOR);
    try_context(scratch_file("a.img", data, size));
    try_level();
    unpack(scratch_file("a.img", data, size), size % 2 ? "vc" : NULL);
    return 0;
}
