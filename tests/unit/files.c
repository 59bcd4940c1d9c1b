/* The fixtures, and other files on disk. */
#define _XOPEN_SOURCE 700

#include "support.h"

#include "io/platform.h"

#include <glob.h>
#include <stdlib.h>

struct span file_bytes(const char *path)
{
    const size_t size = (size_t)platform_examine(test_heap, path).size;
    char *data = arena_zeroed(test_heap, size + 1);
    FILE *stream = fopen(path, "rb");

    ck_assert_msg(stream, "cannot open %s", path);
    ck_assert_uint_eq(fread(data, 1, size, stream), size);
    fclose(stream);
    return (struct span){data, size};
}

void write_bytes(const char *path, struct span bytes)
{
    FILE *stream = fopen(path, "wb");

    ck_assert_msg(stream, "cannot create %s", path);
    ck_assert_uint_eq(fwrite(bytes.start, 1, bytes.length, stream), bytes.length);
    ck_assert_int_eq(fclose(stream), 0);
}

void add_word(struct buffer *out, uint32_t word)
{
    for (unsigned shift = 0; shift < 32; shift += 8)
        buffer_add_char(out, (char)(word >> shift & 0xFF));
}

void add_float(struct buffer *out, float real)
{
    uint32_t word = 0;

    memcpy(&word, &real, sizeof word);
    add_word(out, word);
}

bool path_exists(const char *path)
{
    return platform_examine(test_heap, path).type != PATH_MISSING;
}

static const glob_t *fixture_paths(void)
{
    static glob_t found;

    if (found.gl_pathc == 0 && glob("tests/fixtures/*/*", 0, NULL, &found) != 0) {
        fputs("no fixtures: run the tests from the project's root\n", stderr);
        exit(EXIT_FAILURE);
    }
    return &found;
}

int fixture_count(void)
{
    return (int)fixture_paths()->gl_pathc;
}

struct fixture fixture_at(int index)
{
    const char *path = fixture_paths()->gl_pathv[index];
    const char *folder = path_name(path_folder(test_heap, path));

    return (struct fixture){path, folder, game_named(folder) == NO_GAME ? "vc" : folder};
}
