/* What the game loads, and when. */
#include "check/rules.h"
#include "dialects/meanings.h"
#include "map/links.h"
#include "text/level_file.h"

/* Order counts only within one level file: Mod Loader sorts the lines of a .txt into place. */
static bool follows(const struct level_entry *entry, const struct level_entry *earlier)
{
    return earlier && earlier->place.file == entry->place.file && !is_readme(entry->place.file);
}

/* The first IPL line makes the game read object.dat and, after III, the archives' directories. */
void check_late_definitions(const struct checker *checker)
{
    struct map *map = checker->map;
    const struct level_entry *first_ipl = NULL;
    const char *early_keywords = GAMES[checker->game].reads_archives_late ? "IDE" : "IDE IMG CDIMAGE";

    for (size_t i = 0; i < map->entries.count; i++) {
        const struct level_entry *entry = &map->entries.items[i];
        if (!follows(entry, first_ipl))
            first_ipl = same_name(entry->keyword, "IPL") ? entry : NULL;
        else if (name_in(entry->keyword, early_keywords))
            report(map, C_LOAD_ORDER, entry->place,
                   "%s comes after the first IPL, too late for its models to load; move it above line %u",
                   entry->argument, (unsigned)first_ipl->place.line);
    }
}

void check_repeated_entries(const struct checker *checker)
{
    struct map *map = checker->map;
    struct hash first_entries = {0};

    for (size_t i = 0; i < map->entries.count; i++) {
        struct level_entry *entry = &map->entries.items[i];
        if (!name_in(entry->keyword, "IDE IPL"))
            continue;
        void **first = hash_slot(map->heap, &first_entries, path_with_slashes(map->heap, entry->argument, '/'));
        if (follows(entry, *first))
            report(map, C_LEVEL_LINE, entry->place,
                   "line %u has already loaded %s, so its rows take up room twice; remove this line",
                   (unsigned)((const struct level_entry *)*first)->place.line, entry->argument);
        else
            *first = entry;
    }
    hash_release(map->heap, &first_entries);
}

/* A placement takes its island from the map zones loaded so far. */
void check_late_map_zones(const struct checker *checker)
{
    struct map *map = checker->map;
    const struct level_entry *first_placements = NULL;

    for (size_t i = 0; i < map->entries.count; i++) {
        const struct level_entry *entry = &map->entries.items[i];
        if (!entry->file)
            continue;
        if (follows(entry, first_placements) && file_has_map_zones(entry->file))
            report(map, C_LEVEL_LINE, entry->place,
                   "%s has map zones, which earlier placements need to find their island; move it above line %u",
                   entry->argument, (unsigned)first_placements->place.line);
        if (!follows(entry, first_placements) && entry->file->records[S_INST].count > 0)
            first_placements = entry;
    }
}

/* The game takes the streams' names from what follows the path's last backslash. */
void check_stream_paths(const struct checker *checker)
{
    struct map *map = checker->map;
    const bool *has_streams = links_mark_parents(map);

    for (size_t i = 0; i < map->entries.count; i++) {
        const struct level_entry *entry = &map->entries.items[i];
        const char *backslash = strrchr(entry->argument, '\\');
        if (entry->file && map_holds(map, entry->file) && has_streams[entry->file->position] &&
            (!backslash || strchr(backslash, '/')))
            report(map, C_LEVEL_LINE, entry->place,
                   "sa finds the streams of %s only if a backslash stands before its name; use backslashes",
                   entry->argument);
    }
}

static void check_binary_lines_of(struct map *map, const struct map *lister)
{
    FOR_EACH_ITEM (const struct level_entry *, entry, lister->entries)
        if (entry->file && entry->file->medium == MEDIUM_BINARY && map_holds(map, entry->file))
            report(map, C_MISREAD_FILE, place_at(entry->file->shown, 0),
                   "it is binary, but sa reads the file of the IPL line at %s as text, and so loads nothing of it; "
                   "convert it --to text",
                   place_text(map, entry->place));
}

/* A mod's file may stand in for the game's, on the game's line. */
void check_binary_lines(const struct checker *checker)
{
    check_binary_lines_of(checker->map, checker->map);
    if (checker->context)
        check_binary_lines_of(checker->map, checker->context);
}

static void check_rows_after_path(struct map *map, const struct file *file)
{
    uint32_t first_path = 0;
    size_t unread = 0;

    for (uint32_t line = 1; line <= file->lines.count; line++) {
        const struct line *info = file_line_info(file, line);
        if (info->role != LINE_ROW)
            continue;
        if (info->section != S_IPL_PATH)
            unread += first_path > 0;
        else if (first_path == 0)
            first_path = line;
    }
    if (unread > 0)
        report(map, C_PATH_ENDS_FILE, place_of_line(file, first_path),
               "sa stops reading the file at this path row, and misses %zu %s of other sections; remove the paths",
               unread, unread == 1 ? "row" : "rows");
}

void check_rows_after_paths(const struct checker *checker)
{
    FOR_EACH (const struct file *, file, checker->map->files)
        if (file->records[S_IPL_PATH].count > 0)
            check_rows_after_path(checker->map, file);
}
