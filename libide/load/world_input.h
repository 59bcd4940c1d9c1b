#ifndef IDE_WORLD_INPUT_H
#define IDE_WORLD_INPUT_H

#include "load/loader.h"

extern const struct format WORLD_FORMAT;

#endif
