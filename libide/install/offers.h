/* The mods' files by name, and which mod wins where several have one. */
#ifndef IDE_OFFERS_H
#define IDE_OFFERS_H

#include "install/install.h"

/* A mod's file. */
struct offer {
    struct package *mod;
    const char *path;
    bool has_own_line;  /* some line gives its very path, so it answers to no other */
    struct offer *next; /* of the same name, from the same mod or one that loses to it */
};

typedef LIST(struct offer *) offer_list;

/* Sorts them so that each wins over those before it. */
void mods_rank(package_list *mods);

/* Lists the files of the ranked mods. The lines must be joined. */
void offers_collect(struct install *install);

/* The mods' files that the line leads to, one for each mod, the winner first. */
offer_list offers_for(struct install *install, const struct level_line *line);
void report_conflict(const struct package *winner, const struct package *loser, const char *losing_file);

#endif
