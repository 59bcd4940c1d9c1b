/* What Mod Loader 0.3 goes by, in every game that it serves. */
#ifndef IDE_MOD_LOADER_H
#define IDE_MOD_LOADER_H

#define MODS_FOLDER "modloader"
#define MODS_SETTINGS "modloader.ini"
#define MODS_PROFILES_FOLDER ".profiles"

/* What it writes to its settings if there are none. */
#define MODS_FIRST_SETTINGS "[Profiles.Default.IgnoreMods]\n_ignore\n"

/* What gtamap writes beside a mod's files. Mod Loader ignores a name that starts with a dot. */
#define LOAD_LIST "load.txt"
#define ID_TABLE "ids.csv"
#define ASSET_TABLE "assets.csv"
#define LIMITS_FILE "limits.ini"
#define WRITTEN_LIST ".gtamap"

/* The level file that the games read before their own. */
#define DEFAULT_LEVEL "default.dat"

/* Archives that hold no map, and that the games load without a line. */
#define OTHER_BUILT_IN_ARCHIVES "player.img anim.img cuts.img txd.img"

/* It replaces one of these by any mod's archive whose name ends with that name. */
#define REPLACED_ARCHIVES "gta3 txd cuts gta_int player carrec script cutscene anim"

/* The keywords that it takes from a .txt, and the files that they may name. */
#define README_KEYWORDS "IDE IPL IMG CDIMAGE COLFILE TEXDICTION MODELFILE HIERFILE"
#define README_EXTENSIONS ".ide .ipl .zon .img .col .txd .dff"

enum { LARGEST_README = 60000, USUAL_PRIORITY = 50, HIGHEST_PRIORITY = 100 };

#endif
