/* Finds the calls that make a map, in whatever code surrounds them. */
#include "pawn/pawn.h"

#include "support/numbers.h"

enum { MOST_ARGUMENTS = 20, MAX_NESTING = 32, SHORTEST_CUT_NAME = 6, SHORTEST_UNHELD_NAME = sizeof "CreateActor" - 1 };

/*
 * A letter for each argument: m model; x y z position; a b c angles; r radius; w world; i interior; p the one player
 * who sees it; 1 and 2 colours; v the variable of a vehicle; and a dot for one that does not matter.
 */
static const struct function {
    const char *name;
    enum item_kind kind;
    const char *arguments;
    size_t needed; /* of those; without numbers for all of them but the dots, there is no item */
} FUNCTIONS[] = {
    {"CreateObject", ITEM_OBJECT, "mxyzabc.", 7},
    {"CreateDynamicObject", ITEM_OBJECT, "mxyzabcwip....", 7},
    {"CreateDynamicObjectEx", ITEM_OBJECT, "mxyzabc..wip......", 7},
    {"CreateVehicle", ITEM_VEHICLE, "mxyzc12..", 5},
    {"AddStaticVehicle", ITEM_VEHICLE, "mxyzc12", 5},
    {"AddStaticVehicleEx", ITEM_VEHICLE, "mxyzc12..", 5},
    {"RemoveBuildingForPlayer", ITEM_REMOVAL, ".mxyzr", 6},
    {"LinkVehicleToInterior", ITEM_KIND_COUNT, "vi", 2},
    {"SetVehicleVirtualWorld", ITEM_KIND_COUNT, "vw", 2},
};

/* The starts of the names of other functions that add to the world or change its look. */
static const struct {
    const char *prefixes;
    enum code_id code;
    const char *why;
} UNHELD[] = {
    {"SetObjectMaterial SetDynamicObjectMaterial SetPlayerObjectMaterial", C_VALUE_DROPPED,
     "a placement has no materials"},
    {"AttachObjectTo AttachDynamicObjectTo AttachPlayerObjectTo", C_VALUE_DROPPED,
     "a placement stays where it was made"},
    {"CreatePlayerObject", C_ROW_DROPPED, "its object is for one player"},
    {"CreatePickup CreateDynamicPickup AddStaticPickup CreateActor CreateDynamicActor Create3DTextLabel "
     "CreateDynamic3DTextLabel AddSimpleModel",
     C_ROW_DROPPED, "only objects, removals and vehicles are read"},
};

struct code_reader {
    struct map *map;
    item_list *items;
    struct place place;   /* of the call in hand */
    struct span variable; /* that its result goes to; or empty */
    struct hash vehicles; /* by variable: the position of its item */
    struct span arguments[MOST_ARGUMENTS];
    size_t count;
    bool has_failed;
};

static const struct function *function_named(struct span name)
{
    for (const struct function *function = FUNCTIONS; function < FUNCTIONS + COUNT_OF(FUNCTIONS); function++)
        if (span_is(name, function->name))
            return function;
    return NULL;
}

static const char *after_blanks(const char *at)
{
    while (*at && (unsigned char)*at <= ' ')
        at++;
    return at;
}

static const char *before_blanks(const char *start, const char *at)
{
    while (at > start && (unsigned char)at[-1] <= ' ')
        at--;
    return at;
}

bool pawn_has_items(struct span text)
{
    for (const char *at = text.start; (at = memchr(at, '(', (size_t)(span_end(text) - at))) != NULL; at++) {
        const char *end = before_blanks(text.start, at);
        const char *start = end;
        while (start > text.start && is_word_character(start[-1]))
            start--;
        if (function_named(span_between(start, end)))
            return true;
    }
    return false;
}

static void refuse(struct code_reader *reader, enum code_id code, struct span name, const char *why)
{
    report(reader->map, code, reader->place, "the call of %.*s %s", SPAN_SHOWN(name), why);
    reader->has_failed = true;
}

/* `at` is the opening parenthesis. False after an error. */
static bool split_arguments(struct code_reader *reader, struct span name, const char *at)
{
    const char *start = at + 1;
    size_t depth = 0;

    reader->count = 0;
    for (; *at && *at != ';' && depth <= MAX_NESTING; at++) {
        depth += *at == '(' || *at == '[' || *at == '{';
        depth -= *at == ')' || *at == ']' || *at == '}';
        if (depth == 0 || (depth == 1 && *at == ',')) {
            if (reader->count < MOST_ARGUMENTS)
                reader->arguments[reader->count] = span_trim(span_between(start, at));
            reader->count++;
            start = at + 1;
        }
        if (depth == 0)
            return true;
    }
    refuse(reader, C_BAD_PAWN, name,
           *at ? "is never closed; it lacks a )" : "is never closed; the file has been cut short");
    return false;
}

