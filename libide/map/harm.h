/* What a finding does to the game, for lists that put the worst first. */
#ifndef IDE_HARM_H
#define IDE_HARM_H

#include "map/diagnostics.h"

enum harm { HARM_STOPS_GAME, HARM_IS_MISSED, HARM_OTHER, HARM_COUNT };

enum harm harm_of(enum code_id code);

#endif
