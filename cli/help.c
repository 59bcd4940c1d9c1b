#include "cli.h"

enum { READERS = VERB_CONVERT | VERB_CHECK | VERB_INFO, ALL_VERBS = READERS | VERB_FLAGS };

/* Each piece shows in the command's own help, and in that of its verbs. */
static const struct piece {
    unsigned verbs;
    const char *text;
} PIECES[] = {
    {ALL_VERBS, "Examples:\n"},
    {VERB_CONVERT, "  gtamap convert vice/data/gta_vc.dat --to sa --target sa/data/gta.dat -o modloader/vice/\n"
                   "  gtamap convert LAe.ipl --to json | jq '.ipl.inst[].z += 10' | gtamap convert - -o LAe.ipl\n"
                   "  gtamap convert sa/data/gta.dat --to csv -o sheets/ && gtamap convert sheets/ -o edited/\n"
                   "  gtamap convert sa/data/gta.dat -o map.svg\n"},
    {VERB_CHECK, "  gtamap check mymod/ --with sa/data/gta.dat\n"},
    {VERB_INFO, "  gtamap info sa/data/gta.dat\n"},
    {VERB_FLAGS, "  gtamap flags 0x105 --from vc --to sa\n"},
    {ALL_VERBS, "\nUsage:\n"},
    {VERB_CONVERT, "  gtamap convert INPUT... [--to GAME] [--to FORMAT] [-o OUT]   port, export or import a map\n"},
    {VERB_CHECK, "  gtamap check INPUT...                                        find what would trouble the game\n"},
    {VERB_INFO, "  gtamap info INPUT... [--to json]                             show rows, ids and capacity\n"},
    {VERB_FLAGS, "  gtamap flags [VALUE] --from GAME [--to GAME]                 explain or translate flags\n"},
    {ALL_VERBS, "\nGAME is iii, vc, sa, lcs or iv.\n"},
    {VERB_CONVERT, "FORMAT is json, csv, svg, text or binary; without it, the extension of OUT decides.\n"},
    {READERS, "INPUT is an .ide, .ipl, .zon, .opl or object.dat, a folder, a level file such as gta.dat,\n"
              "a .json or .csv file, or - for standard input.\n"},
    {ALL_VERBS, "\nOptions:\n"
                "  --from GAME         the game of the input, where the files do not tell\n"},
    {READERS, "  --with INPUT        context to read but not write: definitions, parents, .col, .img\n"},
    {VERB_CONVERT, "  -o, --output OUT    a file, or a folder if it ends in / or takes several files\n"
                   "  --target INPUT      the install that the result will join\n"
                   "  --ids HOW           keep, auto, the first id, or an ids.csv\n"
                   "  --move X,Y,Z        shift everything that has a world position\n"
                   "  --section NAME      only this section, such as inst or ipl.cars\n"
                   "  --no-source         JSON or CSV with values only\n"
                   "  --euler             rotations as angles in degrees\n"
                   "  --csv-style STYLE   comma, or semicolon with decimal commas\n"
                   "  --dry-run           write nothing but the report\n"
                   "  --force             allow replacing an input\n"},
    {READERS, "  --base FILE         the file that one CSV table came from\n"
              "  --limit NAME=N      raise one of the engine's limits, as a limit adjuster does\n"
              "  --report FILE       every diagnostic, as JSON\n"},
    {VERB_CONVERT | VERB_CHECK, "  --strict            fail on any warning or loss\n"
                                "  --allow CODE        except this one; repeatable\n"},
    {VERB_FLAGS, "  --set NAME          whose flags: object, inst, cull, mirror, light or car_mask\n"},
    {ALL_VERBS, "  --help, --version\n"
                "\nExit codes: 0 done, 1 bad data, 2 bad usage, 3 refused by --strict, 4 cannot read or write.\n"},
};

void print_help(FILE *stream, unsigned verb)
{
    for (size_t i = 0; i < sizeof PIECES / sizeof PIECES[0]; i++)
        if (verb == 0 || PIECES[i].verbs & verb)
            fputs(PIECES[i].text, stream);
}
