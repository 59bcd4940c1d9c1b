/* IDE and IPL files and object.dat, as formats. */
#include "load/loader.h"

#include "binary/binary_ipl.h"
#include "binary/wpl.h"
#include "load/media.h"
#include "text/outline.h"

/* A mod's files are matched with their lines instead. */
static struct file *stand_in_for(const struct loader *loader, const char *path)
{
    struct file *input = loader->inputs ? hash_get(&loader->inputs->names, path_name(path)) : NULL;

    return input && !input->mod ? input : NULL;
}

static void replace(const struct loader *loader, struct file *original, struct span bytes, struct file *input)
{
    struct map *map = loader->inputs->map;

    if (loader->mod)
        report(map, C_MOD_CONFLICT, place_at(input->shown, 0),
               "the mod %s has a file of this name too; this one is read in place of %s", loader->mod, original->shown);

    if (!file_accept(map_new_scratch(map), original, bytes))
        return;

    struct replaced_file *replacement = replacement_add(map);
    replacement->original = original;
    LIST_PUSH(map->heap, replacement->stand_ins, input);
}

struct file *load_map_bytes(struct loader *loader, const char *shown, const char *path, enum kind kind,
                            struct span bytes)
{
    struct map *map = loader->map;
    struct file *file = file_new(map, path, kind);
    struct file *input = stand_in_for(loader, path);

    file->shown = shown;
    file->mod = loader->mod;
    if (input)
        replace(loader, file, bytes, input);
    if (input || !file_accept(map, file, bytes))
        return NULL;
    map_attach_file(map, file);
    *hash_slot(map->heap, &loader->names, path_name(path)) = file;
    return file;
}

struct file *load_map_file(struct loader *loader, const struct source *source, const char *name, const char *path,
                           enum kind kind)
{
    if (!load_is_new(loader, source, name) ||
        !io_progress(loader->map, &loader->session->io, name, loader->map->files.count, 0))
        return NULL;

    const struct span bytes = source_read(loader->map, source, name);
    return bytes.start ? load_map_bytes(loader, name, path, kind, bytes) : NULL;
}

static const char *name_for_unnamed(const struct file *file)
{
    if (file->kind == KIND_OBJECT_DAT)
        return "object.dat";
    if (file->kind == KIND_IDE)
        return UNNAMED_INPUT ".ide";
    return file->medium == MEDIUM_OPL ? UNNAMED_INPUT ".opl" : UNNAMED_INPUT ".ipl";
}

void load_text_or_binary(struct loader *loader, const struct document *document)
{
    struct file *file =
        load_map_bytes(loader, document->name, document->path, kind_of_any_name(document->name), document->bytes);

    if (file && strcmp(document->name, UNNAMED_INPUT) == 0)
        file->path = name_for_unnamed(file);
}

bool recognises_text(struct heap *heap, const struct document *document)
{
    struct file probe = {.source = document->bytes};
    struct buffer decoded = {heap};
    const enum encoding encoding = encoding_of(document->bytes);

    if (encoding >= ENCODING_UTF16LE && decode_text(&decoded, document->bytes, encoding))
        probe.source = (struct span){buffer_text(&decoded), decoded.size};

    const bool is_map = kind_of_any_name(document->name) != KIND_COUNT || text_recognise(&probe);
    buffer_release(&decoded);
    return is_map;
}

bool recognises_binary(struct heap *heap, const struct document *document)
{
    (void)heap;
    return is_binary_ipl(document->bytes);
}

bool recognises_wpl(struct heap *heap, const struct document *document)
{
    (void)heap;
    return is_wpl(document->bytes);
}

void load_wpl(struct loader *loader, const struct document *document)
{
    const bool is_unnamed = strcmp(document->name, UNNAMED_INPUT) == 0;

    load_map_bytes(loader, document->name, is_unnamed ? UNNAMED_INPUT ".wpl" : document->path, KIND_IPL,
                   document->bytes);
}
