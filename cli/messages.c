/* Diagnostics on standard error: repeats folded, rows shown, and a count at the end. */
#include "cli.h"
#include "ide_convert.h"
#include "platform.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CODES = 256, ROW_WIDTH = 110, CONTEXT_BEFORE_MARK = 60, MOST_SHOWN = 40 };

/* The order on the screen after a check or a port: what stops the game from loading comes first. */
enum rank { RANK_ERROR, RANK_LIMIT, RANK_LOSS, RANK_WARNING, RANK_GUESS, RANK_NOTE, RANK_VERDICT, RANK_COUNT };

static const struct severity {
    const char *name;
    const char *plural;
    const char *colour;
    size_t shown; /* of each code */
    bool shows_row;
    enum rank rank;
} SEVERITIES[] = {
    {"error", "errors", "\033[1;31m", 20, true, RANK_ERROR},
    {"warning", "warnings", "\033[1;33m", 3, true, RANK_WARNING},
    {"loss", "losses", "\033[1;35m", 1, false, RANK_LOSS},
    {"guess", "guesses", "\033[1;36m", 1, false, RANK_GUESS},
    {"note", "notes", "\033[1;34m", 5, false, RANK_NOTE},
};

enum { SEVERITY_COUNT = sizeof SEVERITIES / sizeof SEVERITIES[0] };

struct tally {
    const char *code;
    const char *severity_name; /* and the row for it, as last looked up */
    const struct severity *severity;
    enum rank rank;
    size_t total;
    size_t in_rank[RANK_COUNT]; /* one code can come with several severities */
    size_t seen;
};

/* Where the diagnostics that a rank can show lie. The rest are repeats, and a port may have one for each row. */
struct stretch {
    size_t first;
    size_t end;
};

struct printer {
    bool has_colour;
    bool is_brief; /* a port's summary follows, and the two share a screen */
    bool is_ranked;
    struct tally tallies[MAX_CODES];
    size_t totals[SEVERITY_COUNT];
    size_t allowed;
    struct stretch stretches[RANK_COUNT];
    bool has_folded;
};

static const struct severity *severity_of(const ide_diagnostic *diagnostic)
{
    const struct severity *severity = SEVERITIES;

    while (severity + 1 < SEVERITIES + SEVERITY_COUNT &&
           strcmp(severity->name, ide_diagnostic_severity(diagnostic)) != 0)
        severity++;
    return severity;
}

static bool is_limit(const ide_diagnostic *diagnostic)
{
    return strstr(ide_diagnostic_code(diagnostic), "limit") != NULL;
}

static enum rank rank_of(const ide_diagnostic *diagnostic)
{
    const enum rank rank = severity_of(diagnostic)->rank;

    if (strcmp(ide_diagnostic_code(diagnostic), "strict") == 0)
        return RANK_VERDICT;
    return rank != RANK_ERROR && is_limit(diagnostic) ? RANK_LIMIT : rank;
}

static struct tally *tally_of(struct printer *printer, const ide_diagnostic *diagnostic)
{
    const char *code = ide_diagnostic_code(diagnostic);
    struct tally *tally = printer->tallies;

    while (tally + 1 < printer->tallies + MAX_CODES && tally->code && tally->code != code)
        tally++;
    tally->code = code;
    if (tally->severity_name != ide_diagnostic_severity(diagnostic)) {
        tally->severity_name = ide_diagnostic_severity(diagnostic);
        tally->severity = severity_of(diagnostic);
        tally->rank = printer->is_ranked ? rank_of(diagnostic) : RANK_ERROR;
    }
    return tally;
}

static void paint(const struct printer *printer, const char *colour)
{
    if (printer->has_colour)
        fputs(colour, stderr);
}

static void print_row(const struct printer *printer, const ide_diagnostic *diagnostic, const char *colour)
{
    size_t length = 0;
    size_t mark = 0;
    size_t mark_length = 0;
    const char *row = ide_diagnostic_row(diagnostic, &length, &mark, &mark_length);

    if (!row || length == 0)
        return;
    const size_t start = mark + mark_length > ROW_WIDTH && mark > CONTEXT_BEFORE_MARK ? mark - CONTEXT_BEFORE_MARK : 0;
    const size_t end = length - start > ROW_WIDTH ? start + ROW_WIDTH : length;
    fputs(start > 0 ? " ..." : "    ", stderr);
    print_plain(row + start, end - start);
    fputs(end < length ? "...\n" : "\n", stderr);
    if (mark_length == 0)
        return;
    fprintf(stderr, "    %*s", (int)ide_printable(row + start, mark - start, NULL, NULL), "");
    paint(printer, colour);
    for (size_t i = ide_printable(row + mark, mark + mark_length < end ? mark_length : end - mark, NULL, NULL); i > 0;
         i--)
        fputc('^', stderr);
    paint(printer, "\033[0m");
    fputc('\n', stderr);
}

