/* Items become the rows of IPLs. */
#ifndef IDE_ROWS_H
#define IDE_ROWS_H

#include "server/server_text.h"

/* Gives each spot its place and, where the game can show it, its record. Own models must have their definitions. */
void add_rows_of_texts(struct session *session, const server_text_list *texts);

#endif
