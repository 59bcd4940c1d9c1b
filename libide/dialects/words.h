/* The words that a game has built in for a column. Those of `type` and `class` are among the meanings. */
#ifndef IDE_WORDS_H
#define IDE_WORDS_H

#include "dialects/dialect.h"

/* Empty if the column takes any word, or one from a data file such as handling.cfg. */
text_list words_of(struct heap *heap, enum field_id field, enum game game);

#endif
