/* The words in a pedestrian's row that a game stops on if it does not know them. */
#ifndef IDE_PED_WORDS_H
#define IDE_PED_WORDS_H

#include "dialects/dialect.h"

/* The word itself if the game knows it, or if its words are not known; otherwise the nearest that it has. */
const char *ped_word_in(enum game game, enum field_id field, const char *word);

#endif
