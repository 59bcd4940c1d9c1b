/* The summary as callers see it. */
#include "api/call.h"

const ide_fact *ide_fact_at(const ide_map *map, size_t index)
{
    const fact_list *facts = &map->session.summary.facts;

    return index < facts->count ? &facts->items[index] : NULL;
}

const char *ide_fact_topic(const ide_fact *fact)
{
    return topic_name(fact->topic);
}

const char *ide_fact_name(const ide_fact *fact)
{
    return fact->name;
}

const char *ide_fact_text(const ide_fact *fact)
{
    return fact->text;
}

double ide_fact_number(const ide_fact *fact, size_t index)
{
    return index < FACT_NUMBERS ? fact->numbers[index] : 0;
}
