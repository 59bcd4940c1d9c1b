#include "edit/edit.h"

#include "edit/spots.h"
#include "edit/torn_streams.h"
#include "records/keys.h"

void begin_edits(struct session *session)
{
    if (!session->input_keys)
        session->input_keys = keys_take(session);
    replace_models(session);
    cut_spots(session->map, &session->options);
}

void move_map(struct session *session, const struct shift *shift)
{
    const struct options *options = &session->options;
    const bool moves = shift->by[0] != 0 || shift->by[1] != 0 || shift->by[2] != 0 || options->rotate.degrees != 0;

    if (moves && (!options->section || name_ends(options->section, SECTIONS[S_INST].name)))
        warn_of_torn_streams(session->map, session->context, &session->io);
    transform_map(session->map, &options->rotate, shift);
    move_spots(session->map, &options->rotate, shift);
}

bool arrange_files(struct session *session, const struct limits *limits)
{
    const bool has_merged = session->options.merge && merge_files(session);
    return (!map_failed(session->map) && split_files(session, limits)) || has_merged;
}
