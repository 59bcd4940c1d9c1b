#include "pawn/calls_reader.h"

#include "pawn/arguments.h"
#include "pawn/model_list.h"

enum { SHORTEST_CUT_NAME = 6 };

struct code_reader {
    struct map *map;
    struct server_text *text;
    struct constants constants;
    struct hash variables; /* the number of the item that each holds, from 1 */
    struct buffer key;
    struct hash listings;
    uint32_t line; /* of the call in hand */
    struct call call;
    bool has_failed;
};

static struct place place_of_call(const struct code_reader *reader)
{
    return place_at(reader->text->document.name, reader->line);
}

static const char *name_of_call(const struct code_reader *reader)
{
    return arena_format(reader->map->heap, "%.*s", SPAN_SHOWN(reader->call.name));
}

static void refuse(struct code_reader *reader, struct span name, const char *why)
{
    report(reader->map, C_BAD_PAWN, place_of_call(reader), "the call of %.*s %s", SPAN_SHOWN(name), why);
    reader->has_failed = true;
}

/* NULL unless an item has been assigned to it. */
static uint32_t *variable_named(struct code_reader *reader, struct span name)
{
    reader->key.size = 0;
    buffer_add(&reader->key, name.start, name.length);
    return hash_get(&reader->variables, buffer_text(&reader->key));
}

/* The number of the item in a variable, or 0. */
static uint32_t item_in(struct code_reader *reader, struct span name)
{
    const uint32_t *number = reader->variables.count > 0 ? variable_named(reader, name) : NULL;

    return number ? *number : 0;
}

static struct call_detail *detail_of_number(const struct code_reader *reader, uint32_t number)
{
    return slot_value(reader->map->heap, &reader->text->items.items[number - 1].detail, sizeof(struct call_detail));
}

/* `number` is 0 if the call in hand gives no item. */
static void assign_variable(struct code_reader *reader, uint32_t number)
{
    struct heap *heap = reader->map->heap;
    const struct span name = assigned_variable(reader->text->code.start, reader->call.name.start);
    uint32_t *variable = name.length > 0 ? variable_named(reader, name) : NULL;

    if (variable && *variable > 0)
        detail_of_number(reader, *variable)->is_overwritten = true;
    if (!variable && name.length > 0 && number > 0)
        variable = slot_value(heap, hash_slot(heap, &reader->variables, arena_copy(heap, name.start, name.length)),
                              sizeof *variable);
    if (variable)
        *variable = number;
}

/* Gives the number of the item that the call's first argument holds, or 0. A follower goes when that item does. */
static uint32_t note_uses(struct code_reader *reader, bool is_follower)
{
    const struct call *call = &reader->call;
    const uint32_t first = item_in(reader, call->arguments[0]);

    for (size_t i = 0; i < call->count && i < MOST_ARGUMENTS; i++) {
        const uint32_t number = i == 0 ? first : item_in(reader, call->arguments[i]);
        struct call_detail *detail = number > 0 ? detail_of_number(reader, number) : NULL;
        if (detail && is_follower && i == 0)
            LIST_PUSH(reader->map->heap, detail->followers, span_between(call->name.start, call->end));
        else if (detail)
            detail->is_used = true;
    }
    return first;
}

/* False after an error. */
static bool has_sound_count(struct code_reader *reader, const struct function *function)
{
    const size_t count = reader->call.count;
    const size_t most = function->kind < ITEM_KIND_COUNT ? strlen(function->arguments) : SIZE_MAX;

    if (count < function->needed || count > most)
        report(reader->map, C_BAD_PAWN, place_of_call(reader), "%s has %zu arguments, but takes %zu to %zu; %s",
               function->name, count, function->needed, strlen(function->arguments),
               count < function->needed ? "add the missing ones" : "write decimals with a point");
    else if (has_decimal_commas(function, &reader->call))
        report(reader->map, C_BAD_PAWN, place_of_call(reader),
               "the numbers of %s have commas where points belong, or no way to tell; write each as in 10.5 or 10.0",
               function->name);
    else
        return true;
    return false;
}

static const char *why_not_plain(const struct code_reader *reader, struct odd_argument argument)
{
    return arena_format(reader->map->heap, "because '%.*s' is no plain number", SPAN_SHOWN(argument.text));
}

static void leave_optional_arguments(struct code_reader *reader, const struct argument_faults *faults, uint32_t number)
{
    for (size_t i = 0; i < faults->optional_count; i++)
        leave_over(reader->text, HOLDS_TEXT, C_VALUE_DROPPED, reader->line, number,
                   "'%.*s' is left out of %s, because %s", SPAN_SHOWN(faults->optional[i].text), name_of_call(reader),
                   faults->optional[i].role == 'p' ? "a map is for all players" : "it is no plain number");
}

static void change_vehicle(struct code_reader *reader, const struct function *function)
{
    const uint32_t number = note_uses(reader, true);
    struct item *vehicle = number > 0 ? &reader->text->items.items[number - 1] : NULL;
    const bool is_vehicle = vehicle && vehicle->kind == ITEM_VEHICLE;
    const struct argument_faults faults =
        take_arguments(function, &reader->call, &reader->constants, is_vehicle ? vehicle : &(struct item){0});

    if (!is_vehicle)
        leave_over(reader->text, HOLDS_TEXT, C_VALUE_DROPPED, reader->line, 0,
                   "%s is left out, because '%.*s' is no vehicle of this map", function->name,
                   SPAN_SHOWN(reader->call.arguments[0]));
    else if (faults.needed.text.start || reader->call.count < function->needed)
        leave_over(reader->text, HOLDS_TEXT, C_VALUE_DROPPED, reader->line, number,
                   "%s is left out, because it has no plain number", function->name);
}

