/* docs/diagnostics.md: every code, with its cause and cure. */
#include "generator.h"

#include "map/diagnostics.h"

static const char INTRODUCTION[] =
    "# Diagnostics\n\n" GENERATED_PAGE "\n"
    "A diagnostic reads `harbour.ide:12: loss: vc has no flag IS_TREE [flag-dropped]`. The code in brackets is\n"
    "stable; the wording is not. Repeats of a code are folded on the screen, and `--report FILE` holds them all, as\n"
    "[JSON](../schemas/report.json). `--strict` fails on any warning or loss that `--allow CODE` does not accept.\n";

static const struct {
    enum severity severity;
    const char *heading;
    const char *meaning;
} GROUPS[] = {
    {SEVERITY_ERROR, "Errors", "The run fails, and nothing is written. The exit code is 1 unless the table has one."},
    {SEVERITY_WARNING, "Warnings", "The run goes on. Those marked so are errors in `gtamap check`."},
    {SEVERITY_LOSS, "Losses", "Something in the source is not in the result."},
    {SEVERITY_GUESS, "Guesses", "Something in the result was not in the source."},
    {SEVERITY_NOTE, "Notes", "Nothing is wrong."},
};

static void add_code(struct buffer *out, const struct code *code)
{
    buffer_format(out, "| `%s`", code->name);
    if (code->in_check != code->severity)
        buffer_format(out, " (%s in `check`)", SEVERITY_NAMES[code->in_check]);
    if (code->status != IDE_BAD_DATA)
        buffer_format(out, " (exit %d)", (int)code->status);
    buffer_format(out, " | %s | %s |\n", code->cause, code->cure);
}

void write_diagnostics_page(struct buffer *out)
{
    buffer_add_text(out, INTRODUCTION);
    for (size_t group = 0; group < COUNT_OF(GROUPS); group++) {
        buffer_format(out, "\n## %s\n\n%s\n\n| Code | Cause | Cure |\n|---|---|---|\n", GROUPS[group].heading,
                      GROUPS[group].meaning);
        for (size_t i = 0; i < CODE_COUNT; i++)
            if (CODES[i].severity == GROUPS[group].severity)
                add_code(out, &CODES[i]);
    }
}
