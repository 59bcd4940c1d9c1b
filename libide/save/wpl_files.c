#include "save/wpl_files.h"

#include "binary/wpl.h"
#include "save/save.h"

static void compile(struct map *map, struct file *file)
{
    struct buffer trial = {map->heap};

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        FOR_EACH_RECORD (record, file, section)
            if (record->has_extra)
                report(map, C_VALUE_DROPPED, place_of(record, NO_FIELD),
                       "a WPL has no place for the row's extra fields");
    for (uint32_t line = 1; line <= file->lines.count; line++)
        if (file_line_info(file, line)->role == LINE_STRAY)
            report(map, C_ROW_DROPPED, place_of_line(file, line), "a WPL has no place for text outside a section");
    file->medium = MEDIUM_WPL;
    file->path = path_with_extension(map->heap, file->path, ".wpl");
    wpl_write(map, file, &trial);
    buffer_release(&trial);
}

void file_make_wpl(struct map *map, struct file *file)
{
    compile(map, file);
    map->edited = true;
}

/* The game reads text IPLs too, so among several files only one that has placements and nothing foreign is meant. */
static bool is_compiled(const struct file *file, bool is_alone)
{
    if (file->kind != KIND_IPL || file->medium != MEDIUM_TEXT || is_alone)
        return file->kind == KIND_IPL;
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (file->records[section].count > 0 && !wpl_holds(section))
            return false;
    return file->records[S_INST].count > 0;
}

void plan_wpl_files(struct session *session, struct plan *plan)
{
    struct map *map = session->map;
    size_t count = 0;

    if (!GAMES[map->game].compiles_placements) {
        report(map, C_NOT_BINARY, NOWHERE, "only iv has WPL files, and this map is of %s; add --to iv",
               GAMES[map->game].name);
        return;
    }
    plan_own_files(session, plan);
    for (size_t i = 0; i < plan->items.count; i++) {
        struct output_item *item = &plan->items.items[i];
        if (!is_compiled(item->subject, plan->items.count == 1))
            continue;
        struct file *copy = arena_clone(map->heap, item->subject, sizeof *copy);
        if (copy->medium != MEDIUM_WPL)
            compile(map, copy);
        *item = (struct output_item){copy->path, item->write, copy};
        count++;
    }
    if (count == 0 && !map_failed(map))
        report(map, C_NOT_BINARY, NOWHERE, "the map has no file of placements to make a WPL of");
}
