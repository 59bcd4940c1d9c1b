/* A filterscript and the files of its models, laid out as a server has them. */
#ifndef IDE_SERVER_WRITER_H
#define IDE_SERVER_WRITER_H

#include "session/format.h"

void plan_server_port(struct session *session, struct plan *plan);

#endif
