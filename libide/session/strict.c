#include "session/strict.h"

/* A check makes errors of some warnings, which must still count. */
static bool offends_strict(const struct ide_diagnostic *diagnostic)
{
    const enum severity severity = CODES[diagnostic->code].severity;

    if (diagnostic->is_outdated || diagnostic->code == C_STRICT)
        return false;
    return severity == SEVERITY_WARNING || severity == SEVERITY_LOSS ||
           (severity == SEVERITY_ERROR && diagnostic->is_finding);
}

bool session_passes_strict(struct session *session)
{
    struct buffer codes = {&session->heap};
    bool is_listed[CODE_COUNT] = {false};

    if (!session->options.strict || map_failed(session->map))
        return !map_failed(session->map);
    FOR_EACH (const struct ide_diagnostic *, diagnostic, session->log.diagnostics) {
        if (!offends_strict(diagnostic) || session->options.allowed[diagnostic->code] || is_listed[diagnostic->code])
            continue;
        is_listed[diagnostic->code] = true;
        buffer_add_item(&codes, ", ", CODES[diagnostic->code].name);
    }
    if (codes.size > 0)
        report(session->map, C_STRICT, NOWHERE, "--strict refuses %s; accept a code with --allow", buffer_text(&codes));
    return codes.size == 0;
}
