/* Runs in the project's root. Takes a folder, and writes the generated files below it. */
#include "generator.h"

#include "io/platform.h"
#include "support/paths.h"

#include <stdlib.h>

#define PART_START "Written by schemas/generator from here"
#define PART_END "Written by hand from here"

struct run {
    struct heap heap;
    const char *root;
    bool failed;
};

static void ensure_folder(struct run *run, const char *path)
{
    if (platform_examine(&run->heap, path).type != PATH_FOLDER && !platform_make_folder(&run->heap, path)) {
        perror(path);
        run->failed = true;
    }
}

/* Empties the buffer into the file. */
static void save(struct run *run, struct buffer *content, const char *name)
{
    const char *path = path_join(&run->heap, run->root, name);
    FILE *stream = fopen(path, "wb");
    const bool written = stream && fwrite(content->data, 1, content->size, stream) == content->size;

    if ((stream && fclose(stream) != 0) || !written) {
        perror(path);
        run->failed = true;
    }
    content->size = 0;
}

/* Replaces the lines between the two marks. */
static void splice(struct run *run, const char *name, void (*write_part)(struct buffer *out))
{
    struct buffer old = {&run->heap};
    struct buffer out = {&run->heap};
    FILE *stream = fopen(name, "rb");

    for (int byte = stream ? fgetc(stream) : EOF; byte != EOF; byte = fgetc(stream))
        buffer_add_char(&old, (char)byte);
    if (stream)
        fclose(stream);

    const char *start = strstr(buffer_text(&old), PART_START);
    const char *end = start ? strstr(start, PART_END) : NULL;
    if (!end) {
        fprintf(stderr, "generator: %s lacks its marks\n", name);
        run->failed = true;
        return;
    }
    while (end[-1] != '\n')
        end--;
    buffer_add(&out, old.data, (size_t)(strchr(start, '\n') + 1 - old.data));
    write_part(&out);
    buffer_add_text(&out, end);
    save(run, &out, name);
}

static void generate(void *context)
{
    struct run *run = context;
    struct buffer out = {.heap = &run->heap};

    ensure_folder(run, run->root);
    ensure_folder(run, path_join(&run->heap, run->root, "schemas"));
    ensure_folder(run, path_join(&run->heap, run->root, "docs"));
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++) {
        write_map_schema(&out, game);
        save(run, &out, arena_format(&run->heap, "schemas/%s.json", GAMES[game].name));
    }
    write_report_schema(&out);
    save(run, &out, "schemas/report.json");
    write_formats_page(&out);
    save(run, &out, "docs/formats.md");
    write_diagnostics_page(&out);
    save(run, &out, "docs/diagnostics.md");
    ensure_folder(run, path_join(&run->heap, run->root, "cli"));
    ensure_folder(run, path_join(&run->heap, run->root, "cli/completion"));
    splice(run, "docs/commands.md", write_options_table);
    splice(run, "cli/gtamap.1", write_man_options);
    splice(run, "cli/completion/gtamap.bash", write_bash_words);
    splice(run, "cli/completion/gtamap.zsh", write_zsh_words);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: generator ROOT\n", stderr);
        return EXIT_FAILURE;
    }
    struct run run = {.root = argv[1]};
    const bool finished = heap_guard(&run.heap, generate, &run);
    if (!finished)
        fputs("generator: out of memory\n", stderr);
    heap_destroy(&run.heap);
    return finished && !run.failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
