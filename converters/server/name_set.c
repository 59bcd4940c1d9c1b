#include "server/name_set.h"

#include "support/names.h"
#include "support/paths.h"

#include <string.h>

static char *plain_name(struct heap *heap, const char *wanted, size_t room)
{
    char *name = arena_copy(heap, wanted, strlen(wanted) < room ? strlen(wanted) : room);
    bool has_letter = false;

    for (char *at = name; *at; at++) {
        *at = (char)(is_letter(*at) || is_digit(*at) || *at == '@' || (*at == '-' && at > name) ? *at : '_');
        has_letter |= is_letter(*at);
    }
    /* Eagle Loader takes "nil" for no file. */
    if (has_letter && !path_windows_complaint(name) && !same_name(name, "nil"))
        return name;
    return arena_format(heap, "m_%.*s", (int)room - 2, name);
}

char *name_set_add(struct heap *heap, struct name_set *set, const char *wanted)
{
    char *plain = plain_name(heap, wanted, set->room);
    unsigned *last = hash_get(&set->taken, plain);
    char *name = plain;

    while (last && hash_get(&set->taken, name)) {
        const char *ending = arena_format(heap, "_%u", ++*last + 1);
        name = arena_format(heap, "%.*s%s", (int)(set->room - strlen(ending)), plain, ending);
    }
    slot_value(heap, hash_slot(heap, &set->taken, name), sizeof *last);
    return name;
}
