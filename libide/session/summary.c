#include "session/summary.h"

#include "support/unicode.h"

enum { LINE_WIDTH = 100, LABEL_WIDTH = 12 };

static const struct {
    const char *name;
    const char *label;   /* NULL if the text leaves the topic out */
    bool has_long_items; /* each on a line of its own */
} TOPICS[TOPIC_COUNT] = {
    [TOPIC_GAMES] = {"games"},
    [TOPIC_LIMIT] = {"limit", "Over limits"},
    [TOPIC_MISSING] = {"missing", "Missing", true},
    [TOPIC_LEFT_OUT] = {"left-out", "Left out"},
    [TOPIC_LOST] = {"lost", "Lost"},
    [TOPIC_LOOKS] = {"looks", "Shows most", true},
    [TOPIC_GUESSED] = {"guessed", "Guessed"},
    [TOPIC_CARRIED] = {"carried", "Carried"},
    [TOPIC_MODELS] = {"models", "Models"},
    [TOPIC_MOVE] = {"move", "Moved", true},
    [TOPIC_PLACE] = {"place", "Stands", true},
    [TOPIC_TASK] = {"task", "To do", true},
    [TOPIC_INSTALL] = {"install", "Install", true},
    [TOPIC_ADJUSTER] = {"adjuster"},
    [TOPIC_VERDICT] = {"verdict", "Verdict", true},
};

const char *const VERDICT_NAMES[VERDICT_COUNT] = {"loads", "needs-adjuster", "needs-work"};

const char *topic_name(enum topic topic)
{
    return TOPICS[topic].name;
}

void add_fact(struct heap *heap, fact_list *facts, struct ide_fact fact)
{
    LIST_PUSH(heap, *facts, fact);
}

void add_count_fact(struct heap *heap, fact_list *facts, enum topic topic, const char *name, size_t count)
{
    if (count > 0)
        add_fact(heap, facts,
                 (struct ide_fact){topic, name, arena_format(heap, "%zu %s", count, name), {(double)count}});
}

void add_task(struct heap *heap, fact_list *facts, bool applies, const char *name, const char *text)
{
    if (applies)
        add_fact(heap, facts, (struct ide_fact){TOPIC_TASK, name, text});
}

void add_verdict(struct heap *heap, fact_list *facts, enum port_verdict verdict, const char *text)
{
    add_fact(heap, facts, (struct ide_fact){TOPIC_VERDICT, VERDICT_NAMES[verdict], text});
}

static void add_topic(struct buffer *out, const fact_list *facts, enum topic topic)
{
    size_t line_start = 0;

    FOR_EACH_ITEM (const struct ide_fact *, fact, *facts) {
        const bool starts_line = line_start == 0 || TOPICS[topic].has_long_items;
        if (fact->topic != topic)
            continue;
        if (starts_line || out->size - line_start + strlen(fact->text) > LINE_WIDTH) {
            const char *label = line_start == 0 ? TOPICS[topic].label : "";
            buffer_add_text(out, starts_line ? "\n" : ",\n");
            line_start = out->size;
            buffer_format(out, "  %-*s", LABEL_WIDTH, label);
        } else {
            buffer_add_text(out, ", ");
        }
        add_printable(out, fact->text);
    }
}

static const char *text_of(struct heap *heap, const fact_list *facts)
{
    struct buffer out = {heap};

    FOR_EACH_ITEM (const struct ide_fact *, fact, *facts)
        if (fact->topic == TOPIC_GAMES)
            buffer_add_item(&out, " to ", fact->text);
    for (enum topic topic = TOPIC_GAMES; topic < TOPIC_COUNT; topic++)
        if (TOPICS[topic].label)
            add_topic(&out, facts, topic);
    buffer_add_char(&out, '\n');
    return buffer_finish(&out);
}

void summary_set(struct heap *heap, struct heap *lasting, const fact_list *facts, struct summary *summary)
{
    const char *text = text_of(heap, facts);
    struct summary made = {0};

    /* A map may be written any number of times. */
    if (summary->text && strcmp(summary->text, text) == 0)
        return;
    for (enum topic topic = TOPIC_GAMES; topic < TOPIC_COUNT; topic++) {
        FOR_EACH_ITEM (const struct ide_fact *, fact, *facts) {
            struct ide_fact copy = *fact;
            if (fact->topic != topic)
                continue;
            copy.name = arena_string(lasting, fact->name);
            copy.text = arena_string(lasting, fact->text);
            add_fact(lasting, &made.facts, copy);
        }
    }
    made.text = arena_string(lasting, text);
    *summary = made;
}

const struct ide_fact *summary_fact(const struct summary *summary, enum topic topic)
{
    FOR_EACH_ITEM (const struct ide_fact *, fact, summary->facts)
        if (fact->topic == topic)
            return fact;
    return NULL;
}
