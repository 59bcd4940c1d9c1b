/* A DFF that holds its collision, as SA-MP and open.mp want it. */
#ifndef IDE_SOLID_MODEL_H
#define IDE_SOLID_MODEL_H

#include "server/cargo.h"

/* Its subject is a struct cargo_model. */
output_writer write_solid_model;

#endif
