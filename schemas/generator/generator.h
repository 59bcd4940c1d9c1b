/* Writes the schemas and the reference pages from the library's tables, so that they cannot disagree with it. */
#ifndef GENERATOR_H
#define GENERATOR_H

#include "dialects/dialect.h"
#include "support/buffer.h"

#define SCHEMA_DIALECT "https://json-schema.org/raw/2020-12/schema"
#define GENERATED_PAGE "<!-- Written by schemas/generator from the tables in libide. Edit those instead. -->\n"

void write_map_schema(struct buffer *out, enum game game);
void write_report_schema(struct buffer *out);
void write_formats_page(struct buffer *out);
void write_diagnostics_page(struct buffer *out);

/* These fill the marked part of a file that is otherwise written by hand. */
void write_man_options(struct buffer *out);
void write_options_table(struct buffer *out);
void write_bash_words(struct buffer *out);
void write_zsh_words(struct buffer *out);

#endif
