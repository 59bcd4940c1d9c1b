#include "io/output.h"

#include "io/transaction.h"

#include <errno.h>
#include <zlib.h>

/* One item on its way out. */
struct outlet {
    const struct io *io;
    const char *path;
    FILE *stream;
    int error;
    struct fingerprint *print;
};

void fingerprint_add(struct fingerprint *print, const char *data, size_t size)
{
    const size_t room = print->size < SUMMED_BYTES ? SUMMED_BYTES - (size_t)print->size : 0;

    print->sum = (uint32_t)crc32(print->sum, (const Bytef *)data, (uInt)(size < room ? size : room));
    print->size += size;
}

static void drain(void *context, const char *data, size_t size)
{
    struct outlet *outlet = context;
    const struct io *io = outlet->io;
    bool is_taken = false;

    if (outlet->error)
        return;
    if (outlet->print && data)
        fingerprint_add(outlet->print, data, size);
    errno = 0;
    if (outlet->stream)
        is_taken = fwrite(data, 1, size, outlet->stream) == size;
    else if (outlet->path)
        is_taken = io->file_sink(io->file_sink_context, outlet->path, data, size);
    else
        is_taken = io->sink(io->sink_context, data, size);
    if (!is_taken)
        outlet->error = errno ? errno : EIO;
}

static void produce(struct map *map, struct outlet *outlet, const struct output_item *item)
{
    struct buffer buffer = {map->heap, .drain = drain, .context = outlet};

    outlet->print = item->print;
    item->write(map, item->subject, &buffer);
    buffer_flush(&buffer);
    buffer_release(&buffer);
}

static void write_to_callback(struct map *map, const struct io *io, const struct output_item *item)
{
    struct outlet outlet = {io, item->path};

    if (!item->path && !io->sink) {
        report(map, C_USAGE, NOWHERE, "output without a path needs ide_set_sink()");
        return;
    }
    produce(map, &outlet, item);
    if (item->path && !map_failed(map))
        drain(&outlet, NULL, 0);
    if (outlet.error)
        report(map, C_WRITE_FAILED, place_at(item->path, 0), "cannot write the output");
}

static void write_to_disk(struct transaction *transaction, const struct io *io, const struct output_item *item)
{
    if (!transaction_open(transaction, item->path))
        return;

    struct outlet outlet = {io, item->path, transaction->stream};
    produce(transaction->map, &outlet, item);
    transaction_close(transaction, outlet.error);
}

void output_write(struct map *map, const struct io *io, const char *folder, const output_list *items)
{
    struct transaction transaction;
    const char *last = NULL;

    transaction_begin(map, &transaction);
    for (size_t i = 0; i < items->count && !map_failed(map); i++) {
        const struct output_item *item = &items->items[i];
        if (item->path && !io_progress(map, io, item->path, i, items->count))
            break;
        if (!item->write)
            transaction_remove(&transaction, item->path);
        else if (item->path && !io->file_sink)
            write_to_disk(&transaction, io, item);
        else
            write_to_callback(map, io, item);
        last = item->path ? item->path : last;
    }
    if (!map_failed(map) && last && io_progress(map, io, last, items->count, items->count))
        transaction_commit(&transaction, folder);
    heap_pop_cleanup(map->heap);
}

void output_to_sink(struct map *map, const struct io *io, output_writer *write, const void *subject)
{
    write_to_callback(map, io, &(struct output_item){NULL, write, subject});
}

void output_bytes(struct map *map, const void *subject, struct buffer *out)
{
    const struct span *bytes = subject;

    (void)map;
    buffer_add(out, bytes->start, bytes->length);
}
