/* --split. An index counts the rows of one file, so placements that are linked move together. */
#include "edit/edit.h"

#include "edit/files.h"
#include "map/links.h"

/* With _stream and two digits, a longer stem overflows the game's name for a stream. */
enum { LONGEST_PARENT_STEM = 8 };

/* Families of this weight or more share one place to start looking for room. */
enum { HEAVY = 16 };

/* One for each placement of the file that is being split; the root speaks for those that are linked with it. */
struct family {
    size_t root;
    size_t weight;
    size_t part; /* counted from 1; 0 until it has one */
};

struct part_file {
    struct file *file;
    size_t weight;
    bool has_streams;
    struct file *stream;        /* the newest of them */
    const struct file *lent_by; /* the stream whose rows that one takes */
};

struct splitter {
    struct session *session;
    struct map *map;
    size_t most;
    bool is_auto;       /* linked rows of streams count too, as in the game */
    struct hash stems;  /* that are taken, in the map, its context and the target */
    struct hash counts; /* the last number tried for each start of a name */
    file_list *added;   /* after each file, by its position */

    struct family *families;
    LIST(struct part_file) parts;
    size_t first_with_room[HEAVY + 1];
};

static void take_stems(struct splitter *splitter, const struct map *map)
{
    struct heap *heap = splitter->map->heap;

    if (!map)
        return;
    FOR_EACH (const struct file *, file, map->files) {
        if (file->kind == KIND_IPL)
            hash_add(heap, &splitter->stems, path_stem(heap, file->path));
        /* A new file must not adopt a stream whose parent is missing. */
        if (is_stream(file))
            hash_add(heap, &splitter->stems, stream_parent_stem(heap, file->path));
    }
}

/* A path beside `beside` whose stem is `start`, cut to leave `longest` characters in all, `mark` and a free number. */
static const char *free_path(struct splitter *splitter, const struct file *beside, const char *start, size_t longest,
                             const char *mark, size_t first)
{
    struct heap *heap = splitter->map->heap;
    void **slot = hash_slot(heap, &splitter->counts, arena_format(heap, "%s%s", start, mark));
    size_t *count = slot_value(heap, slot, sizeof(size_t));

    for (;;) {
        const char *end = arena_format(heap, "%s%zu", mark, first + (*count)++);
        size_t length = strlen(start);
        while (length > 1 && (length + strlen(end) > longest || utf8_continues(start[length])))
            length--;
        const char *stem = arena_format(heap, "%.*s%s", (int)length, start, end);
        if (hash_add(heap, &splitter->stems, stem))
            return arena_format(heap, "%.*s%s%s", (int)(path_name(beside->path) - beside->path), beside->path, stem,
                                path_extension(beside->path));
    }
}

static struct file *add_after(struct splitter *splitter, const struct file *model, size_t position, const char *path)
{
    struct file *file = file_like(splitter->map, model, path, NO_SECTION);

    LIST_PUSH(splitter->map->heap, splitter->added[position], file);
    return file;
}

static struct file *add_stream(struct splitter *splitter, const struct file *model, size_t position,
                               const char *parent_stem, struct file *parent)
{
    struct file *stream =
        add_after(splitter, model, position, free_path(splitter, model, parent_stem, SIZE_MAX, "_stream", 0));

    stream->parent = parent;
    return stream;
}

static struct family *family_of(const struct splitter *splitter, const struct ide_record *record)
{
    struct family *families = splitter->families;
    size_t at = record->index;

    while (families[at].root != at)
        at = families[at].root = families[families[at].root].root;
    return &families[at];
}

/* Gives the weight of the whole file. */
static size_t find_families(struct splitter *splitter, const struct file *file, const file_list *streams)
{
    size_t total = file->records[S_INST].count;

    splitter->families = heap_resize(splitter->map->heap, splitter->families, total + 1, sizeof *splitter->families);
    for (size_t i = 0; i < total; i++)
        splitter->families[i] = (struct family){i, 1};
    FOR_EACH (const struct ide_record *, record, file->records[S_INST]) {
        struct family *own = family_of(splitter, record);
        struct family *other = record->lod ? family_of(splitter, record->lod) : own;
        other->weight += own != other ? own->weight : 0;
        own->root = other->root;
    }
    splitter->parts.count = 0;
    LIST_PUSH(splitter->map->heap, splitter->parts, (struct part_file){NULL});
    FOR_EACH (const struct file *, stream, *streams) {
        FOR_EACH_RECORD (record, stream, S_INST) {
            if (!splitter->is_auto || (!record->lod && record_lod_index(record) == -1))
                continue;
            ++*(record->lod ? &family_of(splitter, record->lod)->weight : &splitter->parts.items[0].weight);
            total++;
        }
    }
    return total;
}

/* The first part that has room takes the record's family. */
static struct part_file *part_of(struct splitter *splitter, const struct ide_record *record)
{
    struct family *family = family_of(splitter, record);
    size_t *at = &splitter->first_with_room[family->weight < HEAVY ? family->weight : HEAVY];