/* A list of one, such as {5}, stands for its number. */
static bool parse_argument(struct span text, bool must_be_whole, double *number)
{
    uint32_t bits = 0;

    if (text.length > 1 && text.start[0] == '{' && text.start[text.length - 1] == '}')
        text = span_trim((struct span){text.start + 1, text.length - 2});
    if (parse_bits(text, &bits) && must_be_whole)
        *number = signed_bits(bits);
    else if (!parse_real(text, number))
        return false;
    return must_be_whole ? *number >= INT32_MIN && *number <= INT32_MAX && is_whole(*number) : fits_float(*number);
}

/* False if the argument is no plain number. */
static bool take_argument(struct item *item, char role, struct span text)
{
    double number = 0;

    if (role == '.' || role == 'v')
        return true;
    if (!parse_argument(text, !strchr("xyzabcr", role), &number))
        return false;
    if (role >= 'x' && role <= 'z')
        item->position[role - 'x'] = number;
    else if (role >= 'a' && role <= 'c')
        item->angles[role - 'a'] = number;
    else if (role == 'r')
        item->radius = number;
    else if (role == '1' || role == '2')
        item->colors[role - '1'] = (int32_t)number;
    else if (role != 'p')
        *(role == 'm' ? &item->model : role == 'w' ? &item->world : &item->interior) = (int32_t)number;
    return role != 'p' || number == ANY;
}

/* Pawn lets a call name its optional arguments, as in .worldid = 5. */
static char role_of(const struct function *function, size_t position, struct span *text)
{
    static const char *const NAMES[] = {".world", ".interior", ".player"};
    const char *equals = span_starts(*text, ".") ? memchr(text->start, '=', text->length) : NULL;
    const struct span name = *text;

    if (span_is(*text, "_") && position >= function->needed)
        return '.';
    if (!equals || position < function->needed)
        return function->arguments[position];
    *text = span_trim(span_between(equals + 1, span_end(*text)));
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (span_starts(name, NAMES[i]))
            return NAMES[i][1];
    return '.';
}

/* False if the call is left out. */
static bool take_arguments(struct code_reader *reader, const struct function *function, struct item *item)
{
    for (size_t i = 0; i < reader->count && function->arguments[i]; i++) {
        struct span text = reader->arguments[i];
        const char role = role_of(function, i, &text);
        if (take_argument(item, role, text))
            continue;
        if (i < function->needed) {
            report(reader->map, C_ROW_DROPPED, reader->place, "%s is left out, because '%.*s' is no plain number",
                   function->name, SPAN_SHOWN(text));
            return false;
        }
        report(reader->map, C_VALUE_DROPPED, reader->place, "'%.*s' is left out of %s, because %s", SPAN_SHOWN(text),
               function->name, role == 'p' ? "a map is for all players" : "it is no plain number");
    }
    if (reader->count >= function->needed && reader->count <= strlen(function->arguments))
        return true;
    report(reader->map, C_BAD_PAWN, reader->place, "%s has %zu arguments, but takes %zu to %zu; %s", function->name,
           reader->count, function->needed, strlen(function->arguments),
           reader->count < function->needed ? "add the missing ones" : "write decimals with a point");
    return false;
}

static void **vehicle_in(struct code_reader *reader, struct span variable)
{
    return hash_slot(reader->map->heap, &reader->vehicles,
                     arena_copy(reader->map->heap, variable.start, variable.length));
}

static void change_vehicle(struct code_reader *reader, const struct function *function)
{
    const size_t *position = *vehicle_in(reader, reader->arguments[0]);

    if (position)
        take_arguments(reader, function, &reader->items->items[*position]);
    else
        report(reader->map, C_VALUE_DROPPED, reader->place, "%s is left out, because '%.*s' is no vehicle of this map",
               function->name, SPAN_SHOWN(reader->arguments[0]));
}

static void take_item(struct code_reader *reader, const struct function *function)
{
    struct heap *heap = reader->map->heap;
    const bool is_vehicle = function->kind == ITEM_VEHICLE;
    struct item item = {function->kind,
                        .interior = is_vehicle ? 0 : ANY,
                        .world = is_vehicle ? 0 : ANY,
                        .has_world = true,
                        .colors = {ANY, ANY},
                        .place = reader->place};
    const bool is_taken = take_arguments(reader, function, &item);

    if (is_vehicle && reader->variable.length > 0)
        *vehicle_in(reader, reader->variable) =
            is_taken ? arena_clone(heap, &reader->items->count, sizeof(size_t)) : NULL;
    if (is_taken)
        LIST_PUSH(heap, *reader->items, item);
}

