#include "assets/img_write.h"

#include "assets/archive.h"
#include "dialects/asset_facts.h"
#include "support/hash.h"

enum { EXTENSION_LENGTH = 3 };

static uint64_t sectors_for(uint64_t size)
{
    return size / IMG_SECTOR + (size % IMG_SECTOR != 0);
}

const char *img_file_fault(const struct img_file *file, enum game game)
{
    const char *dot = strchr(file->name, '.');

    /* The games take the three letters after the first dot for the type. */
    if (!dot || dot == file->name || strlen(dot + 1) != EXTENSION_LENGTH || strchr(dot + 1, '.'))
        return "its name needs one dot, with three letters after it";
    if (dot - file->name > IMG_MAX_STEM)
        return "its name has more than 19 characters before the dot";
    if (sectors_for(file->size) > (ASSET_FACTS[game].img_version == 1 ? UINT32_MAX : UINT16_MAX))
        return "it is too large for an archive";
    return NULL;
}

/* Version 2 splits the size in two halves, of which the second must be 0, so the bytes are the same in both. */
static void put_entry(struct buffer *out, const struct img_file *file, uint64_t sector)
{
    char name[IMG_NAME_SIZE] = {0};
    const size_t length = strlen(file->name);

    /* An extension in mixed case hides the file. */
    for (size_t i = 0; i < length; i++)
        name[i] = (char)(i + EXTENSION_LENGTH < length ? file->name[i] : lower(file->name[i]));
    put_u32(out, (uint32_t)sector);
    put_u32(out, (uint32_t)sectors_for(file->size));
    buffer_add(out, name, sizeof name);
}

const char *img_lay_out(struct heap *heap, const struct img_file *files, size_t count, enum game game,
                        struct img_layout *layout)
{
    const bool has_dir_file = ASSET_FACTS[game].img_version == 1;
    uint64_t sector = has_dir_file ? 0 : sectors_for(IMG_HEADER_SIZE + IMG_ENTRY_SIZE * (uint64_t)count);
    struct buffer out = {.heap = heap};
    struct hash names = {0};

    buffer_reserve(&out, IMG_HEADER_SIZE);
    if (!has_dir_file) {
        buffer_add_text(&out, IMG_SIGNATURE);
        put_u32(&out, (uint32_t)count);
    }
    for (size_t i = 0; i < count; i++) {
        const char *fault = img_file_fault(&files[i], game);
        if (!fault && !hash_add(heap, &names, files[i].name))
            fault = "the archive has a file of that name already";
        if (!fault && sector + sectors_for(files[i].size) > UINT32_MAX)
            fault = "the archive is full";
        if (fault)
            return arena_format(heap, "%s: %s", files[i].name, fault);
        put_entry(&out, &files[i], sector);
        sector += sectors_for(files[i].size);
    }
    hash_release(heap, &names);
    if (!has_dir_file)
        img_pad(&out, out.size);
    *layout = (struct img_layout){span_of(""), span_of(""), has_dir_file, sector * IMG_SECTOR};
    *(has_dir_file ? &layout->directory : &layout->header) = buffer_span(&out);
    return NULL;
}

void img_pad(struct buffer *out, uint64_t size)
{
    put_zeros(out, (size_t)(sectors_for(size) * IMG_SECTOR - size));
}
