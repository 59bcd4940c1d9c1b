/* jansson sees one small value at a time. Each call moves the cursor past its value, even a wrong one. */
#ifndef IDE_DECODE_H
#define IDE_DECODE_H

#include "records/cursor.h"
#include "records/raw_record.h"

/* Adds the text of a string. `what` names it in an error. */
bool decode_string(struct cursor *from, const char *what, struct buffer *out);

/* Fills `data` with an object's members. After a success they live until heap_pop_cleanup(), which must follow. */
bool decode_object(struct cursor *from, datum_list *data);

/* The same for an object with parts of its own, as jansson's tree. NULL after an error. */
const struct json_t *decode_tree(struct cursor *from, const char *what);

/* Parses a value that is not used, so that a mistake in it is still an error. The cursor holds nothing else. */
bool decode_is_valid(struct cursor *value);

#endif
