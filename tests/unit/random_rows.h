/* Rows with seeded random values that a real map might hold. */
#ifndef TEST_RANDOM_ROWS_H
#define TEST_RANDOM_ROWS_H

#include "dialects/dialect.h"

/* The model that every such row defines or uses. */
#define RANDOM_MODEL "tw_house"
enum { RANDOM_MODEL_ID = 1234 };

/* A line in the syntax of the layout, which is one of the game's. */
const char *random_row(enum game game, const struct layout *layout);

#endif
