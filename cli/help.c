#include "cli.h"

#include <string.h>

enum { USAGE_WIDTH = 53, OPTION_WIDTH = 21 };

static void print_verbs(FILE *stream, const struct verb *only)
{
    fputs("Examples:\n", stream);
    for (const struct verb *verb = VERBS; verb->name; verb++)
        if (!only || verb == only)
            fputs(verb->examples, stream);
    fputs("\nUsage:\n", stream);
    for (const struct verb *verb = VERBS; verb->name; verb++)
        if (!only || verb == only)
            fprintf(stream, "  gtamap %s %-*s %s\n", verb->name, USAGE_WIDTH - (int)strlen(verb->name), verb->usage,
                    verb->doc);
}

static void print_list(FILE *stream, const char *start, const char *list)
{
    fputs(start, stream);
    for (size_t i = 0; ide_list(list, i); i++)
        fprintf(stream, "%s%s", i == 0 ? "" : ide_list(list, i + 1) ? ", " : " or ", ide_list(list, i));
}

static void print_inputs(FILE *stream)
{
    fputs("INPUT is a folder, a level file such as gta.dat, an object.dat, - for standard input, or one of\n ", stream);
    for (size_t i = 0; ide_list("formats", i); i++) {
        const char *extensions = ide_detail("formats", ide_list("formats", i), "extensions");
        if (*extensions && ide_detail("formats", ide_list("formats", i), "read"))
            fprintf(stream, " %s", extensions);
    }
    fputc('\n', stream);
}

void print_help(FILE *stream, const struct verb *verb)
{
    print_verbs(stream, verb);
    print_list(stream, "\nGAME is ", "games");
    fputs(".\n", stream);
    if (!verb || verb_takes(verb->name, "section")) {
        print_list(stream, "FORMAT is ", "outputs");
        fputs("; without it, the extension of OUT decides.\n", stream);
    }
    if (!verb || verb_takes(verb->name, "with"))
        print_inputs(stream);
    fputs("\nOptions:\n", stream);
    for (size_t i = 0; ide_list("options", i); i++) {
        const char *name = ide_list("options", i);
        const char *value = ide_detail("options", name, "value");
        if (!verb || verb_takes(verb->name, name))
            fprintf(stream, "  --%s %-*s%s\n", name, OPTION_WIDTH - (int)strlen(name), value ? value : "",
                    ide_detail("options", name, "help"));
    }
    fputs(
        "  --version\n\nExit codes: 0 done, 1 bad data, 2 bad usage, 3 refused by --strict, 4 cannot read or write.\n",
        stream);
}
