/* Archives and collision files are read only from disk, so their targets write each input to a scratch folder. */
#define _XOPEN_SOURCE 700

#include "harness.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* seed.py names its entries after these. */
static const char DEFINITIONS[] = "objs\n700, hut, huts, 100, 0\n701, shed, huts, 80, 0\nend\n";
static const char PLACEMENTS[] = "inst\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n";
static const char LEVEL[] = "IMG a.img\nIDE a.ide\nIPL a.ipl\n";

static char folder[] = "/tmp/gtamap-fuzz-XXXXXX";

static void remove_folder(void)
{
    DIR *stream = opendir(folder);

    if (!stream)
        return;
    for (const struct dirent *entry = readdir(stream); entry; entry = readdir(stream))
        unlinkat(dirfd(stream), entry->d_name, 0);
    closedir(stream);
    rmdir(folder);
}

const char *scratch_file(const char *name, const void *data, size_t size)
{
    static char path[sizeof folder + 32];

    if (!path[0] && (!mkdtemp(folder) || atexit(remove_folder) != 0))
        abort();
    snprintf(path, sizeof path, "%s/%s", folder, name);
    unlink(path);
    if (!data)
        return path;
    FILE *stream = fopen(path, "wb");
    if (!stream || fwrite(data, 1, size, stream) != size || fclose(stream) != 0)
        abort();
    return path;
}

/* A check reads the names of the assets, and a port to IV their bounds. */
static void check_and_port(void (*add_inputs)(ide_map *map, const char *path), const char *path)
{
    for (int round = 0; round < 2; round++) {
        ide_map *map = ide_map_new();
        if (!map)
            abort();
        ide_set_option(map, "from", "sa");
        add_inputs(map, path);
        const bool was_read = ide_read(map) == IDE_OK;
        if (was_read && round == 0) {
            use_map(map, "iv");
            continue;
        }
        if (was_read)
            ide_check(map);
        ide_map_free(map);
    }
}

static void add_with_context(ide_map *map, const char *path)
{
    ide_set_option(map, "with", path);
    ide_add_bytes(map, "a.ide", DEFINITIONS, strlen(DEFINITIONS));
}

void try_context(const char *path)
{
    check_and_port(add_with_context, path);
}

static void add_level(ide_map *map, const char *path)
{
    ide_add_path(map, path);
}

void try_level(void)
{
    scratch_file("a.ide", DEFINITIONS, strlen(DEFINITIONS));
    scratch_file("a.ipl", PLACEMENTS, strlen(PLACEMENTS));
    check_and_port(add_level, scratch_file("gta.dat", LEVEL, strlen(LEVEL)));
}
