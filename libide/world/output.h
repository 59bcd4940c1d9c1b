/* A map's world files in a result. */
#ifndef IDE_WORLD_OUTPUT_H
#define IDE_WORLD_OUTPUT_H

#include "io/output.h"

/* Adds those that are written. Returns how many it leaves out for being unchanged. */
size_t world_files_plan(const struct map *map, bool changed_only, output_list *items);

/* Says which of them an export leaves out. */
void report_unexported(struct map *map, const char *format, bool holds_water);

/* A diff compares rows, and these files have none. */
void report_world_differences(struct map *map, const struct map *old);

#endif
