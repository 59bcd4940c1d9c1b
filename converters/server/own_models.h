/* A server's own models become definitions and assets, as a mod would have them. */
#ifndef IDE_OWN_MODELS_H
#define IDE_OWN_MODELS_H

#include "server/server_text.h"

/* A model that the text defines on that line. */
struct own_model *own_model_add(struct server_text *text, uint32_t line, const char *name);

/* The file at a path below `folder`, written in any case. Without a source if there is none. */
struct asset loose_asset_at(const struct server_text *text, struct hash *listings, const char *folder,
                            const char *path);

/* Gives every model of the texts a definition with a free id, in an IDE beside the IPL of the text's rows. */
void define_own_models(struct session *session, const server_text_list *texts);

/* Once LODs are linked: the game gives no collision to what is drawn too far, so those distances come down. */
void keep_own_models_solid(const server_text_list *texts);

#endif
