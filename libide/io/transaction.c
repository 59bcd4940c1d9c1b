#include "io/transaction.h"

#include "io/output.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_NAME_ATTEMPTS = 100000 };

/* The disk takes several files in about the time of one. */
enum { FILES_PER_SYNC = 16 };

/* From here on it is quicker to wait for the whole file system, whatever else is being written to it. */
enum { MANY_FILES = 256 };

#define TEMPORARY_PREFIX ".gtamap-"

struct staged_file {
    const char *shown;
    const char *path;      /* with links followed */
    const char *temporary; /* NULL for a device, which is written directly, and for a removal */
    const char *backup;    /* another name of the old file, while others may still fail */
    FILE *stream;          /* from its last byte until it has reached the disk */
    bool is_in_place;
    char *emptied; /* of a removal: its folder, which goes too if nothing else is in it */
};

static void undo_file(const struct staged_file *file)
{
    if (file->temporary && !(file->is_in_place && file->backup))
        platform_remove(file->is_in_place ? file->path : file->temporary);
    /* Where both names are still those of one file, the rename does nothing. */
    if (file->backup && platform_rename(file->backup, file->path))
        platform_remove(file->backup);
}

/* It must not allocate. */
static void end(void *resource)
{
    struct transaction *transaction = resource;

    if (transaction->stream)
        fclose(transaction->stream);
    for (size_t i = transaction->files.count; i-- > 0;) {
        const struct staged_file *file = &transaction->files.items[i];
        if (file->stream)
            fclose(file->stream);
        if (!transaction->is_committed)
            undo_file(file);
        else if (file->backup)
            platform_remove(file->backup);
    }
    if (transaction->lock_path)
        platform_unlock(transaction->lock_path, transaction->lock);
    for (size_t i = transaction->new_folders.count; !transaction->is_committed && i-- > 0;)
        platform_remove_folder(transaction->new_folders.items[i]);
}

void transaction_begin(struct map *map, struct transaction *transaction)
{
    *transaction = (struct transaction){map, .folders.exact_case = true};
    heap_push_cleanup(map->heap, end, transaction);
}

static bool fail(struct transaction *transaction, const char *path, int error)
{
    report(transaction->map, C_WRITE_FAILED, place_at(path, 0), "cannot write it: %s", strerror(error ? error : EIO));
    return false;
}

static void make_folder(struct transaction *transaction, const char *folder)
{
    struct heap *heap = transaction->map->heap;

    if (!*folder || platform_examine(heap, folder).type != PATH_MISSING || errno != ENOENT)
        return;

    const char *outer = path_folder(heap, folder);
    if (strlen(outer) < strlen(folder))
        make_folder(transaction, outer);
    LIST_PUSH(heap, transaction->new_folders, folder);
    /* The first parts of a network path are no folders; a real failure shows when the file is made. */
    if (!platform_make_folder(heap, folder))
        transaction->new_folders.count--;
}

/* A temporary file's name starts with the number of its process. */
static bool is_abandoned(const char *name)
{
    char *rest = NULL;

    if (!name_starts(name, TEMPORARY_PREFIX) || !name_ends(name, ".tmp"))
        return false;

    const unsigned long process = strtoul(name + strlen(TEMPORARY_PREFIX), &rest, 10);
    return *rest == '-' && !platform_process_runs(process);
}

/* What a killed run has left would otherwise fill the disk, or be shipped with the mod. */
static void remove_abandoned(struct heap *heap, const char *folder)
{
    text_list names = {0};

    platform_list(heap, *folder ? folder : ".", &names);
    FOR_EACH (const char *, name, names)
        if (is_abandoned(name))
            platform_remove(path_join(heap, folder, name));
    heap_release(heap, (void *)names.items);
}

static const char *spare_name(struct transaction *transaction, const char *path)
{
    return arena_format(transaction->map->heap, "%.*s" TEMPORARY_PREFIX "%lu-%u.tmp", (int)(path_name(path) - path),
                        path, platform_process_id(), transaction->next_name++);
}

static void open_temporary(struct transaction *transaction, struct staged_file *file)
{
    struct heap *heap = transaction->map->heap;
    const char *folder = path_folder(heap, file->path);

    if (hash_add(heap, &transaction->folders, folder)) {
        make_folder(transaction, folder);
        remove_abandoned(heap, folder);
    }
    for (int attempt = 0; attempt < MAX_NAME_ATTEMPTS; attempt++) {
        const char *name = spare_name(transaction, file->path);
        transaction->stream = platform_create(heap, name, file->path);
        if (transaction->stream)
            file->temporary = name;
        if (transaction->stream || errno != EEXIST)
            break;
    }
}

bool transaction_open(struct transaction *transaction, const char *path)
{
    struct heap *heap = transaction->map->heap;
    enum path_type type = PATH_MISSING;
    const char *destination = platform_destination(heap, path, &type);

    if (type == PATH_FOLDER)
        return fail(transaction, path, EISDIR);
    LIST_PUSH(heap, transaction->files, ((struct staged_file){path, destination}));
    if (type == PATH_DEVICE)
        transaction->stream = platform_open_device(heap, destination);
    else
        open_temporary(transaction, &transaction->files.items[transaction->files.count - 1]);
    return transaction->stream || fail(transaction, path, errno);
}

