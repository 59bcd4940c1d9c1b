/* The functions of SA-MP, open.mp and the streamer that make a map. */
#ifndef IDE_FUNCTIONS_H
#define IDE_FUNCTIONS_H

#include "pawn/code.h"

/* What a call does besides making an item. */
enum effect_of_call {
    CALL_MAKES_ITEM,
    CALL_CHANGES_VEHICLE, /* the one in its first argument */
    CALL_ADDS_MODEL
};

struct function {
    const char *name;
    /*
     * A letter for each: m model; x y z position; a b c angles; r radius or draw distance; s stream distance; w world;
     * i interior; p the one player who sees it; 1 and 2 colours; and a dot for one that does not matter.
     */
    const char *arguments;
    size_t needed; /* of those; without numbers for all of them but the dots, there is no item */
    enum item_kind kind;
    const char *failure; /* what it gives if it makes nothing */
    const char *loss;    /* why no row can hold it, or NULL */
    enum effect_of_call effect;
};

/* The `detail` of an item that is kept in a variable. */
struct call_detail {
    LIST(struct span) followers; /* the calls that only change its look */
    bool is_overwritten;         /* the variable takes another item later */
    bool is_used;                /* by any other call */
};

/* NULL if it is not known. */
const struct function *function_named(struct span name);

/* Why no row can hold what a call does to the object in its first argument. NULL if it is no such call. */
const char *loss_of_follower(struct span name);

/* Whether the name of a function starts with the word. */
bool starts_function_name(struct span word);

/* Whether the text, which need not be bare, has a call of one of them. */
bool has_known_call(struct span text);

/* The letter of an argument. Pawn lets a call name one, as in .worldid = 5; `text` then becomes the value. */
char role_of_argument(const struct function *function, size_t position, struct span *text);

#endif
