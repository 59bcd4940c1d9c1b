/* What the Check programs share. They run from the project's root. Memory and maps last until the test ends. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include "api/call.h"
#include "ide_convert.h"

#include <check.h>

/* Each program defines this, and adds its tests to the case. */
void add_tests(TCase *tests);

extern struct heap *const test_heap;

#define TEXT(...) arena_format(test_heap, __VA_ARGS__)

/* Fails with the map's diagnostics. */
#define ASSERT_STATUS(map, call, wanted)                                                                               \
    do {                                                                                                               \
        const ide_status status_ = (call);                                                                             \
        ck_assert_msg(status_ == (wanted), "%s gave %d\n%.1500s", #call, (int)status_, diagnostics_text(map));         \
    } while (0)
#define ASSERT_OK(map, call) ASSERT_STATUS(map, call, IDE_OK)

/* Maps */

/* `game` may be NULL. */
ide_map *new_map(const char *game);

/* Frees the maps made so far, for a test that makes thousands. */
void free_maps(void);

void add_text(ide_map *map, const char *name, const char *text);
ide_map *read_text(const char *game, const char *name, const char *text);
ide_map *read_path(const char *game, const char *path);

/* A sink that keeps nothing. */
ide_sink discard;

/* What ide_export() sends to the sink, with a NUL after it. */
struct span exported(ide_map *map, const char *format);

/* The index-th record of a section, which must exist. */
ide_record *record_at(ide_map *map, const char *section, size_t index);

/* One line per record, with the fields that say something. Equal for maps that differ only in spelling. */
const char *records_text(const ide_map *map);
void assert_same_text(const char *actual, const char *expected, const char *what);

const char *diagnostics_text(const ide_map *map);

/* The first diagnostic with the code, or NULL. */
const ide_diagnostic *find_diagnostic(const ide_map *map, const char *code);

/* Files */

struct span file_bytes(const char *path);
void write_bytes(const char *path, struct span bytes);
bool path_exists(const char *path);

/* Four bytes, little-endian. */
void add_word(struct buffer *out, uint32_t word);
void add_float(struct buffer *out, float real);

/* A path in the test's own folder, which is removed when the test passes. */
const char *scratch_path(const char *name);

struct fixture {
    const char *path;
    const char *folder; /* its name within tests/fixtures */
    const char *game;
};

int fixture_count(void);
struct fixture fixture_at(int index);

/* Seeded random numbers, the same on every system */

void seed_random(uint64_t seed);
uint64_t random_bits(void);

/* Both ends included. */
int random_between(int low, int high);

#endif
