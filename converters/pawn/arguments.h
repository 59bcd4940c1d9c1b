/* The values that the arguments of a known function give. */
#ifndef IDE_ARGUMENTS_H
#define IDE_ARGUMENTS_H

#include "pawn/constants.h"
#include "pawn/functions.h"

/* An argument that is no plain number. */
struct odd_argument {
    struct span text; /* start is NULL if there is none */
    char role;
};

struct argument_faults {
    struct odd_argument place;  /* the first of the position and the heading */
    struct odd_argument needed; /* the first that the function needs */
    struct odd_argument optional[3];
    size_t optional_count;
};

/* Sets the item's values, but for those of the faults. */
struct argument_faults take_arguments(const struct function *function, const struct call *call,
                                      struct constants *constants, struct item *item);

/* Whether the call's numbers have commas for their decimal points, so that each is read as two. */
bool has_decimal_commas(const struct function *function, const struct call *call);

/* Whether a call of some other function has what looks like a place among its arguments. */
bool may_place_something(const struct call *call);

#endif
