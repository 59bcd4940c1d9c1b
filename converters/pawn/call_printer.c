#include "pawn/call_printer.h"

#include "pawn/functions.h"
#include "server/gather.h"

/* As an angle of MoveObject, it leaves the object's own. */
enum { NO_ANGLE = -1000 };

struct edited_call {
    struct rewrite *rewrite;
    const struct item *item;
    const struct function *function;
    struct call call;
};

/* Its start is NULL if the call leaves it out. */
static struct span argument_for(const struct edited_call *edited, char role)
{
    for (size_t i = 0; i < edited->call.count && i < MOST_ARGUMENTS; i++) {
        struct span text = edited->call.arguments[i];
        if (role_of_argument(edited->function, i, &text) == role)
            return text;
    }
    return (struct span){NULL, 0};
}

static void set_real(const struct edited_call *edited, char role, double value)
{
    const struct span argument = argument_for(edited, role);
    struct buffer text = {edited->rewrite->map->heap};

    if (!argument.start)
        return;
    add_pawn_real(&text, value);
    rewrite_part(edited->rewrite, argument, buffer_finish(&text));
}

static void set_integer(const struct edited_call *edited, char role, int32_t value, const char *what)
{
    struct rewrite *rewrite = edited->rewrite;
    const struct span argument = argument_for(edited, role);

    if (argument.start)
        rewrite_part(rewrite, argument,
                     arena_format(rewrite->map->heap, *argument.start == '{' ? "{%d}" : "%d", (int)value));
    else
        report(rewrite->map, C_VALUE_DROPPED, place_of_item(edited->item), "the call has no argument for the new %s",
               what);
}

static void print_arguments(const struct edited_call *edited, const struct item *was, const struct item *now)
{
    for (int axis = 0; axis < 3; axis++) {
        if (now->position[axis] != was->position[axis])
            set_real(edited, (char)('x' + axis), now->position[axis]);
        if (now->angles[axis] != was->angles[axis] && !(was->kind == ITEM_MENTION && was->angles[axis] == NO_ANGLE))
            set_real(edited, (char)('a' + axis),
                     axis == 2 ? turned_heading_of(was->angles[axis], was, now) : now->angles[axis]);
    }
    if (now->row_model != was->row_model)
        set_integer(edited, 'm', now->model, "model");
    if (now->interior != was->interior)
        set_integer(edited, 'i', now->interior, "interior");
    for (int i = 0; i < 2; i++)
        if (now->colors[i] != was->colors[i])
            set_integer(edited, (char)('1' + i), now->colors[i], "colour");
    if (now->is_locked)
        report(edited->rewrite->map, C_VALUE_DROPPED, place_of_item(was), "the call cannot hold locked doors");
}

enum standing { IN_EXPRESSION, AS_BRANCH, AS_STATEMENT };

static enum standing standing_of(const char *code, struct span part)
{
    const char *before = before_blanks(code, part.start);
    const struct span word = word_before(code, part.start);
    const char last = before > code ? before[-1] : ';';
    const bool starts_line = before == code || strcspn(before, "\r\n") < (size_t)(part.start - before);
    /* A directive ends with its line. */
    const bool follows_directive = starts_line && (last == '>' || last == '"' || word.length > 0) &&
                                   !span_is(word, "return") && !span_is(word, "new") && !span_is(word, "static");

    if (*after_blanks(span_end(part)) != ';')
        return IN_EXPRESSION;
    if (last == ')' || last == ':' || span_is(word, "else") || span_is(word, "do"))
        return AS_BRANCH;
    return strchr(";{}", last) || follows_directive ? AS_STATEMENT : IN_EXPRESSION;
}

/* Takes out the statement that `part` is, with a comment after it. False if it is only a piece of one. */
static bool remove_statement(struct rewrite *rewrite, struct span part)
{
    const enum standing standing = standing_of(rewrite->text->code.start, part);
    const char *end = after_blanks(span_end(part)) + 1;

    if (standing == IN_EXPRESSION)
        return false;
    const char *comment = in_source(rewrite->text, end) + strspn(in_source(rewrite->text, end), " \t");
    if (standing == AS_BRANCH)
        rewrite_part(rewrite, span_between(part.start, end), "{}");
    else if (comment[0] == '/' && comment[1] == '/')
        rewrite_remove(rewrite, span_between(part.start, end + strcspn(end, "\r\n")));
    else
        rewrite_remove(rewrite, span_between(part.start, end));
    return true;
}

/* Code that goes on to use its variable must find there that nothing was made, and not the object before. */
static void remove_call(const struct edited_call *edited)
{
    struct rewrite *rewrite = edited->rewrite;
    const struct item *item = edited->item;
    const struct call_detail *detail = item->detail;
    const struct span variable = assigned_variable(rewrite->text->code.start, item->text.start);
    bool is_scratch = detail && detail->is_overwritten && !detail->is_used;

    for (size_t i = 0; detail && i < detail->followers.count; i++)
        is_scratch &= remove_statement(rewrite, detail->followers.items[i]);
    if (variable.length > 0
            ? !is_scratch || !remove_statement(rewrite, span_between(variable.start, span_end(item->text)))
            : !remove_statement(rewrite, item->text))
        rewrite_part(rewrite, item->text, edited->function->failure);
}

void print_call(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    struct edited_call edited = {rewrite, was, function_named(word_at(was->text.start))};

    split_call(word_at(was->text.start), &edited.call);
    if (now)
        print_arguments(&edited, was, now);
    else
        remove_call(&edited);
}

/* The calls that give the item its materials. */
static const char *materials_of(const struct rewrite *rewrite, const struct item *item)
{
    const struct call_detail *detail = item->detail;
    struct buffer out = {rewrite->map->heap};

    for (size_t i = 0; detail && i < detail->followers.count; i++) {
        const struct span call = detail->followers.items[i];
        if (span_starts(call, "Set"))
            buffer_format(&out, " %.*s;", (int)call.length, in_source(rewrite->text, call.start));
    }
    return buffer_finish(&out);
}

/* It goes before the original, so that the variable ends up with that as it did. */
void copy_call(struct rewrite *rewrite, const struct item *was, const struct item *now)
{
    struct heap *heap = rewrite->map->heap;
    const char *code = rewrite->text->code.start;
    const struct span variable = assigned_variable(code, was->text.start);
    const struct span keyword = word_before(code, variable.start);
    const bool declares = variable.length > 0 && span_is(keyword, "new");
    const struct span statement = span_between(declares ? keyword.start : variable.start, span_end(was->text));
    const char *materials = materials_of(rewrite, was);
    const char *copy = changed_copy(rewrite, *materials ? statement : was->text, print_call, was, now);

    if (standing_of(code, statement) != AS_STATEMENT)
        report(rewrite->map, C_ROW_DROPPED, place_of_item(was),
               "its copy is left out, because the call is part of a larger statement");
    else
        rewrite_insert(rewrite, statement.start,
                       arena_format(heap, declares && *materials ? "{ %s;%s }" : "%s;%s", copy, materials));
}
