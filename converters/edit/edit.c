#include "edit/edit.h"

#include "records/keys.h"

bool edit_before_port(struct session *session)
{
    if (!session->input_keys)
        session->input_keys = keys_take(session->map, session->context);
    replace_models(session);
    return !map_failed(session->map) && select_rows(session);
}

bool edit_after_port(struct session *session, const struct limits *limits)
{
    transform_map(session->map, &session->options.rotate, &session->options.move);

    const bool has_merged = session->options.merge && merge_files(session);
    return (!map_failed(session->map) && split_files(session, limits)) || has_merged;
}
