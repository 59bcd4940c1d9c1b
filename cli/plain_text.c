/* Text from files and arguments, made safe for a terminal. */
#include "cli.h"

#include <stdint.h>

/* Reads one character. A byte that is not UTF-8 counts as latin-1. */
static uint32_t next_character(const char *text, size_t length, size_t *at)
{
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char first = (unsigned char)text[(*at)++];
    const size_t more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : first >= 0xC0;
    uint32_t character = first & 0x3FU >> more;

    for (size_t i = 0; i < more; i++) {
        if (*at + i == length || (text[*at + i] & 0xC0) != 0x80)
            return first;
        character = character << 6 | ((unsigned char)text[*at + i] & 0x3FU);
    }
    if (more == 0 || character < SMALLEST[more] || character > 0x10FFFF)
        return first;
    *at += more;
    return character;
}

/* Both ranges of control codes, and the marks that break a line or reverse its direction. */
static bool steers_terminal(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0) || (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

size_t plain_width(const char *text, size_t length)
{
    size_t width = 0;

    for (size_t at = 0; at < length; width++)
        next_character(text, length, &at);
    return width;
}

void print_plain(const char *text, size_t length)
{
    for (size_t at = 0, start = 0; at < length; start = at) {
        const uint32_t character = next_character(text, length, &at);
        if (steers_terminal(character))
            fputc(' ', stderr);
        else if (character >= 0x80 && at - start == 1)
            fprintf(stderr, "%c%c", (int)(0xC0 | character >> 6), (int)(0x80 | (character & 0x3F)));
        else
            fwrite(text + start, 1, at - start, stderr);
    }
}
