#include "edit/edit.h"

#include "support/numbers.h"
#include "support/patterns.h"

bool places_exactly(const struct ide_record *record, const char *word)
{
    const union value *id = is_digit(*word) ? record_value(record, F_MODEL_ID) : NULL;
    const char *name = record_text(record, F_MODEL);
    double number = 0;

    if (id)
        return word[strspn(word, "0123456789")] == '\0' && parse_real(span_of(word), &number) && number == id->number;
    return name && is_unknown_hash(name) && model_hash(name) == model_hash(word);
}

/* The pattern's longest stretch without a wildcard, between two stars. */
static const char *loosened(struct heap *heap, const char *pattern)
{
    struct span rest = span_of(pattern);
    struct span longest = {"", 0};

    for (struct span piece; span_next(&rest, "*?", &piece);)
        longest = piece.length > longest.length ? piece : longest;
    return arena_format(heap, "*%.*s*", (int)longest.length, longest.start);
}

void warn_of_no_match(struct map *map, const struct models *models, const char *option, const char *word)
{
    const char *loose = loosened(map->heap, word);
    struct suggestion suggestion = {arena_copy(map->heap, loose + 1, strlen(loose) - 2)};
    struct hash seen = {0};
    const char *containing = NULL;
    size_t nameless = 0;

    FOR_EACH_IN_SECTION (record, map, S_INST) {
        const char *name = placed_name(models, record);
        nameless += !name || is_unknown_hash(name);
        if (!name || !hash_add(map->heap, &seen, name))
            continue;
        suggest(&suggestion, name);
        containing = !containing && pattern_matches(name, loose) ? name : containing;
    }
    hash_release(map->heap, &seen);
    suggestion.best = suggestion.best ? suggestion.best : containing;
    report(map, C_NO_MATCH, NOWHERE, "--%s %s matches no placement%s%s", option, word,
           nameless ? arena_format(map->heap, " (without a name: %zu; add their IDE with --with)", nameless) : "",
           suggestion_text(map->heap, &suggestion));
}
