/* Zip files, spelled out byte by byte with none of the library's zip code. */
#ifndef TEST_ZIP_SAMPLES_H
#define TEST_ZIP_SAMPLES_H

#include "asset_samples.h"

struct zip_sample {
    const char *name; /* NULL ends a list */
    struct span content;
    bool is_stored;
    uint32_t flags, mode;
    uint32_t method;      /* that is stated in place of the true one, unless it is 0 */
    uint32_t stated_size; /* likewise */
};

#define ZIP_OF(...) sample_zip((const struct zip_sample[]){__VA_ARGS__, {NULL}})

struct span sample_zip(const struct zip_sample *entries);

#endif