/* Gives the item's number, or 0 if there is none. */
static uint32_t take_item(struct code_reader *reader, const struct function *function)
{
    const int32_t everywhere = function->kind == ITEM_VEHICLE ? 0 : ANY;
    struct item item = {function->kind,
                        .interior = everywhere,
                        .world = everywhere,
                        .has_world = true,
                        .colors = {ANY, ANY},
                        .line = reader->line,
                        .text = span_between(reader->call.name.start, reader->call.end)};
    const struct argument_faults faults = take_arguments(function, &reader->call, &reader->constants, &item);
    const struct odd_argument odd = faults.place.text.start ? faults.place : faults.needed;

    note_uses(reader, false);
    /* A removal stays where it is, and code that sends a player somewhere is no part of the map. */
    if (odd.text.start && item.kind == ITEM_REMOVAL)
        leave_over(reader->text, HOLDS_TEXT, C_ROW_DROPPED, reader->line, 0, "%s is left out, %s", function->name,
                   why_not_plain(reader, odd));
    else if (faults.place.text.start && (item.kind != ITEM_MENTION || function->loss))
        leave_unread(reader->text, reader->line, function->name, why_not_plain(reader, odd));
    if (faults.place.text.start || (odd.text.start && item.kind == ITEM_REMOVAL) || !has_sound_count(reader, function))
        return 0;
    item.kind = odd.text.start ? ITEM_THING : item.kind;

    const uint32_t number = server_text_add(reader->text, &item);
    if (odd.text.start)
        leave_over(reader->text, HOLDS_TEXT, C_ROW_DROPPED, reader->line, number, "%s is left out, %s", function->name,
                   why_not_plain(reader, odd));
    else if (function->loss)
        leave_over(reader->text, HOLDS_TEXT, item.kind == ITEM_THING ? C_ROW_DROPPED : C_VALUE_DROPPED, reader->line,
                   number, "%s is left out: %s", function->name, function->loss);
    else
        leave_optional_arguments(reader, &faults, number);
    return number;
}

static void take_other_call(struct code_reader *reader)
{
    const char *loss = loss_of_follower(reader->call.name);
    const uint32_t number = note_uses(reader, loss != NULL);

    if (loss)
        leave_over(reader->text, HOLDS_TEXT, C_VALUE_DROPPED, reader->line, number, "%.*s is left out: %s",
                   SPAN_SHOWN(reader->call.name), loss);
    else if (span_is(reader->call.name, "AddCharModel"))
        leave_over(reader->text, HOLDS_TEXT, C_ROW_DROPPED, reader->line, 0,
                   "AddCharModel is left out: a skin is no part of a map");
    else if (may_place_something(&reader->call))
        leave_unread(reader->text, reader->line, name_of_call(reader),
                     "because it is not known; if it takes the arguments of CreateObject or CreateVehicle, rename it");
}

static void take_call(struct code_reader *reader, struct span name)
{
    const struct function *function = function_named(name);

    if (!split_call(name, &reader->call)) {
        if (function)
            refuse(reader, name,
                   *reader->call.end ? "is never closed; it lacks a )"
                                     : "is never closed; the file has been cut short");
    } else if (!function) {
        take_other_call(reader);
    } else if (function->effect == CALL_CHANGES_VEHICLE) {
        change_vehicle(reader, function);
    } else if (function->effect == CALL_ADDS_MODEL) {
        take_added_model(reader->text, function, &reader->call, reader->line, &reader->constants, &reader->listings);
    } else {
        assign_variable(reader, take_item(reader, function));
    }
}

/* What follows these words declares a function, and does not call it. */
static bool is_declarator(struct span word)
{
    return span_is(word, "native") || span_is(word, "forward") || span_is(word, "stock") || span_is(word, "public") ||
           span_is(word, "define");
}

/* Angle brackets name a library, and quotes a part of the script. */
static void note_included_file(struct code_reader *reader, const char *quote)
{
    const char *name = in_source(reader->text, quote);

    report(reader->map, C_UNCHECKED, place_of_call(reader),
           "%.*s\" is not followed; if it places anything, name it as an input too",
           SPAN_SHOWN(((struct span){name, 1 + strcspn(name + 1, "\"\r\n")})));
}

static void take_word(struct code_reader *reader, struct span word, struct span previous)
{
    const char *next = after_blanks(span_end(word));

    if (*next == '(' && !is_declarator(previous))
        take_call(reader, word);
    else if (*next == '"' && span_is(word, "include"))
        note_included_file(reader, next);
    else if (!*span_end(word) && word.length >= SHORTEST_CUT_NAME && !span_is(previous, "define") &&
             starts_function_name(word))
        refuse(reader, word, "has no arguments; the file has been cut short");
}

void read_calls(struct server_text *text)
{
    struct map *map = text->map;
    const char *code = pawn_bare_code(map, text->document.name, text->code);
    struct code_reader reader = {map, text, {map->heap, code}, {.exact_case = true}, {map->heap}, .line = 1};
    struct span previous = {code, 0};

    if (!code)
        return;
    text->code.start = code;
    for (const char *at = code; *at && !reader.has_failed;) {
        const struct span word = word_at(at);
        if (word.length == 0) {
            reader.line += ends_line(at++);
            continue;
        }
        if (!is_digit(*at))
            take_word(&reader, word, previous);
        previous = word;
        at = span_end(word);
    }
    buffer_release(&reader.key);
}
