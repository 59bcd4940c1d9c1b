#include "edit/edit.h"

bool edit_before_port(struct session *session)
{
    (void)session;
    return false;
}

bool edit_after_port(struct session *session, const struct limits *limits)
{
    if (session->options.move.is_set)
        move_map(session->map, session->options.move.by);
    return split_files(session, limits);
}
