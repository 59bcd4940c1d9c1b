/* The words that a game has built in for a column. Those of `type` and `class` are among the meanings. */
#ifndef IDE_WORDS_H
#define IDE_WORDS_H

#include "dialects/dialect.h"

/* Empty if the column takes any word, or one from a data file such as handling.cfg. */
text_list words_of(struct heap *heap, enum field_id field, enum game game);

/* The word itself if the game knows it, or if its words are not known; otherwise the nearest that it has. */
const char *nearest_word(enum field_id field, enum game game, const char *word);

#endif
