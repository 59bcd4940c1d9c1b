/* A server's file among the inputs: its source, and the items that point into it. */
#ifndef IDE_SERVER_TEXT_H
#define IDE_SERVER_TEXT_H

#include "records/importer.h"
#include "server/item.h"
#include "server/source_text.h"

/* The files that make a folder more than its maps and scripts. */
#define EAGLE_ZONES "eagleZones.txt"
#define ART_CONFIG "artconfig.txt"
#define OWN_FOLDER "gtamap"
#define OWN_DEFINITIONS OWN_FOLDER "/models.definition"
#define OWN_PLACEMENTS OWN_FOLDER "/placements.map"

/* A sum keeps all that was typed. */
enum { SUM_DECIMALS = 9 };

struct server_text {
    struct foreign_file foreign; /* with a spot for each item, in their order */
    struct map *map;
    struct document document;
    struct source_text source;
    struct span code;    /* as long as the source's text, but with blanks for its comments. Items point into this */
    struct file *origin; /* of its records */
    bool is_list;        /* of zones or models: it places nothing itself */
    item_list items;
    own_model_list models;    /* that it defines */
    record_list implied_rows; /* the LODs that a definition gives to its placements */
    double offset[3];         /* that its loader adds to every position */
    const char *rows_path;    /* of its IPL, which several may share */
    const char *resource;     /* the folder whose files all belong with it, or NULL */
    uint32_t outer_dimension; /* that the resource gives to the items without one */
};

typedef LIST(struct server_text *) server_text_list;

/* Adds it to the map. NULL, after an error, if it is no text or the map is of another game. */
struct server_text *server_text_open(struct session *session, const struct document *document);

/* Those of one format, or all for NULL. */
server_text_list server_texts(const struct map *map, const struct format *format);

/* A name for the rows of a whole resource or server, after its folder. */
const char *rows_path_after(const struct server_text *text, const char *folder);

/* Adds an item, and returns its number from 1. */
uint32_t server_text_add(struct server_text *text, const struct item *item);

/* The source's text where the code has this. */
static inline const char *in_source(const struct server_text *text, const char *at)
{
    return text->source.text.start + (at - text->code.start);
}

/* Where the item stood when it was read. */
static inline double position_with_offset(const struct server_text *text, const struct item *item, int axis)
{
    return text->offset[axis] == 0 ? item->position[axis]
                                   : round_to(item->position[axis] + text->offset[axis], SUM_DECIMALS);
}

/* MTA's dimension or SA-MP's virtual world, as the server sees it. */
static inline int32_t world_of_item(const struct item *item)
{
    return item->world == 0 ? (int32_t)item->from->outer_dimension : item->world;
}

/* Notes what an output loses unless it holds as much as `needs`. `item` is a number from 1, or 0. */
void leave_over(struct server_text *text, enum holding needs, enum code_id code, uint32_t line, uint32_t item,
                const char *format, ...) PRINTF_LIKE(6, 7);

/* Notes something that may have a place in the world, but is not understood. `why` starts with "because". */
void leave_unread(struct server_text *text, uint32_t line, const char *what, const char *why);

/* Has `read` called once for all of the format's texts, when the game's own files have been parsed. */
void import_texts_with(struct import *import, const struct format *format, void (*read)(struct importer *importer));

/* Pawn is often named .map. Hands such a document to the format of its content; false if it has none other. */
bool opens_as_other_format(struct import *import, const struct document *document);

/* The `claim_folder` of both formats. */
text_list claim_server_files(struct heap *heap, const text_list *paths, bool has_map_files);

#endif
