/* Where a row lies, seen from above. */
#ifndef IDE_FOOTPRINT_H
#define IDE_FOOTPRINT_H

#include "map/record.h"
#include "session/options.h"

enum verdict { OUTSIDE, INSIDE, UNPLACED };

/* A volume is inside if it overlaps the area, and any other record if its first position is in it. */
enum verdict record_in_area(const struct ide_record *record, const struct area *area);

#endif
