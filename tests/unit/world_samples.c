#define _XOPEN_SOURCE 700

#include "world_samples.h"

#include "assets/col.h"

#include <sys/stat.h>

void put_file(const char *path, struct span bytes)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(scratch_path(arena_copy(test_heap, path, (size_t)(slash - path))), S_IRWXU);
    write_bytes(scratch_path(path), bytes.start ? bytes : span_of(""));
}

const char *put_slabs(const char *root, enum game game, const struct slab *slabs, size_t count, const char *more)
{
    enum { FIRST_ID = 3000 };
    struct buffer ide = {test_heap};
    struct buffer ipl = {test_heap};
    struct buffer collision = {test_heap};

    for (size_t i = 0; i < count; i++) {
        const struct box box = slabs[i].box;
        const char *name = TEXT("%s%zu", root, i);
        const struct extent extent = {{0, 0, (float)(slabs[i].bottom - slabs[i].top)},
                                      {(float)box_width(box), (float)box_height(box), 0}};
        const struct col_model entry = col_of_bounds(name, 0, &extent, game);
        col_write(test_heap, &collision, &entry);
        buffer_format(&ide, "%zu, %s, slabs, 1, 200, 0\n", FIRST_ID + i, name);
        buffer_format(&ipl, "%zu, %s, %s%g, %g, %g, %s\n", FIRST_ID + i, name, game == GAME_III ? "" : "0, ", box.west,
                      box.south, slabs[i].top, game == GAME_SA ? "0, 0, 0, 1, -1" : "1, 1, 1, 0, 0, 0, 1");
    }
    put_file(TEXT("%s/data/slabs.ide", root), span_of(TEXT("objs\n%send\n", buffer_text(&ide))));
    put_file(TEXT("%s/data/slabs.ipl", root), span_of(TEXT("inst\n%send\n", buffer_text(&ipl))));
    put_file(TEXT("%s/data/slabs.col", root), buffer_span(&collision));
    put_file(TEXT("%s/data/more.ipl", root), span_of(more));
    put_file(TEXT("%s/data/level.dat", root),
             span_of("IDE data\\slabs.ide\nCOLFILE 0 data\\slabs.col\nIPL data\\slabs.ipl\nIPL data\\more.ipl\n"));
    return scratch_path(TEXT("%s/data/level.dat", root));
}

void put_empty_squares(const char *root)
{
    static const char HEADER[20] = {0};

    for (int square = 0; square < 64; square++)
        put_file(TEXT("%s/data/Paths/NODES%d.DAT", root, square), (struct span){HEADER, sizeof HEADER});
}

const char *port_level(const char *level, enum game from, enum game to, const char *target, const char *options,
                       const char *folder)
{
    ide_map *map = new_map(GAMES[from].name);
    struct span rest = span_of(options);

    ASSERT_OK(map, ide_set_option(map, "target", target));
    ASSERT_OK(map, ide_set_option(map, "no-assets", NULL));
    for (struct span name, value; span_next(&rest, " ", &name) && span_next(&rest, " ", &value);)
        ASSERT_OK(map, ide_set_option(map, arena_copy(test_heap, name.start, name.length),
                                      arena_copy(test_heap, value.start, value.length)));
    ASSERT_OK(map, ide_add_path(map, level));
    ASSERT_OK(map, ide_import(map));
    ASSERT_OK(map, ide_port_mod(map, GAMES[to].name));
    ASSERT_OK(map, ide_export(map, NULL, scratch_path(TEXT("%s/", folder))));
    return scratch_path(TEXT("%s/load.txt", folder));
}
