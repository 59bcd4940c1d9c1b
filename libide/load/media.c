#include "load/media.h"

#include "binary/binary_ipl.h"
#include "binary/wpl.h"
#include "map/links.h"
#include "map/models.h"
#include "text/outline.h"
#include "text/reader.h"
#include "text/writer.h"

static bool text_accept(struct map *map, struct file *file, struct span bytes)
{
    if (!text_decode(map, file, bytes))
        return false;
    if (file->kind == KIND_COUNT && !text_recognise(file)) {
        report(map, C_NOT_MAP_DATA, place_at(file->shown, 0),
               "this is not map data: it is no IDE, IPL, object.dat, level file or export");
        return false;
    }
    return text_outline(map, file);
}

static const struct {
    bool (*has_signature)(struct span bytes); /* NULL for text. Each such medium holds placements */
    bool (*accept)(struct map *map, struct file *file, struct span bytes);
    void (*read)(struct map *map, struct file *file);
    void (*write)(struct map *map, const struct file *file, struct buffer *out);
} MEDIA[] = {
    [MEDIUM_TEXT] = {NULL, text_accept, text_read, text_write},
    [MEDIUM_OPL] = {NULL, text_accept, text_read, text_write},
    [MEDIUM_BINARY] = {is_binary_ipl, binary_accept, binary_read, binary_write},
    [MEDIUM_WPL] = {is_wpl, wpl_accept, wpl_read, wpl_write},
};

bool file_accept(struct map *map, struct file *file, struct span bytes)
{
    if (file->kind == KIND_IPL && name_ends(file->path, ".wpl"))
        file->medium = MEDIUM_WPL;
    for (enum medium medium = MEDIUM_TEXT; medium < COUNT_OF(MEDIA); medium++) {
        if ((file->kind == KIND_IPL || file->kind == KIND_COUNT) && MEDIA[medium].has_signature &&
            MEDIA[medium].has_signature(bytes)) {
            file->kind = KIND_IPL;
            file->medium = medium;
        }
    }
    return MEDIA[file->medium].accept(map, file, bytes);
}

void file_parse(struct map *map, struct file *file)
{
    MEDIA[file->medium].read(map, file);
}

void file_write(struct map *map, const void *subject, struct buffer *out)
{
    const struct file *file = subject;

    MEDIA[file->medium].write(map, file, out);
}

/* The bytes hold only hashes. */
static void restore_names(const struct file *file, struct file *reread)
{
    FOR_EACH_RECORD (record, reread, S_INST)
        record_value(record, F_MODEL)->text = record_text(file->records[S_INST].items[record_at], F_MODEL);
}

struct map *map_as_written(struct map *map)
{
    if (!map->edited)
        return map;

    struct map *copy = map_new(map, map->game, MAP_COPY);
    links_number(map);
    FOR_EACH (const struct file *, file, map->files) {
        struct file *reread = map_add_file(copy, file->path, file->kind);
        struct buffer bytes = {map->heap};
        file_write(map, file, &bytes);
        reread->medium = file->medium;
        if (map_failed(map) ||
            !MEDIA[file->medium].accept(copy, reread, (struct span){buffer_text(&bytes), bytes.size}))
            return map;
        file_parse(copy, reread);
        if (file->medium == MEDIUM_WPL)
            restore_names(file, reread);
    }
    links_resolve(copy);
    return copy;
}

size_t file_last_line(const struct file *file)
{
    size_t count = file->lines.count;

    for (enum section_id section = S_OBJS; section < SECTION_COUNT && medium_is_binary(file->medium); section++)
        count += file->records[section].count;
    return count;
}
