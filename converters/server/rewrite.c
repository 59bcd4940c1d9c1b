#include "server/rewrite.h"

#include <math.h>

void rewrite_part(struct rewrite *rewrite, struct span part, const char *text)
{
    LIST_PUSH(rewrite->map->heap, rewrite->changes,
              ((struct text_change){{in_source(rewrite->text, part.start), part.length}, text}));
}

void rewrite_remove(struct rewrite *rewrite, struct span part)
{
    const struct span own = {in_source(rewrite->text, part.start), part.length};

    LIST_PUSH(rewrite->map->heap, rewrite->changes,
              ((struct text_change){with_own_lines(rewrite->text->source.text, own), ""}));
}

const char *changed_copy(const struct rewrite *rewrite, struct span part, item_printer *print, const struct item *was,
                         const struct item *now)
{
    const struct span own = {in_source(rewrite->text, part.start), part.length};
    struct rewrite apart = {rewrite->map, rewrite->text, rewrite->own_models};
    struct buffer out = {rewrite->map->heap};

    print(&apart, was, now);
    source_text_write(&out, &(struct source_text){own, own, ENCODING_UTF8, .raw_mark = span_of("")}, &apart.changes);
    return buffer_finish(&out);
}

void rewrite_insert(struct rewrite *rewrite, const char *at, const char *text)
{
    const struct span all = rewrite->text->source.text;
    const char *own = in_source(rewrite->text, at);
    const char *start = own;

    while (start > all.start && (start[-1] == ' ' || start[-1] == '\t'))
        start--;

    const bool starts_line = start == all.start || ends_line(start - 1);
    const bool is_crlf = start - all.start >= 2 && start[-2] == '\r';
    const struct text_change change = {{starts_line ? start : own, 0},
                                       arena_format(rewrite->map->heap, "%.*s%s%s",
                                                    starts_line ? (int)(own - start) : 0, start, text,
                                                    !starts_line ? " "
                                                    : is_crlf    ? "\r\n"
                                                                 : "\n")};
    LIST_PUSH(rewrite->map->heap, rewrite->changes, change);
}

double turned_heading_of(double written, const struct item *was, const struct item *now)
{
    const double heading = remainder(written + now->angles[2] - was->angles[2], 360);

    return round_to(written >= 0 && heading < 0 ? heading + 360 : heading, SUM_DECIMALS);
}
