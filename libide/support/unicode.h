/* Text encodings. In memory, names are UTF-8; only a latin-1 file's source lines stay as they were. */
#ifndef IDE_UNICODE_H
#define IDE_UNICODE_H

#include "support/buffer.h"
#include "support/names.h"

#include <stdint.h>

enum encoding { ENCODING_UTF8, ENCODING_LATIN1, ENCODING_UTF16LE, ENCODING_UTF16BE, ENCODING_COUNT };

#define UTF8_BOM "\xEF\xBB\xBF"

extern const char *const ENCODING_NAMES[ENCODING_COUNT];

bool is_ascii(struct span text);
bool is_utf8(struct span text);
struct span without_bom(struct span text);

/* As span_trim(), but also without the no-break and zero-width spaces that come with pasted text. */
struct span without_spaces(struct span text);

/* UTF-16 if it has that byte-order mark, else UTF-8 if it is valid, else latin-1. */
enum encoding encoding_of(struct span bytes);

/* Reads one character and steps over it. A byte that is not UTF-8 counts as latin-1. */
uint32_t utf8_next(const char **at, const char *end);

enum { UTF8_LONGEST = 4 };

/* Gives the number of bytes. */
size_t utf8_store(char out[UTF8_LONGEST], uint32_t character);
void utf8_add(struct buffer *out, uint32_t character);

/* Adds `bytes` as UTF-8. False for broken UTF-16. */
bool decode_text(struct buffer *out, struct span bytes, enum encoding encoding);

/* Adds UTF-8 `text` in the encoding. False if latin-1 lacks a character, which then stays UTF-8. */
bool encode_text(struct buffer *out, struct span text, enum encoding encoding);

/* Both ranges of control codes, and the marks that break a line or reverse its direction. */
bool steers_terminal(uint32_t character);

/* Adds the text with ? for each of those: names are the user's, and must not steer a terminal. */
void add_printable(struct buffer *out, const char *text);

/* Whether the byte is a later one of its character, so that a text must not be cut before it. */
static inline bool utf8_continues(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* A UTF-16 file is held as UTF-8. */
static inline enum encoding held_encoding(enum encoding encoding)
{
    return encoding == ENCODING_LATIN1 ? ENCODING_LATIN1 : ENCODING_UTF8;
}

#endif
