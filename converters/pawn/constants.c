#include "pawn/constants.h"

#include "pawn/functions.h"

enum { DEEPEST_CALL = 32 };

struct name {
    LIST(struct span) values; /* of its declarations, in their order; empty where one gives no plain number */
    size_t braces;            /* that are open at the last of them */
    bool may_change;
};

struct scanner {
    struct constants *constants;
    bool is_declaring;                /* within a statement that starts with new, static or const */
    bool may_write[DEEPEST_CALL + 1]; /* for each open parenthesis: whether it is a call that may set an argument */
    size_t depth, braces;
};

static struct name *name_for(struct constants *constants, struct span word)
{
    struct heap *heap = constants->heap;
    struct buffer key = {heap};

    buffer_add(&key, word.start, word.length);
    struct name *name = hash_get(&constants->by_name, buffer_text(&key));
    buffer_release(&key);
    return name ? name
                : slot_value(heap, hash_slot(heap, &constants->by_name, arena_copy(heap, word.start, word.length)),
                             sizeof *name);
}

/* The number that starts here and fills all up to one of `enders`; otherwise an empty text. */
static struct span number_at(const char *at, const char *enders)
{
    const char *start = at + strspn(at, " \t");
    const char *end = start + strspn(start, "+-.0123456789abcdefxABCDEF");
    double number = 0;

    return strchr(enders, end[strspn(end, " \t")]) && parse_pawn_number(span_between(start, end), false, &number)
               ? span_between(start, end)
               : (struct span){start, 0};
}

static bool is_assignment(const char *at)
{
    const size_t signs = strspn(at, "+-*/%&|^<>");

    if (signs == 2 && at[0] == at[1] && (*at == '+' || *at == '-'))
        return true;
    return at[signs] == '=' && at[signs + 1] != '=' && !(signs == 1 && (*at == '<' || *at == '>'));
}

/* An argument can be passed by reference. These only read theirs. */
static bool may_write_arguments(struct span function)
{
    return function.length > 0 && !function_named(function) && !span_starts(function, "Set") &&
           !span_starts(function, "Create") && !span_is(function, "if") && !span_is(function, "while") &&
           !span_is(function, "switch") && !span_is(function, "for");
}

static void take_word(struct scanner *scanner, struct span word)
{
    struct constants *constants = scanner->constants;
    const char *before = before_blanks(constants->code, word.start);
    const char *next = after_blanks(span_end(word));
    const bool is_counted = before - constants->code >= 2 && before[-1] == before[-2] && strchr("+-", before[-1]);
    const bool may_be_written = scanner->depth > DEEPEST_CALL || scanner->may_write[scanner->depth];

    if (span_is(word, "new") || span_is(word, "static") || span_is(word, "const")) {
        scanner->is_declaring = true;
    } else if (span_is(word_before(constants->code, word.start), "define")) {
        struct name *name = name_for(constants, word);
        /* Which of two counts may depend on a condition. */
        name->may_change |= name->values.count > 0;
        LIST_PUSH(constants->heap, name->values, number_at(span_end(word), "\r\n"));
    } else if (scanner->is_declaring && scanner->depth == 0 && strchr("=,;", *next)) {
        struct name *name = name_for(constants, word);
        /* An inner one hides an outer one only up to the end of its block. */
        name->may_change |= name->values.count > 0 && name->braces < scanner->braces;
        name->braces = scanner->braces;
        LIST_PUSH(constants->heap, name->values, *next == '=' ? number_at(next + 1, ",;") : ((struct span){next, 0}));
    } else if (is_assignment(next) || is_counted || (may_be_written && (*next == ',' || *next == ')'))) {
        /* In ".worldid = 5" it is the name of an argument. */
        if (before == constants->code || before[-1] != '.')
            name_for(constants, word)->may_change = true;
    }
}

static void read_constants(struct constants *constants)
{
    struct scanner scanner = {constants};

    constants->by_name.exact_case = true;
    constants->is_read = true;
    for (const char *at = constants->code; *at;) {
        const struct span word = word_at(at);
        if (word.length > 0 && !is_digit(*at))
            take_word(&scanner, word);
        else if (*at == '(' && ++scanner.depth <= DEEPEST_CALL)
            scanner.may_write[scanner.depth] = may_write_arguments(word_before(constants->code, at));
        else if (*at == ')' && scanner.depth > 0)
            scanner.depth--;
        else if (*at == ';' || (*at == '{' && before_blanks(constants->code, at) > constants->code &&
                                before_blanks(constants->code, at)[-1] == ')'))
            scanner.is_declaring = false;
        scanner.braces += *at == '{';
        scanner.braces -= *at == '}' && scanner.braces > 0;
        at += word.length > 0 ? word.length : 1;
    }
}

struct span constant_value(struct constants *constants, struct span name)
{
    if (name.length == 0 || is_digit(*name.start) || word_at(name.start).length != name.length)
        return name;
    if (!constants->is_read)
        read_constants(constants);

    const struct name *known = name_for(constants, name);
    size_t before = 0;
    for (size_t end = known->values.count; before < end;) {
        const size_t middle = before + (end - before) / 2;
        if (known->values.items[middle].start < name.start)
            before = middle + 1;
        else
            end = middle;
    }
    return before > 0 && !known->may_change && known->values.items[before - 1].length > 0
               ? known->values.items[before - 1]
               : name;
}
