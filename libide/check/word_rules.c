/* Columns that take one of a few words. */
#include "check/rules.h"
#include "dialects/words.h"

static const enum section_id SECTIONS_WITH_WORDS[] = {S_CARS, S_PEDS, S_IDE_PATH};

/* The games compare these words letter for letter. */
static void check_word(struct map *map, const struct ide_record *record, enum field_id field, const text_list *words)
{
    struct suggestion suggestion = {record_text(record, field)};
    struct buffer all = {map->heap};
    const char *other_case = NULL;

    FOR_EACH (const char *, word, *words)
        if (strcmp(word, suggestion.typed) == 0)
            return;
    FOR_EACH (const char *, word, *words) {
        other_case = same_name(word, suggestion.typed) ? word : other_case;
        suggest(&suggestion, word);
        buffer_add_item(&all, ", ", word);
    }

    const char *meant = other_case ? other_case : suggestion.best;
    report(map, C_UNKNOWN_WORD, place_of(record, field), "%s knows no %s %s; %s %s%s", GAMES[map->game].name,
           FIELDS[field].name, suggestion.typed, meant ? "did you mean" : "use one of",
           meant ? meant : buffer_text(&all), meant ? "?" : "");
    buffer_release(&all);
}

void check_words(const struct checker *checker)
{
    for (enum field_id field = 0; field < FIELD_COUNT; field++) {
        const text_list words = words_of(checker->heap, field, checker->game);
        for (size_t i = 0; i < COUNT_OF(SECTIONS_WITH_WORDS) && words.count > 0; i++)
            FOR_EACH_IN_SECTION (record, checker->map, SECTIONS_WITH_WORDS[i])
                if (record_has(record, field))
                    check_word(checker->map, record, field, &words);
    }
}
