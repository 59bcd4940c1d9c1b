#include "install/mod_lines.h"

#include "install/level.h"
#include "io/unreadable.h"

static bool starts_with_folder(const char *path)
{
    size_t length = 0;

    while (path[length] == '_' || is_digit(path[length]) || is_letter(path[length]))
        length++;
    return length > 0 && (path[length] == '/' || path[length] == '\\');
}

/* NULL if Mod Loader takes the line. */
static const char *readme_complaint(struct heap *heap, const struct level_command *command, size_t file_size)
{
    if (file_size > LARGEST_README)
        return arena_format(heap, "the file has over %d bytes; move the level lines to a .txt of their own",
                            LARGEST_README);
    if (!name_in(command->keyword->name, README_KEYWORDS))
        return arena_format(heap, "it takes no %s line from a .txt; add it to the level file", command->keyword->name);
    if (!starts_with_folder(command->argument))
        return arena_format(heap, "its path starts with no folder; write data\\maps\\%s", path_name(command->argument));
    return NULL;
}

/* Prose may start with a keyword too, so a line that is not taken matters only if it names one of the mod's files. */
static void add_readme_lines(struct package *mod, const char *file, struct span bytes, const struct hash *names)
{
    struct map *map = mod->loader->map;
    const command_list commands = level_file_read(map, file, bytes);

    for (size_t i = 0; i < commands.count; i++) {
        const struct level_command *command = &commands.items[i];
        const char *complaint = readme_complaint(map->heap, command, bytes.length);
        if (!name_in(path_extension(command->argument), README_EXTENSIONS))
            continue;
        if (!complaint) {
            package_add_line(mod, command, NULL);
            mod->level = mod->level ? mod->level : file;
        } else if (hash_get(names, path_name(command->argument))) {
            LIST_PUSH(map->heap, mod->skipped,
                      ((struct finding){C_LEVEL_LINE, command->place,
                                        arena_format(map->heap, "Mod Loader skips this line, because %s", complaint)}));
        }
    }
}

static void add_level_lines(struct package *mod, const char *file, struct span bytes)
{
    const command_list commands = level_file_read(mod->loader->map, file, bytes);

    if (level_device_command(&commands))
        return;
    for (size_t i = 0; i < commands.count; i++)
        package_add_line(mod, &commands.items[i], path_name(file));
    if (is_level_name(file) && commands.count > 0)
        mod->level = file;
}

void mod_read_lines(struct package *mod)
{
    /* A larger one is a log or a data table, and not worth reading for a warning. */
    enum { LARGEST_READ = 16 * LARGEST_README };
    struct map *map = mod->loader->map;
    struct hash names = {0};

    FOR_EACH (const char *, path, mod->paths)
        hash_add(map->heap, &names, path_name(path));
    FOR_EACH (const char *, path, mod->paths) {
        if (!is_readme(path) && !(mod->mod && (is_level_name(path) || same_name(path_name(path), DEFAULT_LEVEL))))
            continue;
        const char *file = package_path(mod, path);
        if (is_readme(path) && source_examine(map, mod->source, file).size > LARGEST_READ)
            continue;
        const struct span bytes = read_or_excuse(map, mod->source, file);
        if (bytes.start && is_readme(path))
            add_readme_lines(mod, file, bytes, &names);
        else if (bytes.start)
            add_level_lines(mod, file, bytes);
    }
    hash_release(map->heap, &names);
}
