#include "edit/edit.h"

#include "edit/spots.h"
#include "edit/torn_streams.h"
#include "records/keys.h"

bool edit_before_port(struct session *session)
{
    if (!session->input_keys)
        session->input_keys = keys_take(session);
    replace_models(session);
    cut_spots(session->map, &session->options);
    return !map_failed(session->map) && select_rows(session);
}

static bool moves_placements(const struct options *options)
{
    const double *shift = options->move.by;

    return (shift[0] != 0 || shift[1] != 0 || shift[2] != 0 || options->rotate.degrees != 0) &&
           (!options->section || name_ends(options->section, SECTIONS[S_INST].name));
}

bool edit_after_port(struct session *session, const struct limits *limits)
{
    if (moves_placements(&session->options))
        warn_of_torn_streams(session->map, session->context, &session->io);
    transform_map(session->map, &session->options.rotate, &session->options.move);
    move_spots(session->map, &session->options.rotate, &session->options.move);

    const bool has_merged = session->options.merge && merge_files(session);
    return (!map_failed(session->map) && split_files(session, limits)) || has_merged;
}
