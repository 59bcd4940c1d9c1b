/* The options and formats, as the man page, the manual and the shells' completions list them. */
#include "generator.h"

#include "api/format_table.h"
#include "api/options.h"

static void add_roff(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '-')
            buffer_add_char(out, '\\');
        buffer_add_char(out, *text);
    }
}

static void add_roff_entry(struct buffer *out, const char *term, const char *value, const char *doc)
{
    buffer_add_text(out, ".TP\n\\fB");
    add_roff(out, term);
    buffer_format(out, "\\fR \\fI%s\\fR\n\\&", value ? value : "");
    add_roff(out, doc);
    buffer_add_char(out, '\n');
}

void write_man_options(struct buffer *out)
{
    for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++)
        add_roff_entry(out, arena_format(out->heap, "--%s", option->name), option->value,
                       arena_format(out->heap, "%s (%s%s)", option->doc, option->verbs,
                                    option->is_repeatable ? "; repeatable" : ""));
    buffer_add_text(out, ".SH FORMATS\n");
    for (format_table format = FORMATS; *format; format++)
        add_roff_entry(out, (*format)->name, (*format)->extensions, (*format)->doc);
}

void write_options_table(struct buffer *out)
{
    buffer_add_text(out, "| Option | Verbs | Meaning |\n|---|---|---|\n");
    for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        buffer_format(out, "| `--%s%s", option->name, option->value ? " " : "");
        for (const char *at = option->value; at && *at; at++)
            buffer_add_text(out, *at == '|' ? "\\|" : arena_copy(out->heap, at, 1));
        buffer_format(out, "` | %s | %s%s |\n", option->verbs, option->doc,
                      option->is_repeatable ? "; repeatable" : "");
    }
    buffer_add_text(out,
                    "\n## Formats\n\n| Format | Extensions | Read | Written | What it is |\n|---|---|---|---|---|\n");
    for (format_table format = FORMATS; *format; format++)
        buffer_format(out, "| `%s` | %s | %s | %s | %s |\n", (*format)->name, (*format)->extensions,
                      format_is_read(*format) ? "yes" : "", (*format)->plan ? "yes" : "", (*format)->doc);
}

static const char *choices_of(struct heap *heap, const struct option *option)
{
    struct span rest = span_of(option->choices ? option->choices : "");
    struct buffer words = {heap};

    for (struct span word; span_next(&rest, " ", &word);) {
        const char *text = arena_copy(heap, word.start, word.length);
        for (size_t i = 0; *text == '@' && ide_list(text + 1, i); i++)
            buffer_add_item(&words, " ", ide_list(text + 1, i));
        if (*text != '@')
            buffer_add_item(&words, " ", text);
    }
    return buffer_finish(&words);
}

static bool takes_path(const struct option *option)
{
    return option->value && name_in(option->value, "INPUT FILE OUT HOW");
}

static const char *all_verbs(struct heap *heap)
{
    struct buffer verbs = {heap};

    for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        struct span rest = span_of(option->verbs);
        for (struct span verb; span_next(&rest, " ", &verb);)
            if (!name_in(arena_copy(heap, verb.start, verb.length), buffer_text(&verbs)))
                buffer_add_item(&verbs, " ", arena_copy(heap, verb.start, verb.length));
    }
    return buffer_finish(&verbs);
}

void write_bash_words(struct buffer *out)
{
    struct span verbs = span_of(all_verbs(out->heap));

    buffer_format(out, "_gtamap_verbs='%s'\n\n_gtamap_options() {\n    case $1 in\n", verbs.start);
    for (struct span verb; span_next(&verbs, " ", &verb);) {
        buffer_format(out, "    %.*s) echo", SPAN_SHOWN(verb));
        for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++)
            if (name_in(arena_copy(out->heap, verb.start, verb.length), option->verbs))
                buffer_format(out, " --%s", option->name);
        buffer_add_text(out, " ;;\n");
    }
    buffer_add_text(out, "    esac\n}\n\n# The words that may follow an option. Fails if a path may "
                         "too.\n_gtamap_values() {\n    case $1 in\n");
    for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++)
        if (option->value && (option->choices || !takes_path(option)))
            buffer_format(out, "    --%s) echo '%s'%s ;;\n", option->name, choices_of(out->heap, option),
                          takes_path(option) ? " && false" : "");
    buffer_add_text(out, "    *) false ;;\n    esac\n}\n");
}

void write_zsh_words(struct buffer *out)
{
    buffer_format(out, "verbs=(%s)\n", all_verbs(out->heap));
    for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        const char *choices = choices_of(out->heap, option);
        buffer_format(out, "[[ ' %s ' == *\" $words[2] \"* ]] && specs+=(\"%s--%s[%s]", option->verbs,
                      option->is_repeatable ? "*" : "", option->name, option->doc);
        if (takes_path(option))
            buffer_format(out, ":%s:{compadd -- %s; _files}", option->value, choices);
        else if (option->value)
            buffer_format(out, ":%s:(%s)", option->value, choices);
        buffer_add_text(out, "\")\n");
    }
}
