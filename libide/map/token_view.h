/* Some of IV's rows are held as tokens, although it is known where their positions stand. */
#ifndef IDE_TOKEN_VIEW_H
#define IDE_TOKEN_VIEW_H

#include "map/map.h"

/* A stand-in for the record that has those columns as fields, or NULL if the record is no such row. */
struct ide_record *token_view(struct heap *heap, const struct ide_record *record);

/* Writes the values that have changed in the view back into the record's tokens. */
void token_view_store(struct heap *heap, const struct ide_record *view, struct ide_record *record);

#endif
