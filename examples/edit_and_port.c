/* Reads a map, draws its solid objects half as far again, ports it to San Andreas and writes it to a folder. */
#include <ide.h>
#include <ide_convert.h>

#include <stdio.h>

/* Beyond 300 a model counts as a LOD and loses its collision. */
static const double FARTHEST_SOLID = 299;

static ide_status draw_farther(ide_map *map)
{
    ide_status status = IDE_OK;

    for (ide_record *object = ide_first(map, "objs"); object && status == IDE_OK; object = ide_next(map, object)) {
        const double distance = ide_get_number(object, "draw_distance") * 1.5;
        if (distance <= FARTHEST_SOLID)
            status = ide_set_number(map, object, "draw_distance", distance);
    }
    return status;
}

static ide_status edit_and_port(ide_map *map, const char *level_file, const char *folder)
{
    ide_status status = ide_add_path(map, level_file);

    if (status == IDE_OK)
        status = ide_read(map);
    if (status == IDE_OK)
        status = draw_farther(map);
    if (status == IDE_OK)
        status = ide_port(map, "sa");
    if (status == IDE_OK)
        status = ide_write(map, NULL, folder);
    return status;
}

static void print_diagnostics(const ide_map *map)
{
    for (size_t i = 0; ide_diagnostic_at(map, i); i++) {
        const ide_diagnostic *diagnostic = ide_diagnostic_at(map, i);
        if (ide_diagnostic_file(diagnostic))
            fprintf(stderr, "%s:%zu: ", ide_diagnostic_file(diagnostic), ide_diagnostic_line(diagnostic));
        fprintf(stderr, "%s: %s\n", ide_diagnostic_severity(diagnostic), ide_diagnostic_message(diagnostic));
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: edit_and_port LEVEL_FILE OUTPUT_FOLDER\n", stderr);
        return IDE_BAD_USAGE;
    }
    ide_map *map = ide_map_new();
    if (!map)
        return IDE_SYSTEM_ERROR;
    const ide_status status = edit_and_port(map, argv[1], argv[2]);
    print_diagnostics(map);
    if (status == IDE_OK && ide_port_summary(map))
        fputs(ide_port_summary(map), stdout);
    ide_map_free(map);
    return (int)status;
}
