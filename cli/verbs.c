#include "cli.h"

/* clang-format off */
const struct verb VERBS[] = {
    {"port", "INPUT... --to GAME --target INSTALL -o FOLDER", "make a complete mod for another game, or a server",
     "  gtamap port vice/data/gta_vc.dat --to sa --target sa/data/gta.dat -o modloader/vice/\n"
     "  gtamap port vice/data/gta_vc.dat --to mta -o resources/vice/\n"},
    {"convert", "INPUT... [--to GAME] [--to FORMAT] [-o OUT]", "export, import or edit a map",
     "  gtamap convert LAe.ipl --to json | jq '.ipl.inst[].z += 10' | gtamap convert - -o LAe.ipl\n"
     "  gtamap convert sa/data/gta.dat --to csv -o sheets/ && gtamap convert sheets/ -o edited/\n"
     "  gtamap convert sa/data/gta.dat -o map.svg\n"
     "  gtamap convert sa/data/gta.dat --area 2200,-1800,2600,-1600 --rotate 90 --merge -o grove/\n"},
    {"diff", "OLD NEW [--tolerance D] [--to json|svg]", "show what changed, by value",
     "  gtamap diff sa/data/gta.dat edited/data/gta.dat -o changes.svg\n"},
    {"check", "INPUT...", "find what would trouble the game",
     "  gtamap check mymod/ --with sa/data/gta.dat\n"},
    {"info", "INPUT... [--to json]", "show rows, ids and capacity",
     "  gtamap info sa/data/gta.dat\n"},
    {"flags", "[VALUE] --from GAME [--to GAME]", "explain or translate flags",
     "  gtamap flags 0x105 --from vc --to sa\n"},
    {NULL},
};
/* clang-format on */