/* A server's own function may place something too. Nothing tells what, so it must not pass in silence. */
static bool looks_like_placing(const struct code_reader *reader)
{
    double number = 0;

    for (size_t i = 0; i < strlen("mxyzc"); i++)
        if (i >= reader->count || !parse_argument(reader->arguments[i], i == 0, &number) || (i == 0 && number < 1))
            return false;
    return true;
}

static bool names_world_part(struct span name)
{
    for (; name.length > 0; name = (struct span){name.start + 1, name.length - 1})
        if (span_starts(name, "Obj") || span_starts(name, "Veh") || span_starts(name, "Building"))
            return true;
    return false;
}

static void take_other_call(struct code_reader *reader, struct span name, const char *parenthesis)
{
    for (size_t i = 0; i < COUNT_OF(UNHELD) && name.length >= SHORTEST_UNHELD_NAME; i++) {
        struct span prefixes = span_of(UNHELD[i].prefixes);
        for (struct span prefix; span_next(&prefixes, " ", &prefix);) {
            if (name.length < prefix.length || memcmp(name.start, prefix.start, prefix.length) != 0)
                continue;
            report(reader->map, UNHELD[i].code, reader->place, "%.*s is left out: %s", SPAN_SHOWN(name), UNHELD[i].why);
            return;
        }
    }
    if (names_world_part(name) && is_digit(*after_blanks(parenthesis + 1)) &&
        split_arguments(reader, name, parenthesis) && looks_like_placing(reader))
        report(reader->map, C_ROW_DROPPED, reader->place,
               "%.*s is left out, since it is not known; if it takes the arguments of CreateObject or CreateVehicle, "
               "rename it",
               SPAN_SHOWN(name));
}

/* The variable in "car[2] = ", which ends at `end`; or nothing. */
static struct span assigned_variable(const char *code, const char *end)
{
    const char *equals = before_blanks(code, end);

    if (equals == code || equals[-1] != '=')
        return (struct span){end, 0};
    end = before_blanks(code, equals - 1);
    const char *start = end;
    while (start > code && (is_word_character(start[-1]) || start[-1] == '[' || start[-1] == ']'))
        start--;
    return span_between(start, end);
}

static void take_call(struct code_reader *reader, struct span name, const char *parenthesis)
{
    const struct function *function = function_named(name);

    if (!function)
        take_other_call(reader, name, parenthesis);
    else if (split_arguments(reader, name, parenthesis))
        (function->kind == ITEM_KIND_COUNT ? change_vehicle : take_item)(reader, function);
}

/* What follows these words declares a function, and does not call it. */
static bool is_declarator(struct span word)
{
    return span_is(word, "native") || span_is(word, "forward") || span_is(word, "stock") || span_is(word, "public") ||
           span_is(word, "define");
}

static void check_last_word(struct code_reader *reader, struct span word)
{
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS) && word.length >= SHORTEST_CUT_NAME && !reader->has_failed; i++)
        if (strncmp(FUNCTIONS[i].name, word.start, word.length) == 0)
            refuse(reader, C_BAD_PAWN, word, "has no arguments; the file has been cut short");
}

void pawn_read(struct map *map, const struct document *document, struct span text, item_list *items)
{
    const char *name = document->name;
    const char *code = pawn_bare_code(map, name, text);
    struct code_reader reader = {map, items, place_at(name, 1), .vehicles.exact_case = true};
    struct span previous = {code, 0};

    if (code && !pawn_has_items(text))
        report(map, C_NOT_MAP_DATA, place_at(name, 0),
               "this is no map: it has no call such as CreateObject or CreateVehicle");
    for (const char *at = code; at && *at && !reader.has_failed;) {
        const char *start = at;
        while (is_word_character(*at))
            at++;
        if (at == start) {
            reader.place.line += ends_line(at++);
            continue;
        }
        const struct span word = span_between(start, at);
        const char *next = after_blanks(at);
        if (*next == '(' && !is_declarator(previous)) {
            reader.variable = assigned_variable(code, start);
            take_call(&reader, word, next);
        } else if (*at == '\0' && !span_is(previous, "define")) {
            check_last_word(&reader, word);
        }
        previous = word;
    }
}
