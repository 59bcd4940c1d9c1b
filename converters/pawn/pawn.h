/* Maps for SA-MP and open.mp, which are calls in Pawn code. */
#ifndef IDE_PAWN_H
#define IDE_PAWN_H

#include "session/format.h"

extern const struct format PAWN_FORMAT;

#endif