void transaction_remove(struct transaction *transaction, const char *path)
{
    struct heap *heap = transaction->map->heap;

    LIST_PUSH(heap, transaction->files, ((struct staged_file){path, path, .emptied = path_folder(heap, path)}));
}

/* After a power cut, a file that was renamed before its data arrived would be empty. */
static bool sync_files(struct transaction *transaction)
{
    while (transaction->synced_count < transaction->files.count) {
        struct staged_file *file = &transaction->files.items[transaction->synced_count++];
        int error = file->stream && !platform_sync(file->stream) ? errno : 0;
        if (file->stream && fclose(file->stream) != 0 && !error)
            error = errno;
        file->stream = NULL;
        if (error)
            return fail(transaction, file->shown, error);
    }
    return true;
}

static const char *folder_of(const struct transaction *transaction, const struct staged_file *file)
{
    const char *folder = path_folder(transaction->map->heap, file->path);

    return *folder ? folder : ".";
}

bool transaction_close(struct transaction *transaction, int error)
{
    struct staged_file *file = &transaction->files.items[transaction->files.count - 1];

    if (transaction->files.count == MANY_FILES && file->temporary)
        transaction->syncs_at_once = platform_sync_all(folder_of(transaction, file));

    const bool stays_open = file->temporary && !transaction->syncs_at_once;
    const bool is_flushed = stays_open ? platform_start_sync(transaction->stream) : fclose(transaction->stream) == 0;

    error = error || is_flushed ? error : errno;
    file->stream = stays_open ? transaction->stream : NULL;
    transaction->stream = NULL;
    /* The reader of a pipe may have seen enough. */
    if (error && error != EPIPE)
        return fail(transaction, file->shown, error);
    return transaction->files.count - transaction->synced_count < FILES_PER_SYNC || sync_files(transaction);
}

/* With a second name for its backup, the old file is never missing, even if the run is killed. */
static bool keep_old_file(struct transaction *transaction, struct staged_file *file)
{
    struct heap *heap = transaction->map->heap;
    const char *backup = spare_name(transaction, file->path);

    while (platform_examine(heap, backup).type != PATH_MISSING)
        backup = spare_name(transaction, file->path);
    if (platform_link(file->path, backup) || platform_rename(file->path, backup))
        file->backup = backup;
    return file->backup != NULL;
}

static bool put_in_place(struct transaction *transaction, struct staged_file *file, bool is_last)
{
    if (file->emptied)
        return (keep_old_file(transaction, file) && (platform_remove(file->path) || errno == ENOENT)) ||
               errno == ENOENT || fail(transaction, file->shown, errno);
    if (!file->temporary)
        return true;

    const bool needs_backup = !is_last && platform_examine(transaction->map->heap, file->path).type == PATH_FILE;
    file->is_in_place =
        (!needs_backup || keep_old_file(transaction, file)) && platform_rename(file->temporary, file->path);
    return file->is_in_place || fail(transaction, file->shown, errno);
}

static bool lock_folder(struct transaction *transaction, const char *folder)
{
    const char *path = path_join(transaction->map->heap, folder, LOCK_FILE);
    bool was_abandoned = false;

    if (!platform_lock(path, &transaction->lock, &was_abandoned))
        return fail(transaction, folder, errno);
    transaction->lock_path = path;
    if (was_abandoned)
        report(transaction->map, C_WRITE_UNFINISHED, place_at(folder, 0),
               "an earlier run was killed while it replaced files here; any that this run does not write may be old or "
               "new");
    return true;
}

/* Only below `folder`. It must not allocate. */
static void remove_emptied_folders(const struct transaction *transaction, const char *folder)
{
    FOR_EACH_ITEM (struct staged_file *, file, transaction->files) {
        char *inner = file->emptied;
        if (!inner || !file->backup)
            continue;
        platform_remove(file->backup);
        file->backup = NULL;
        while (strlen(inner) > strlen(folder) && platform_remove_folder(inner))
            inner[path_name(inner) - inner - 1] = '\0';
    }
}

bool transaction_commit(struct transaction *transaction, const char *folder)
{
    struct heap *heap = transaction->map->heap;
    struct hash seen = {.exact_case = true};
    text_list folders = {0};

    for (size_t i = 0; i < transaction->files.count; i++) {
        const char *name = folder_of(transaction, &transaction->files.items[i]);
        if (transaction->files.items[i].temporary && hash_add(heap, &seen, name))
            LIST_PUSH(heap, folders, name);
    }
    FOR_EACH (const char *, name, folders)
        if (transaction->syncs_at_once && !platform_sync_all(name))
            return fail(transaction, name, errno);
    if (!sync_files(transaction) || (folder && transaction->files.count > 1 && !lock_folder(transaction, folder)))
        return false;
    for (size_t i = 0; i < transaction->files.count; i++)
        if (!put_in_place(transaction, &transaction->files.items[i], i + 1 == transaction->files.count))
            return false;
    FOR_EACH (const char *, name, folders)
        platform_sync_folder(name);
    transaction->is_committed = true;
    if (folder)
        remove_emptied_folders(transaction, folder);
    return true;
}
