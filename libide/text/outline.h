/* Divides a text file into lines and sections. This is the same in every game, so it comes before detection. */
#ifndef IDE_OUTLINE_H
#define IDE_OUTLINE_H

#include "map/map.h"

/* Takes the file's bytes as its source. False, after an error, if they are not text. */
bool text_decode(struct map *map, struct file *file, struct span bytes);

/* Fills file->lines from its source. False, after an error, if a line is too long. */
bool text_outline(struct map *map, struct file *file);

/* Sets the kind and medium of a decoded file from its content. False if it is not map data. */
bool text_recognise(struct file *file);

/* Takes the next line, with its line end, off the text. False when there is none. */
bool next_line(struct span *text, struct span *line);

#endif
