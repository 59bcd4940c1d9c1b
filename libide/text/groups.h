/* Records that span several lines. A group with a fault stays unparsed as a whole. */
#ifndef IDE_GROUPS_H
#define IDE_GROUPS_H

#include "text/lexer.h"

/* Where the reader is within an interior. */
enum interior_state { BEFORE_INTERIOR, IN_ENTITIES, BEFORE_ROOM, IN_ROOM, IN_PORTALS };

/* The part that the next line of an mlo section must be. */
enum part interior_next_part(enum interior_state *state, const struct tokens *tokens);

/* Checks each group of a file that has just been read, and gives each room its list of entities. */
void groups_finish(struct map *map, struct file *file);

#endif