static void print_one(const struct printer *printer, const ide_diagnostic *diagnostic, size_t folded)
{
    const struct severity *severity = severity_of(diagnostic);
    const char *file = ide_diagnostic_file(diagnostic) ? ide_diagnostic_file(diagnostic) : "gtamap";
    const char *message = ide_diagnostic_message(diagnostic);

    paint(printer, "\033[1m");
    print_plain(file, strlen(file));
    if (ide_diagnostic_line(diagnostic) > 0)
        fprintf(stderr, ":%zu", ide_diagnostic_line(diagnostic));
    fputs(": ", stderr);
    paint(printer, severity->colour);
    fprintf(stderr, "%s:", severity->name);
    paint(printer, "\033[0m");
    fputc(' ', stderr);
    print_plain(message, strlen(message));
    fprintf(stderr, " [%s]", ide_diagnostic_code(diagnostic));
    if (folded > 0)
        fprintf(stderr, " (and %zu more)", folded);
    fputc('\n', stderr);
    if (severity->shows_row && (!printer->is_brief || severity == SEVERITIES))
        print_row(printer, diagnostic, severity->colour);
}

static size_t how_many_to_show(const struct printer *printer, const ide_diagnostic *diagnostic)
{
    const struct severity *severity = severity_of(diagnostic);

    /* Each is about another limit, so they are no repeats. */
    if (is_limit(diagnostic))
        return MOST_SHOWN;
    if (printer->is_brief && severity != SEVERITIES)
        return 1;
    return severity->shown;
}

static void print_totals(const struct printer *printer)
{
    const char *separator = "gtamap: ";

    for (size_t i = 0; i < SEVERITY_COUNT; i++) {
        if (printer->totals[i] == 0)
            continue;
        fprintf(stderr, "%s%zu %s", separator, printer->totals[i],
                printer->totals[i] == 1 ? SEVERITIES[i].name : SEVERITIES[i].plural);
        separator = ", ";
    }
    if (printer->allowed > 0)
        fprintf(stderr, "%s%zu allowed", separator, printer->allowed);
    fputs(printer->has_folded ? "; --report FILE lists them all\n" : "\n", stderr);
}

static void print_rank(struct printer *printer, const ide_map *map, enum rank rank)
{
    for (size_t i = printer->stretches[rank].first; i < printer->stretches[rank].end; i++) {
        const ide_diagnostic *diagnostic = ide_diagnostic_at(map, i);
        struct tally *tally = tally_of(printer, diagnostic);
        if (tally->rank != rank || tally->seen >= MOST_SHOWN || ide_diagnostic_is_allowed(map, diagnostic))
            continue;
        const size_t shown = how_many_to_show(printer, diagnostic);
        if (++tally->seen > shown)
            continue;
        print_one(printer, diagnostic, tally->seen == shown ? tally->total - shown : 0);
        printer->has_folded |= tally->total > shown;
    }
}

void print_diagnostics(const struct run *run)
{
    const char *no_colour = getenv("NO_COLOR");
    const bool is_port = ide_port_summary(run->map) != NULL;
    struct printer printer = {console_is_terminal(stderr) && !(no_colour && *no_colour), is_port,
                              is_port || run->is_check};
    size_t count = 0;

    for (const ide_diagnostic *diagnostic; (diagnostic = ide_diagnostic_at(run->map, count)); count++) {
        if (ide_diagnostic_is_allowed(run->map, diagnostic)) {
            printer.allowed++;
            continue;
        }
        struct tally *tally = tally_of(&printer, diagnostic);
        struct stretch *stretch = &printer.stretches[tally->rank];
        tally->total++;
        printer.totals[tally->severity - SEVERITIES]++;
        if (tally->in_rank[tally->rank]++ < MOST_SHOWN)
            *stretch = (struct stretch){stretch->end > 0 ? stretch->first : count, count + 1};
    }
    for (enum rank rank = RANK_ERROR; rank < RANK_COUNT; rank++)
        print_rank(&printer, run->map, rank);
    if (count > 0)
        print_totals(&printer);
}