    if (family->part > 0)
        return &splitter->parts.items[family->part - 1];
    if (family->weight > splitter->most && !splitter->is_auto)
        report(splitter->map, C_CANNOT_SPLIT, place_of(record, NO_FIELD),
               "LOD links join this placement and %zu more, which must stay in one file; use --split %zu or more",
               family->weight - 1, family->weight);
    while (*at < splitter->parts.count && splitter->parts.items[*at].weight > 0 &&
           splitter->parts.items[*at].weight + family->weight > splitter->most)
        ++*at;
    if (*at == splitter->parts.count)
        LIST_PUSH(splitter->map->heap, splitter->parts, (struct part_file){NULL});
    splitter->parts.items[*at].weight += family->weight;
    family->part = *at + 1;
    return &splitter->parts.items[*at];
}

static void make_parts(struct splitter *splitter, struct file *file)
{
    struct map *map = splitter->map;
    const char *stem = path_stem(map->heap, file->path);

    splitter->parts.items[0].file = file;
    for (size_t i = 1; i < splitter->parts.count; i++) {
        struct part_file *part = &splitter->parts.items[i];
        const size_t longest = part->has_streams && GAMES[map->game].has_streams ? LONGEST_PARENT_STEM : SIZE_MAX;
        part->file = add_after(splitter, file, file->position, free_path(splitter, file, stem, longest, "_", 2));
        /* A placement's block_index counts these. */
        FOR_EACH (const struct ide_record *, block, file->records[S_BLOK])
            record_append(map, part->file, record_copy(map, block));
    }
}

static void follow_lods(struct splitter *splitter, struct file *stream)
{
    FOR_EACH_RECORD (record, stream, S_INST) {
        struct part_file *part = record->lod ? part_of(splitter, record->lod) : splitter->parts.items;
        if (part == splitter->parts.items)
            continue;
        if (part->lent_by != stream)
            part->stream = add_stream(splitter, stream, stream->position,
                                      path_stem(splitter->map->heap, part->file->path), part->file);
        part->lent_by = stream;
        record_append(splitter->map, part->stream, record);
    }
    file_sweep(stream, S_INST);
}

static void split_parent(struct splitter *splitter, struct file *file, const file_list *streams)
{
    struct map *map = splitter->map;

    if (find_families(splitter, file, streams) <= splitter->most)
        return;
    memset(splitter->first_with_room, 0, sizeof splitter->first_with_room);
    /* The LODs of one stream go together, so that few streams have to be divided. */
    FOR_EACH (const struct file *, stream, *streams)
        FOR_EACH_RECORD (record, stream, S_INST)
            if (record->lod)
                part_of(splitter, record->lod)->has_streams = true;
    FOR_EACH (const struct ide_record *, record, file->records[S_INST])
        part_of(splitter, record);
    if (splitter->parts.count == 1 || map_failed(map))
        return;
    warn_of_stale_indices(splitter->session, file, streams->count > 0);
    make_parts(splitter, file);
    FOR_EACH (struct file *, stream, *streams)
        follow_lods(splitter, stream);
    FOR_EACH (struct ide_record *, record, file->records[S_INST])
        if (part_of(splitter, record)->file != file)
            record_append(map, part_of(splitter, record)->file, record);
    file_sweep(file, S_INST);
    report(map, C_FILE_SPLIT, place_at(file->shown, 0), "its placements are spread over %zu files, from %s to %s",
           splitter->parts.count, path_name(file->path),
           path_name(splitter->parts.items[splitter->parts.count - 1].file->path));
}

/* Nothing points at the rows of a stream, so they can part anywhere. */
static void split_stream(struct splitter *splitter, struct file *stream, size_t position)
{
    struct file *part = NULL;

    if (!is_stream(stream) || medium_is_binary(stream->medium) || splitter->is_auto)
        return;
    FOR_EACH (struct ide_record *, record, stream->records[S_INST]) {
        if (record_at > 0 && record_at % splitter->most == 0)
            part = add_stream(splitter, stream, position, stream_parent_stem(splitter->map->heap, stream->path),
                              stream->parent);
        if (part)
            record_append(splitter->map, part, record);
    }
    file_sweep(stream, S_INST);
}

/* Puts the new files among the others. Gives whether there are any. */
static bool attach_parts(struct splitter *splitter)
{
    struct map *map = splitter->map;
    const file_list before = {map->files.items, map->files.count};

    memset(&map->files, 0, sizeof map->files);
    FOR_EACH (struct file *, file, before) {
        split_stream(splitter, file, file_at);
        map_attach_file(map, file);
        FOR_EACH (struct file *, part, splitter->added[file_at]) {
            split_stream(splitter, part, file_at);
            map_attach_file(map, part);
        }
    }
    heap_release(map->heap, (void *)before.items);
    return map->files.count > before.count;
}

bool split_files(struct session *session, const struct limits *limits)
{
    struct map *map = session->map;
    const unsigned asked = session->options.split;
    struct splitter splitter = {session, map,
                                asked == SPLIT_AUTO ? store_size(STORE_INST_PER_IPL, map->game, limits) : asked,
                                asked == SPLIT_AUTO};

    if (splitter.most == 0)
        return false;
    take_stems(&splitter, map);
    take_stems(&splitter, session->context);
    take_stems(&splitter, session->target);
    splitter.added = heap_zeroed(map->heap, map->files.count + 1, sizeof *splitter.added);

    const file_list *streams = streams_by_parent(map);
    FOR_EACH (struct file *, file, map->files)
        if (!is_streamed(file))
            split_parent(&splitter, file, &streams[file_at]);
    heap_release(map->heap, splitter.families);

    const bool has_split = attach_parts(&splitter);
    map->edited |= has_split;
    if (has_split)
        links_number(map);
    return has_split;
}
