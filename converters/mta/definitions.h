/* The .definition files of Eagle Loader, whose form our own resources share. */
#ifndef IDE_DEFINITIONS_H
#define IDE_DEFINITIONS_H

#include "server/server_text.h"

/* Where a resource keeps its models, textures and collision. */
struct resource_files {
    const char *folder;
    struct hash packed; /* the entries of its archives, by name */
    struct hash listings;
};

/* Adds the entries of the archives in a folder of the resource. Of two with one name, the first counts. */
void index_archives(const struct server_text *text, struct resource_files *files, const char *inner_folder);

/* Adds the text's models. `zone` is the folder below zones/ for those that name none. */
void read_definitions(struct server_text *text, struct resource_files *files, const char *zone);

#endif
