/* Reading a map, in the steps between which an import adds its own. */
#ifndef IDE_READING_H
#define IDE_READING_H

#include "session/format.h"

/* Finds and loads the inputs and the context, but parses no row. False after an error. */
bool load_files(struct session *session);

/* Settles the game, unless it is known, and parses every file. False after an error. */
bool load_records(struct session *session);

/* Reads the option "target" as files of `game`. NULL if it is not set. Unless it must be whole, loose files will do. */
struct map *load_target(struct session *session, enum game game, bool must_be_whole);

#endif
