#include "api/call.h"

struct call {
    ide_map *handle;
    enum call_kind kind;
    call_job *job;
    const void *arguments;
};

void session_keep_diagnostics(struct session *session)
{
    ide_map *handle = (ide_map *)session;

    diagnostics_keep(session, handle->shown);
    handle->shown = session->log.diagnostics.count;
}

static void run_call(void *context)
{
    const struct call *call = context;
    ide_map *handle = call->handle;
    struct session *session = &handle->session;

    if (handle->depth > 1 && call->kind != CALL_SETS) {
        report(session->map, C_USAGE, NOWHERE,
               "a callback may set options and look at the map, but not change or write it");
    } else if (call->kind == CALL_READS) {
        const struct heap_mark mark = heap_set_mark(&session->heap);
        handle->shown = session->log.diagnostics.count;
        call->job(session, call->arguments);
        session_keep_diagnostics(session);
        heap_rewind(&session->heap, mark);
    } else {
        call->job(session, call->arguments);
    }
}

ide_status session_call(ide_map *handle, enum call_kind kind, call_job *job, const void *arguments)
{
    struct log *log = &handle->session.log;
    const ide_status outer_status = log->status;
    struct call call = {handle, kind, job, arguments};

    log->status = IDE_OK;
    handle->depth++;
    if (!handle->out_of_memory && !heap_guard(&handle->session.heap, run_call, &call))
        handle->out_of_memory = true;

    const ide_status status = handle->out_of_memory ? IDE_SYSTEM_ERROR : log->status;
    if (--handle->depth == 0) {
        handle->shown = SIZE_MAX;
        log->is_cancelled = false;
    } else {
        /* The call that ran the callback goes on as it was. */
        log->status = handle->out_of_memory ? IDE_SYSTEM_ERROR : outer_status;
    }
    return status;
}

static void refuse(struct session *session, const void *arguments)
{
    const char *const *texts = arguments;

    report(session->map, C_USAGE, NOWHERE, "%s%s", texts[0], texts[1]);
}

ide_status session_refuse(ide_map *handle, const char *message, const char *word)
{
    return session_call(handle, CALL_SETS, refuse, (const void *)(const char *const[]){message, word});
}

static void read_once(struct session *session, const void *job)
{
    if (session->map->game != NO_GAME || session->failure != IDE_OK) {
        report(session->map, C_USAGE, NOWHERE, "a map is read only once");
        return;
    }
    (*(call_job *const *)job)(session, NULL);
    session->failure = session->log.status;
}

ide_status session_read(ide_map *handle, call_job *job)
{
    return session_call(handle, CALL_CHANGES, read_once, (const void *)&job);
}

bool session_is_read(struct session *session)
{
    if (session->failure != IDE_OK) {
        session->log.status = session->failure;
        return false;
    }
    if (session->map->game == NO_GAME)
        report(session->map, C_USAGE, NOWHERE, "the map has not been read");
    return session->map->game != NO_GAME;
}

bool session_is_ready(struct session *session)
{
    return session_is_read(session) && map_sweep(session->map);
}
