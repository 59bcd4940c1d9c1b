#include "load/zips.h"

#include "dialects/mod_loader.h"
#include "io/zip.h"
#include "io/zip_source.h"
#include "session/session.h"

enum { SIGNATURE_BYTES = 6 };

static const struct {
    const char *signature, *name;
} OTHER_PACKERS[] = {{"Rar!\x1A\x07", "RAR"}, {"7z\xBC\xAF\x27\x1C", "7z"}};

/* A zip with one of these is a spreadsheet's document. */
static const char DOCUMENT_PARTS[] = "_rels/.rels mimetype";

/* A folder of such a name is part of a game's layout, and not one that was put around a mod. */
static const char GAME_FOLDERS[] = "data maps models text " MODS_FOLDER;

static const char FILE_MANAGERS_FILES[] = ".DS_Store Thumbs.db desktop.ini";

/* Its start is NULL after an error. */
static struct span first_bytes(struct map *map, const struct source *source, const char *path)
{
    const uint64_t size = source_examine(map, source, path).size;
    const size_t length = size < SIGNATURE_BYTES ? (size_t)size : SIGNATURE_BYTES;

    return (struct span){source_read_part(map, source, path, 0, length), length};
}

static bool refuse_other_packer(struct map *map, const char *path, struct span start)
{
    for (size_t i = 0; i < COUNT_OF(OTHER_PACKERS); i++) {
        if (span_starts(start, OTHER_PACKERS[i].signature)) {
            report(map, C_NOT_MAP_DATA, place_at(path, 0),
                   "this is a %s archive, and gtamap opens only zips; unpack it, and name the folder",
                   OTHER_PACKERS[i].name);
            return true;
        }
    }
    return false;
}

static bool is_document(const struct map *map, const struct source *zip, const char *path)
{
    struct span parts = span_of(DOCUMENT_PARTS);

    for (struct span part; span_next(&parts, " ", &part);)
        if (source_examine(map, zip, arena_format(map->heap, "%s/%.*s", path, SPAN_SHOWN(part))).type == PATH_FILE)
            return true;
    return false;
}

/* Most zips hold one folder with everything in it. */
static const char *top_folder(struct map *map, const struct source *zip, const char *folder)
{
    const text_list names = source_list(map, zip, folder, false);
    const char *only = NULL;

    FOR_EACH (const char *, name, names) {
        if (name_in(name, FILE_MANAGERS_FILES) || name_starts(name, "._"))
            continue;
        if (only || name_in(name, GAME_FOLDERS))
            return folder;
        only = path_join(map->heap, folder, name);
    }
    return only && source_examine(map, zip, only).type == PATH_FOLDER ? top_folder(map, zip, only) : folder;
}

/* The path itself, or the nearest one above it that exists. */
static const char *existing_part(const struct map *map, const struct io *io, const char *path)
{
    while (source_examine(map, io_host_of(map, io, path), path).type == PATH_MISSING &&
           strlen(path_folder(map->heap, path)) < strlen(path))
        path = path_folder(map->heap, path);
    return path;
}

/* Leaves `zip` NULL if the file is none. False after an error. */
static bool open_zip(struct map *map, struct io *io, const struct source *host, const char *path,
                     const struct source **zip)
{
    const bool is_named_so = name_ends(path, ".zip");
    const struct span start = first_bytes(map, host, path);

    if (!start.start || refuse_other_packer(map, path, start))
        return false;
    if (!is_named_so && !span_starts(start, ZIP_SIGNATURE))
        return true;

    const struct source *known = io_known_zip(map, io, host, path);
    *zip = known ? known : zip_source_open(map, host, path);
    if (!*zip || known)
        return known != NULL;
    if (is_document(map, *zip, path)) {
        *zip = NULL;
    } else {
        io_add_zip(map, io, host, path, *zip);
        zip_source_report(map, *zip);
    }
    return true;
}

/* Bytes without a path get one, if they are packed. NULL if they are not. */
static const char *path_of_bytes(struct map *map, struct io *io, const struct input *input)
{
    const char *name = input->name ? input->name : UNNAMED_INPUT;

    if (memory_holds(&io->memory, map->heap, name, input->bytes.start))
        return name;
    if (!span_starts(input->bytes, ZIP_SIGNATURE) && !refuse_other_packer(map_new_scratch(map), name, input->bytes))
        return NULL;
    return memory_add(&io->memory, path_name(name),
                      (struct memory_file){input->bytes.start, .size = input->bytes.length})
               ? path_name(name)
               : NULL;
}

bool open_zip_of(struct map *map, struct io *io, struct input *input)
{
    const char *path = input->bytes.start ? path_of_bytes(map, io, input) : existing_part(map, io, input->name);
    const struct source *host = !path || input->bytes.start ? &io->memory : io_host_of(map, io, path);
    const struct source *zip = NULL;

    if (!path || source_examine(map, host, path).type != PATH_FILE)
        return true;
    if (!open_zip(map, io, host, path, &zip))
        return false;
    if (zip && (input->bytes.start || strcmp(path_plain(map->heap, path), path_plain(map->heap, input->name)) == 0))
        *input = (struct input){top_folder(map, zip, path)};
    return true;
}

const char *unpacking_hint(struct heap *heap, const text_list *paths)
{
    FOR_EACH (const char *, path, *paths)
        if (name_in(path_extension(path), ".zip .rar .7z"))
            return arena_format(heap, "; unpack %s first", path);
    return "";
}
