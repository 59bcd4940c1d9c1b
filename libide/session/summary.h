/* What a job has to say beyond its diagnostics, as data. */
#ifndef IDE_SUMMARY_H
#define IDE_SUMMARY_H

#include "ide.h"
#include "support/heap.h"

/* In the order in which they are told: what harms most comes first, and the verdict last. */
enum topic {
    TOPIC_GAMES,
    TOPIC_LIMIT,
    TOPIC_MISSING,
    TOPIC_LEFT_OUT,
    TOPIC_LOST,
    TOPIC_LOOKS,
    TOPIC_GUESSED,
    TOPIC_CARRIED,
    TOPIC_MODELS,
    TOPIC_MOVE,
    TOPIC_PLACE,
    TOPIC_TASK,
    TOPIC_INSTALL,
    TOPIC_ADJUSTER,
    TOPIC_VERDICT,
    TOPIC_COUNT
};

enum port_verdict { LOADS, NEEDS_ADJUSTER, NEEDS_WORK, VERDICT_COUNT };

extern const char *const VERDICT_NAMES[VERDICT_COUNT];

#define NEEDS_WORK_TEXT "It needs work, and is not written: the error says what to do."

enum { FACT_NUMBERS = 3 };

struct ide_fact {
    enum topic topic;
    const char *name; /* stable, within its topic */
    const char *text; /* as the command words it */
    double numbers[FACT_NUMBERS];
};

typedef LIST(struct ide_fact) fact_list;

struct summary {
    fact_list facts;  /* by topic */
    const char *text; /* NULL if there are none */
};

const char *topic_name(enum topic topic);

void add_fact(struct heap *heap, fact_list *facts, struct ide_fact fact);

/* Adds "3 objs", unless the count is 0. */
void add_count_fact(struct heap *heap, fact_list *facts, enum topic topic, const char *name, size_t count);

/* Adds something that the user must still do, if it applies. */
void add_task(struct heap *heap, fact_list *facts, bool applies, const char *name, const char *text);

void add_verdict(struct heap *heap, fact_list *facts, enum port_verdict verdict, const char *text);

/* Makes the facts the summary, with copies in `lasting`. */
void summary_set(struct heap *heap, struct heap *lasting, const fact_list *facts, struct summary *summary);

/* The first of the topic, or NULL. */
const struct ide_fact *summary_fact(const struct summary *summary, enum topic topic);

#endif
