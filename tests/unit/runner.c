/* The main function of every Check program, and what lasts for one test. */
#define _XOPEN_SOURCE 700

#include "support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

enum { HANG_SECONDS = 300, OPEN_FOLDERS = 16 };

static struct heap heap;
static const char *scratch;

struct heap *const test_heap = &heap;

const char *scratch_path(const char *name)
{
    if (!scratch) {
        const char *temporary = getenv("TMPDIR");
        scratch = mkdtemp(TEXT("%s/gtamap-test-XXXXXX", temporary ? temporary : "/tmp"));
        ck_assert_ptr_nonnull(scratch);
    }
    return TEXT("%s/%s", scratch, name);
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *walk)
{
    (void)facts;
    (void)type;
    (void)walk;
    return remove(path);
}

static void end_test(void)
{
    free_maps();
    if (scratch)
        ck_assert_int_eq(nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
    scratch = NULL;
    heap_destroy(&heap);
    heap = (struct heap){0};
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create(argc > 0 ? path_name(argv[0]) : "test");
    TCase *tests = tcase_create("all");

    tcase_set_timeout(tests, HANG_SECONDS);
    tcase_add_checked_fixture(tests, NULL, end_test);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
