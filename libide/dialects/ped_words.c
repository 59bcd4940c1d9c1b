#include "dialects/ped_words.h"

#include "support/names.h"

/* clang-format off */
static const struct {
    enum field_id field;
    unsigned games;
    const char *words;
} KNOWN[] = {
    {F_PED_TYPE, EARLY, "PLAYER1 PLAYER2 PLAYER3 PLAYER4 CIVMALE CIVFEMALE COP GANG1 GANG2 GANG3 GANG4 GANG5 GANG6 GANG7 "
                        "GANG8 GANG9 EMERGENCY FIREMAN CRIMINAL SPECIAL PROSTITUTE"},
    {F_ANIM_GROUP, EARLY, "man player shuffle oldman gang1 gang2 fatman oldfatman woman shopping busywoman sexywoman "
                          "oldwoman fatwoman"},
    {F_ANIM_GROUP, VC | LCS, "jogger jogwoman skate"},
};

/* The first that applies. Without a word, it stands in for any that is not known. */
static const struct {
    enum field_id field;
    unsigned games;
    const char *word, *nearest;
} NEAREST[] = {
    {F_PED_TYPE, SA, "EMERGENCY", "MEDIC"},
    {F_PED_TYPE, EARLY, "MEDIC", "EMERGENCY"},
    {F_PED_TYPE, EARLY, "DEALER", "CRIMINAL"},
    {F_PED_TYPE, EARLY, NULL, "CIVMALE"},
    {F_ANIM_GROUP, EARLY, "pro", "sexywoman"},
    {F_ANIM_GROUP, EARLY, "oldfatwoman", "fatwoman"},
    {F_ANIM_GROUP, III, "jogwoman", "woman"},
    {F_ANIM_GROUP, EARLY, NULL, "man"},
};
/* clang-format on */

const char *ped_word_in(enum game game, enum field_id field, const char *word)
{
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++)
        if (KNOWN[i].field == field && game_in(game, KNOWN[i].games) && name_in(word, KNOWN[i].words))
            return word;
    for (size_t i = 0; i < COUNT_OF(NEAREST); i++)
        if (NEAREST[i].field == field && game_in(game, NEAREST[i].games) &&
            (!NEAREST[i].word || same_name(word, NEAREST[i].word)))
            return NEAREST[i].nearest;
    return word;
}
