#include "edit/without.h"

#include "map/leave_out.h"

struct unwanted unwanted_sections(struct map *map, const struct options *options)
{
    struct unwanted unwanted = {.has_any = options->without.count > 0};

    FOR_EACH (const char *, part, options->without) {
        const enum section_id section = name_in(part, WORLD_PARTS) ? NO_SECTION : map_section_named(map, part);
        if (section != NO_SECTION)
            unwanted.sections[section] = true;
    }
    if (goes_without(options, "paths"))
        unwanted.sections[S_IDE_PATH] = unwanted.sections[S_IPL_PATH] = true;
    return unwanted;
}

void remove_unwanted(struct map *map, const struct unwanted *unwanted)
{
    if (!unwanted->has_any)
        return;
    FOR_EACH (struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            for (size_t i = 0; unwanted->sections[section] && i < file->records[section].count; i++)
                file->records[section].items[i]->home = NULL;
    sweep_left_out(map);
    map->edited = true;
}
