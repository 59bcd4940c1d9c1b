/* The readers of a server's map with its models. The first byte chooses the file that is the sample. */
#include "harness.h"

#include <string.h>

#define DEFINITIONS "<d><definition id=\"hut\" txd=\"huts\" flags=\"2\"/><definition id=\"far\"/></d>"
#define PLACEMENTS                                                                                                     \
    "<map><building id=\"hut\" posX=\"1\" posY=\"2\" posZ=\"3\" lodParent=\"far\"/>"                                   \
    "<building id=\"far\" posX=\"1\" posY=\"2\" posZ=\"3\"/></map>"

static const struct {
    const char *folder, *path, *format;
    const char *usual_text;
} FILES[] = {
    {"eagle", "eagle/eagleZones.txt", "mta", "a\n"},
    {"eagle", "eagle/zones/a/a.definition", "mta", DEFINITIONS},
    {"eagle", "eagle/zones/a/a.map", "mta", PLACEMENTS},
    {"eagle", "eagle/zones/a/col/hut.col", "mta", ""},
    {"eagle", "eagle/zones/a/dff/hut.dff", "mta", ""},
    {"own", "own/meta.xml", "mta", "<meta><file src=\"gtamap/models.img\"/></meta>"},
    {"own", "own/gtamap/models.definition", "mta", DEFINITIONS},
    {"own", "own/gtamap/placements.map", "mta", PLACEMENTS},
    {"own", "own/gtamap/models.img", "mta", ""},
    {"samp", "samp/models/artconfig.txt", "pawn", "AddSimpleModel(-1, 19379, -1000, \"hut.dff\", \"huts.txd\");\n"},
    {"samp", "samp/filterscripts/a.pwn", "pawn", "CreateObject(-1000, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);\n"},
    {"samp", "samp/models/hut.dff", "pawn", ""},
};

enum { FILE_COUNT = sizeof FILES / sizeof FILES[0] };

/* NULL if it is refused. */
static ide_map *read_server(size_t chosen, const uint8_t *data, size_t size)
{
    ide_map *map = ide_map_new();

    if (!map)
        return NULL;
    for (size_t i = 0; i < FILE_COUNT; i++)
        if (i != chosen && *FILES[i].usual_text)
            ide_provide_bytes(map, FILES[i].path, FILES[i].usual_text, strlen(FILES[i].usual_text));
    ide_provide_bytes(map, FILES[chosen].path, data, size);
    ide_add_path(map, FILES[chosen].folder);
    if (ide_import(map) == IDE_OK)
        return map;
    ide_map_free(map);
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const size_t chosen = size > 0 ? data[0] % FILE_COUNT : 0;
    ide_map *map = size > 0 ? read_server(chosen, data + 1, size - 1) : NULL;

    if (!map)
        return 0;
    use_map(map, "vc");
    edit_for_server(read_server(chosen, data + 1, size - 1), FILES[chosen].format);
    port_to_server(read_server(chosen, data + 1, size - 1), data[0] / FILE_COUNT % 2 ? "mta" : "pawn");
    return 0;
}
