/* What a check had to leave out, and what input would complete it. */
#include "check/rules.h"

void note_missing_install(const struct checker *checker)
{
    if (!checker->has_install)
        report(checker->map, C_UNCHECKED, NOWHERE,
               "ids and limits were checked without the game's own map; add its level file with --with");
}

void note_missing_object_dat(const struct checker *checker)
{
    struct map *map = checker->map;

    if (checker->has_install && map_count(map, S_INST) > 0 && !map_has_kind(map, KIND_OBJECT_DAT) &&
        !map_has_kind(checker->context, KIND_OBJECT_DAT))
        report(map, C_UNCHECKED, NOWHERE,
               "fixed and movable placements were counted as one pool; add object.dat with --with to tell them apart");
}

void note_missing_assets(const struct checker *checker)
{
    const struct given_assets *given = &checker->assets;
    struct buffer missing = {checker->heap};

    if (!map_has_kind(checker->map, KIND_IDE))
        return;
    if (given->is_partial) {
        report(checker->map, C_UNCHECKED, NOWHERE,
               "not checked for missing models, textures and collision: some of the level's IMG and COL files are not "
               "there");
        return;
    }
    if (!given->models)
        buffer_add_item(&missing, ", ", "models");
    if (!given->textures)
        buffer_add_item(&missing, ", ", "textures");
    if (!given->collision)
        buffer_add_item(&missing, ", ", "collision");
    if (missing.size > 0)
        report(checker->map, C_UNCHECKED, NOWHERE, "not checked: %s; add the IMG and COL files with --with",
               buffer_text(&missing));
    buffer_release(&missing);
}

void note_unknown_limits(const struct checker *checker)
{
    const struct game_facts *game = &GAMES[checker->game];

    if (game->unknown_limits)
        report(checker->map, C_UNCHECKED, NOWHERE, "not checked, because they are not known for %s: %s", game->name,
               game->unknown_limits);
}
