/* Plans for writing the game's own files. None changes the map. */
#ifndef IDE_SAVE_H
#define IDE_SAVE_H

#include "map/models.h"
#include "session/format.h"

/* Each file in the form that it has; as text; or binary where it can be. */
void plan_own_files(struct session *session, struct plan *plan);
void plan_text_files(struct session *session, struct plan *plan);
void plan_binary_files(struct session *session, struct plan *plan);

/* The section in the option "section", or NO_SECTION if there is none or after an error. */
enum section_id chosen_section(struct session *session);

/* Whether the file is written when only that section is. */
bool file_is_chosen(const struct map *map, const struct file *file, enum section_id section);

/* Makes a binary IPL a text one, with the model names that `models` knows; or a WPL an OPL. */
void file_make_text(struct map *map, struct file *file, const struct models *models);

/* Gives a binary record the layout of a text one. `model` is NULL if that has no name; `row` is scratch space. */
void record_make_text(struct map *map, struct ide_record *record, const char *model, struct row *row);

/* A copy with records of its own, whose links still point at the originals. */
struct file *file_copy(struct map *map, const struct file *file);

#endif
