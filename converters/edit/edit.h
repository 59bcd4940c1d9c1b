/* Changes to a map within one game. A port runs between selecting and turning. */
#ifndef IDE_EDIT_H
#define IDE_EDIT_H

#include "map/models.h"
#include "session/session.h"

/* The first step, and the two after a port. The last gives whether files were added, removed or rearranged. */
void begin_edits(struct session *session);
void move_map(struct session *session, const struct shift *shift);
bool arrange_files(struct session *session, const struct limits *limits);

/* The steps, in their order. Each follows the session's options; those that can rearrange files say if they did. */
void replace_models(struct session *session);
bool select_rows(struct session *session);
void transform_map(struct map *map, const struct turn *turn, const struct shift *shift);
bool merge_files(struct session *session);
bool split_files(struct session *session, const struct limits *limits);

/* unused.c: marks as removed each row outside the world that no row in it needs. */
void remove_unused(struct map *map, const struct models *models);

/* Whether the row, or the group that it heads, has a place in the world and not on a model. */
bool is_in_world(const struct ide_record *head);

/* For a row that a selection leaves out because it cannot judge it. */
void report_unselectable(struct map *map, const struct ide_record *record);

/* pattern.c: whether the word is the placement's id, or the name behind its hash. */
bool places_exactly(const struct ide_record *record, const char *word);

void warn_of_no_match(struct map *map, const struct models *models, const char *option, const char *word);

#endif
