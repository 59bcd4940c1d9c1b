/* The readers of an install's lists and settings. The first byte chooses the file that is the sample. */
#include "harness.h"

#include <string.h>

static const struct {
    const char *path;
    const char *usual_text;
} FILES[] = {
    {"game/data/gta.dat", "IDE data\\maps\\town.ide\nIPL data\\maps\\town.ipl\n"},
    {"game/modloader/modloader.ini", "[Profiles.Default.Priority]\nhuts = 60\n"},
    {"game/modloader/huts/readme.txt", "IPL data\\maps\\huts.ipl\n"},
    {"game/modloader/huts/gta.dat", "IDE data\\maps\\town.ide\n"},
    {"game/III.VC.SA.LimitAdjuster.ini", "[SALIMITS]\nBuildings = unlimited\n"},
    {"limits.ini", "[gtamap]\nobjs = 20000\n"},
    {"resource/meta.xml", "<meta><map src=\"a.map\" dimension=\"2\"/></meta>"},
    {"resource/a.map", "<map><object model=\"700\" posX=\"1\" posY=\"2\" posZ=\"3\"/></map>"},
    {"game/data/maps/town.ide", "objs\n700, hut, huts, 100, 0\nend\n"},
    {"game/data/maps/town.ipl", "inst\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n"},
    {"game/modloader/huts/huts.ipl", "inst\n700, hut, 0, 4, 5, 6, 0, 0, 0, 1, -1\nend\n"},
    {"game/modloader/sheds/town.ide", "objs\n700, shed, huts, 100, 0\nend\n"},
};

enum { FILE_COUNT = sizeof FILES / sizeof FILES[0] };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ide_map *map = size > 0 ? ide_map_new() : NULL;

    if (!map)
        return 0;
    const size_t chosen = data[0] % FILE_COUNT;
    for (size_t i = 0; i < FILE_COUNT; i++)
        if (i != chosen)
            ide_provide_bytes(map, FILES[i].path, FILES[i].usual_text, strlen(FILES[i].usual_text));
    ide_provide_bytes(map, FILES[chosen].path, data + 1, size - 1);
    ide_set_option(map, "as-loaded", NULL);
    ide_set_option(map, "from", "sa");
    ide_set_option(map, "limits", "limits.ini");
    ide_add_path(map, strstr(FILES[chosen].path, "resource/") ? "resource" : "game");
    if (ide_import(map) == IDE_OK) {
        ide_check(map);
        use_map(map, "vc");
    } else {
        ide_map_free(map);
    }
    return 0;
}
