/* Text that must stay text in a spreadsheet. */
#include "table/sheet.h"

/* Beside digits, these make a number, a time or a date in some common language. */
static const char NUMBER_WORDS[] =
    "e d t a p am pm jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july "
    "august "
    "september october november december mrz mai okt dez januar februar juni juli oktober dezember janv fevr mars avr "
    "juin juil ene abr ago dic gen mag giu lug set ott fev out";

static const char TRUTH_WORDS[] = "true false wahr falsch vrai faux verdadero falso vero verdadeiro";

static bool looks_like_number(const char *text)
{
    char word[16];

    if (strpbrk(text, "_@") || !strpbrk(text, "0123456789"))
        return false;

    while (*text) {
        size_t length = 0;
        for (; is_letter(*text) && length + 1 < sizeof word; text++)
            word[length++] = *text;
        word[length] = '\0';
        if (length > 0 ? !name_in(word, NUMBER_WORDS) : !strchr("0123456789.,:/+-%$() ", *text))
            return false;

        text += length == 0;
    }
    return true;
}

static bool needs_protection(const char *text)
{
    return strchr("=+-@'#\t\r ", text[0]) || looks_like_number(text) ||
           (strchr("tfwvTFWV", text[0]) && name_in(text, TRUTH_WORDS));
}

void sheet_add_text(struct buffer *out, const char *text)
{
    const bool is_quoted = strpbrk(text, ",;\"\t\r\n") != NULL;

    if (is_quoted)
        buffer_add_char(out, '"');
    if (needs_protection(text))
        buffer_add_char(out, '\'');
    for (; *text; text++) {
        if (*text == '"')
            buffer_add_char(out, '"');
        buffer_add_char(out, *text);
    }
    if (is_quoted)
        buffer_add_char(out, '"');
}
