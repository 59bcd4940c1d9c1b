/* Names that a game or Mod Loader has a use of its own for. */
#ifndef IDE_TAKEN_NAMES_H
#define IDE_TAKEN_NAMES_H

#include "dialects/games.h"

/* The TXDs that the game loads by itself, with spaces between. */
const char *own_txds(enum game game);

/* In any of the games, since the lists differ only a little. */
bool is_taken_txd_name(const char *name);
bool is_taken_model_name(const char *name);

#endif
