#include "pawn/arguments.h"

static void set_value(struct item *item, char role, double number)
{
    if (role >= 'x' && role <= 'z')
        item->position[role - 'x'] = number;
    else if (role >= 'a' && role <= 'c')
        item->angles[role - 'a'] = number;
    else if (role == 'r' || role == 's')
        *(role == 'r' ? &item->reach : &item->stream_distance) = number;
    else if (role == '1' || role == '2')
        item->colors[role - '1'] = (int32_t)number;
    else if (role != 'p')
        *(role == 'm' ? &item->model : role == 'w' ? &item->world : &item->interior) = (int32_t)number;
}

/* An edit could not change a place that a name stands for, so those must be written out. */
static bool take_argument(struct item *item, char role, struct span text, struct constants *constants)
{
    const bool is_placing = strchr("xyzabc", role) != NULL;
    const bool must_be_whole = !is_placing && role != 'r' && role != 's';
    double number = 0;

    if (!parse_pawn_number(text, must_be_whole, &number) &&
        (is_placing || !parse_pawn_number(constant_value(constants, text), must_be_whole, &number)))
        return false;
    set_value(item, role, number);
    return role != 'p' || number == ANY;
}

struct argument_faults take_arguments(const struct function *function, const struct call *call,
                                      struct constants *constants, struct item *item)
{
    struct argument_faults faults = {.optional_count = 0};

    for (size_t i = 0; i < call->count && i < MOST_ARGUMENTS; i++) {
        struct odd_argument argument = {call->arguments[i]};
        argument.role = role_of_argument(function, i, &argument.text);
        if (argument.role == '.' || take_argument(item, argument.role, argument.text, constants))
            continue;
        if (strchr("xyzc", argument.role) && !faults.place.text.start)
            faults.place = argument;
        if (i < function->needed && !faults.needed.text.start)
            faults.needed = argument;
        /* The usual distance serves for one that is not known. */
        if (i >= function->needed && !strchr("rsc", argument.role) && faults.optional_count < COUNT_OF(faults.optional))
            faults.optional[faults.optional_count++] = argument;
    }
    return faults;
}

static bool has_point(struct span text)
{
    return memchr(text.start, '.', text.length) != NULL;
}

static bool is_split_number(struct span first, struct span second)
{
    double number = 0;

    return span_end(first) + 1 == second.start && !has_point(first) && !has_point(second) && is_digit(*second.start) &&
           parse_pawn_number(first, false, &number) && parse_pawn_number(second, false, &number);
}

/* "0,0,0" is a usual way to write three angles. It is suspect only where no number has a point. */
bool has_decimal_commas(const struct function *function, const struct call *call)
{
    const size_t x = strcspn(function->arguments, "x");
    bool has_points = false;
    bool has_spaces = false;

    if (call->count <= function->needed || !function->arguments[x])
        return false;
    for (size_t i = x; i < function->needed; i++) {
        has_points |= has_point(call->arguments[i]);
        has_spaces |= span_end(call->arguments[i - 1]) + 1 != call->arguments[i].start;
    }
    for (size_t i = x; i < function->needed; i++)
        if (is_split_number(call->arguments[i], call->arguments[i + 1]) && (!has_points || (has_spaces && i < x + 3)) &&
            !(span_is(call->arguments[i], "0") && call->arguments[i + 1].length == 1 && i >= x + 2))
            return true;
    return false;
}

static bool names_world_part(struct span name)
{
    for (; name.length > 0; name = (struct span){name.start + 1, name.length - 1})
        if (name_starts(name.start, "obj") || name_starts(name.start, "veh") || name_starts(name.start, "building"))
            return true;
    return false;
}

static bool names_making(struct span name)
{
    static const char *const VERBS[] = {"Create", "Add", "Spawn", "Place", "Make", "Remove"};

    for (size_t i = 0; i < COUNT_OF(VERBS); i++)
        if (name_starts(name.start, VERBS[i]))
            return true;
    return false;
}

bool may_place_something(const struct call *call)
{
    size_t numbers = 0;
    size_t points = 0;
    double number = 0;

    for (size_t i = 0; i < call->count && i < MOST_ARGUMENTS; i++) {
        const bool is_number = parse_pawn_number(call->arguments[i], false, &number);
        numbers = is_number ? numbers + 1 : 0;
        points = is_number ? points + has_point(call->arguments[i]) : 0;
        if ((numbers >= strlen("xyz") && points > 0) || numbers >= strlen("mxyzabc") ||
            (numbers >= strlen("mxyz") && names_world_part(call->name)))
            return true;
    }
    /* A block follows where the function is defined. */
    return call->count >= strlen("mxyz") && names_making(call->name) && names_world_part(call->name) &&
           *after_blanks(call->end) != '{';
}
