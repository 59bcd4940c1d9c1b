#include "dialects/words.h"

#include "dialects/meanings.h"
#include "support/names.h"

/* clang-format off */
static const struct {
    enum field_id field;
    unsigned games;
    const char *words;
} WORDS[] = {
    {F_PED_TYPE,   WITH_IDS, "CIVMALE CIVFEMALE COP CRIMINAL FIREMAN PROSTITUTE SPECIAL PLAYER1 PLAYER2"},
    {F_PED_TYPE,   EARLY,    "PLAYER3 PLAYER4 EMERGENCY"},
    {F_PED_TYPE,   SA,       "PLAYER_NETWORK PLAYER_UNUSED MEDIC DEALER BUM"},
    {F_PED_TYPE,   WITH_IDS, "GANG1 GANG2 GANG3 GANG4 GANG5 GANG6 GANG7 GANG8 GANG9"},
    {F_PED_TYPE,   SA,       "GANG10 MISSION1 MISSION2 MISSION3 MISSION4 MISSION5 MISSION6 MISSION7 MISSION8"},
    {F_VOICE_TYPE, SA,       "PED_TYPE_GEN PED_TYPE_EMG PED_TYPE_PLAYER PED_TYPE_GANG PED_TYPE_GFD PED_TYPE_SPC"},
    {F_GROUP_WORD, WITH_IDS, "ped car"},
};
/* clang-format on */

text_list words_of(struct heap *heap, enum field_id field, enum game game)
{
    text_list words = {0};

    for (size_t i = 0; i < MEANING_COUNT && type_is_text(FIELDS[field].type); i++)
        if (MEANINGS[i].field == field && game_in(game, MEANINGS[i].games))
            LIST_PUSH(heap, words, MEANINGS[i].name);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        struct span rest = span_of(WORDS[i].field == field && game_in(game, WORDS[i].games) ? WORDS[i].words : "");
        for (struct span word; span_next(&rest, " ", &word);)
            LIST_PUSH(heap, words, arena_copy(heap, word.start, word.length));
    }
    return words;
}
