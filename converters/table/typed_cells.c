#include "table/typed_cells.h"

#include "support/numbers.h"

static enum column_use use_of_type(enum field_type type)
{
    if (type == TYPE_NAME || type == TYPE_QUOTED)
        return type == TYPE_NAME ? USE_NAME : USE_QUOTED;
    if (type == TYPE_LINK)
        return USE_VERBATIM;
    return type == TYPE_HEX || type_is_list(type) ? USE_ANY : USE_NUMBER;
}

/* Layouts may have fields of one name and different types. */
enum column_use column_use_of(enum game game, enum section_id section, const char *column)
{
    const struct layout_list *layouts = SECTIONS[section].layouts;
    enum column_use use = name_starts(column, "angle_") ? USE_NUMBER : USE_VERBATIM;
    bool is_found = false;

    FOR_EACH_ITEM (const struct layout *, layout, *layouts) {
        const int position = game_in(game, layout->games) ? layout_find_name(layout, column) : -1;
        if (position < 0)
            continue;
        const enum column_use its_use = use_of_type(FIELDS[column_field(layout->columns[position])].type);
        use = is_found && its_use != use ? USE_ANY : its_use;
        is_found = true;
    }
    return use;
}

static const char *complaint_of(enum cell_type type, enum column_use use)
{
    if (type == CELL_ERROR)
        return "a formula's error; correct the formula";
    if (type == CELL_UNCOMPUTED)
        return "a formula without its result; open the workbook in a spreadsheet, and save it again";
    if (type == CELL_NUMBER)
        return use == USE_NAME || use == USE_QUOTED
                   ? "a number, which a spreadsheet may have made of the name; format the cell as text, "
                     "and type the name again"
                   : NULL;
    if (use == USE_NUMBER)
        return type == CELL_DATE ? "a date or a time; format the cell as a number, and type the value again"
                                 : "TRUE or FALSE; type a number";
    return type == CELL_DATE ? "a date or a time, which a spreadsheet may have made of the text; format the cell as "
                               "text, and type it again"
                             : "TRUE or FALSE, not text; format the cell as text, and type it again";
}

/* A spreadsheet stores 0.1 + 0.2 as 0.30000000000000004, and shows 15 digits of it. */
static void round_as_shown(double *number)
{
    char digits[NUMBER_SIZE];
    double shown = 0;

    if (parse_real(span_between(digits, print_real(digits, *number)), &shown))
        *number = shown;
}

bool take_typed_cell(struct map *map, const struct sheet *sheet, const struct sheet_row *row, int column,
                     enum column_use use, struct datum *datum)
{
    const enum cell_type type = sheet_cell_type(sheet, row, column);
    const char *complaint = type == CELL_TEXT ? NULL : complaint_of(type, use);
    const struct span trimmed = span_trim(span_of(datum->text));
    char letters[COLUMN_LETTERS_SIZE];

    if (type == CELL_NUMBER && !parse_real(trimmed, &datum->number)) {
        report(map, C_BAD_WORKBOOK, sheet_place(sheet, row, column),
               "cell %s%u is damaged: its value is not what its type says", column_letters((unsigned)column, letters),
               (unsigned)row->line);
        return false;
    }
    if (complaint) {
        report(map, C_CELL_RETYPED, sheet_place(sheet, row, column), "%s, in cell %s%u, is %s", datum->name,
               column_letters((unsigned)column, letters), (unsigned)row->line, complaint);
    } else if (type == CELL_NUMBER && use == USE_NUMBER) {
        datum->kind = DATUM_NUMBER;
        if (trimmed.length > EXACT_DIGITS)
            round_as_shown(&datum->number);
    } else if (use != USE_QUOTED && without_spaces(trimmed).length == 0) {
        datum->kind = DATUM_EMPTY;
    }
    return !complaint;
}
