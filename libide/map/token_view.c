#include "map/token_view.h"

#include "dialects/wpl_slots.h"
#include "map/models.h"
#include "support/numbers.h"

/* The record's tokens from the first that the form names; NULL if there is no form for it, or too few tokens. */
static const char *known_tokens(const struct ide_record *record, const struct token_form **found)
{
    if (!record->layout || record_field(record, 0) != F_TOKENS)
        return NULL;
    for (const struct token_form *form = TOKEN_FORMS; form->layout.count > 0; form++) {
        const char *text = record->values[0].text;
        struct span rest = span_of(text);
        struct span token;
        size_t count = 0;
        while (form->section == record->section && span_next(&rest, " ", &token))
            count++;
        if (count < form->fewest || count > form->most)
            continue;
        rest = span_of(text);
        for (size_t skipped = 0; form->is_at_end && skipped < count - form->layout.count; skipped++)
            span_next(&rest, " ", &token);
        *found = form;
        return rest.start;
    }
    return NULL;
}

static bool token_value(struct heap *heap, enum field_id field, struct span token, double *number)
{
    if (parse_real(token, number))
        return FIELDS[field].type == TYPE_REAL ? fits_float(*number) : fits_32_bits(*number);
    *number = model_hash(arena_copy(heap, token.start, token.length));
    return field == F_MODEL_HASH;
}

struct ide_record *token_view(struct heap *heap, const struct ide_record *record)
{
    const struct token_form *form = NULL;
    const char *tokens = known_tokens(record, &form);

    if (!tokens)
        return NULL;

    struct ide_record *view = arena_clone(heap, record, sizeof *view);
    struct span rest = span_of(tokens);
    struct span token;
    view->layout = &form->layout;
    view->count = view->capacity = form->layout.count;
    view->values = arena_take(heap, view->count * sizeof *view->values);
    view->has_extra = false;
    view->spelling = NULL;
    for (size_t i = 0; i < view->count; i++)
        if (!span_next(&rest, " ", &token) || !token_value(heap, record_field(view, i), token, &view->values[i].number))
            return NULL;
    return view;
}

void token_view_store(struct heap *heap, const struct ide_record *view, struct ide_record *record)
{
    const struct token_form *form = NULL;
    const char *tokens = known_tokens(record, &form);
    const char *copied = record->values[0].text;
    struct span rest = span_of(tokens ? tokens : "");
    struct buffer text = {heap};
    struct span token;

    for (size_t i = 0; i < view->count && span_next(&rest, " ", &token); i++) {
        double old = 0;
        if (token_value(heap, record_field(view, i), token, &old) && old == view->values[i].number)
            continue;
        buffer_add(&text, copied, (size_t)(token.start - copied));
        buffer_add_real(&text, view->values[i].number);
        copied = span_end(token);
    }
    buffer_add_text(&text, copied);
    record->values[0].text = buffer_finish(&text);
}
