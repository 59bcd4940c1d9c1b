#include "support/paths.h"

#include "support/buffer.h"
#include "support/names.h"

enum { LONGEST_PATH = 4000 };

const char *path_name(const char *path)
{
    const char *name = path;

    for (; *path; path++)
        if (*path == '/' || *path == '\\')
            name = path + 1;
    return name;
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');

    return dot ? dot : path + strlen(path);
}

char *path_stem(struct heap *heap, const char *path)
{
    return arena_copy(heap, path_name(path), (size_t)(path_extension(path) - path_name(path)));
}

char *path_folder(struct heap *heap, const char *path)
{
    const size_t length = (size_t)(path_name(path) - path);

    return arena_copy(heap, path, length > 1 ? length - 1 : length);
}

char *path_join(struct heap *heap, const char *folder, const char *name)
{
    return arena_format(heap, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
}

char *path_with_slashes(struct heap *heap, const char *path, char slash)
{
    char *copy = arena_string(heap, path);

    for (char *at = copy; *at; at++)
        if (*at == '/' || *at == '\\')
            *at = slash;
    return copy;
}

bool path_stays_inside(const char *path)
{
    if (*path_name(path) == '\0' || strcmp(path_name(path), ".") == 0 || strchr("/\\", path[0]) || path[1] == ':' ||
        strlen(path) > LONGEST_PATH)
        return false;
    for (const char *at = path; *at; at++)
        if ((unsigned char)*at < ' ')
            return false;
    struct span parts = span_of(path);
    /* Windows ignores dots and spaces at the end of a name, so ".. " leaves a folder too. */
    for (struct span part; span_next(&parts, "/\\", &part);)
        if (span_starts(part, "..") && strspn(part.start, ". ") >= part.length)
            return false;
    return true;
}

char *path_with_extension(struct heap *heap, const char *path, const char *extension)
{
    return arena_format(heap, "%.*s%s", (int)(path_extension(path) - path), path, extension);
}

char *path_plain(struct heap *heap, const char *path)
{
    char *plain = arena_string(heap, path);
    struct span parts = span_of(path);
    size_t length = 0;
    size_t depth = 0;

    for (struct span part; span_next(&parts, "/\\", &part);) {
        if (span_is(part, "..") && depth > 0) {
            while (length > 0 && plain[--length] != '/')
                continue;
            depth--;
        } else if (!span_is(part, ".")) {
            if (length > 0)
                plain[length++] = '/';
            memcpy(plain + length, part.start, part.length);
            length += part.length;
            depth += !span_is(part, "..");
        }
    }
    plain[length] = '\0';
    return plain;
}

static bool is_device_name(struct span name)
{
    const char *dot = memchr(name.start, '.', name.length);
    const struct span stem = span_trim(dot ? span_between(name.start, dot) : name);
    const bool has_number = stem.length == 4 && is_digit(stem.start[3]) && stem.start[3] != '0';
    char word[4] = "";

    if (stem.length == 3 || has_number)
        memcpy(word, stem.start, 3);
    return name_in(word, has_number ? "com lpt" : "con prn aux nul");
}

const char *path_windows_complaint(const char *path)
{
    struct span parts = span_of(path);

    for (const char *at = path; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("<>:\"|?*\\", *at))
            return "it has a control character, or one of < > : \" | ? * \\";
    for (struct span part; span_next(&parts, "/", &part);) {
        if (is_device_name(part))
            return "it is the name of a device";
        if (strchr(". ", part.start[part.length - 1]))
            return "it ends in a dot or a space";
    }
    return NULL;
}
