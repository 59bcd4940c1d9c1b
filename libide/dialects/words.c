#include "dialects/words.h"

#include "dialects/meanings.h"
#include "support/names.h"

/* clang-format off */
static const struct {
    enum field_id field;
    unsigned games;
    const char *words;
    bool is_partial; /* the game has more, so a check cannot go by these */
} WORDS[] = {
    {F_PED_TYPE,   WITH_IDS, "CIVMALE CIVFEMALE COP CRIMINAL FIREMAN PROSTITUTE SPECIAL PLAYER1 PLAYER2"},
    {F_PED_TYPE,   EARLY,    "PLAYER3 PLAYER4 EMERGENCY"},
    {F_PED_TYPE,   SA,       "PLAYER_NETWORK PLAYER_UNUSED MEDIC DEALER BUM"},
    {F_PED_TYPE,   WITH_IDS, "GANG1 GANG2 GANG3 GANG4 GANG5 GANG6 GANG7 GANG8 GANG9"},
    {F_PED_TYPE,   SA,       "GANG10 MISSION1 MISSION2 MISSION3 MISSION4 MISSION5 MISSION6 MISSION7 MISSION8"},
    {F_VOICE_TYPE, SA,       "PED_TYPE_GEN PED_TYPE_EMG PED_TYPE_PLAYER PED_TYPE_GANG PED_TYPE_GFD PED_TYPE_SPC"},
    {F_GROUP_WORD, WITH_IDS, "ped car"},
    {F_ANIM_GROUP, EARLY,    "man player shuffle oldman gang1 gang2 fatman oldfatman", true},
    {F_ANIM_GROUP, EARLY,    "woman shopping busywoman sexywoman oldwoman fatwoman", true},
    {F_ANIM_GROUP, VC | LCS, "jogger jogwoman skate", true},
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

text_list words_of(struct heap *heap, enum field_id field, enum game game)
{
    text_list words = {0};

    for (size_t i = 0; i < MEANING_COUNT && type_is_text(FIELDS[field].type); i++)
        if (MEANINGS[i].field == field && game_in(game, MEANINGS[i].games))
            LIST_PUSH(heap, words, MEANINGS[i].name);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        struct span rest = span_of(
            WORDS[i].field == field && !WORDS[i].is_partial && game_in(game, WORDS[i].games) ? WORDS[i].words : "");
        for (struct span word; span_next(&rest, " ", &word);)
            LIST_PUSH(heap, words, arena_copy(heap, word.start, word.length));
    }
    return words;
}

const char *nearest_word(enum field_id field, enum game game, const char *word)
{
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (WORDS[i].field == field && game_in(game, WORDS[i].games) && name_in(word, WORDS[i].words))
            return word;
    for (size_t i = 0; i < COUNT_OF(NEAREST); i++)
        if (NEAREST[i].field == field && game_in(game, NEAREST[i].games) &&
            (!NEAREST[i].word || same_name(word, NEAREST[i].word)))
            return NEAREST[i].nearest;
    return word;
}
