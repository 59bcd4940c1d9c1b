/* The models that a server adds, in artconfig.txt or in a script. */
#ifndef IDE_MODEL_LIST_H
#define IDE_MODEL_LIST_H

#include "pawn/arguments.h"

#define MODELS_FOLDER "models"

/* Adds the model of a call to the text. `listings` starts as all zeros. */
void take_added_model(struct server_text *text, const struct function *function, const struct call *call, uint32_t line,
                      struct constants *constants, struct hash *listings);

/* Gives each object of the texts its model, and each model the farthest that one of its objects is drawn. */
void find_added_models(const server_text_list *texts);

#endif
