/* The file system on Windows, through the wide functions: the narrow ones know only the local code page. */
#include "io/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>
#include <wchar.h>
#include <windows.h>

enum { LOCK_RETRY_MS = 20, LOCK_DENIALS = 50 };
enum { PATH_UNITS = 4096, SHORT_PATH_UNITS = MAX_PATH - 12 /* the limit for a folder */ };

/* On the stack, so that work can be undone after memory has run out. */
struct wide_path {
    wchar_t text[PATH_UNITS];
};

static const wchar_t LONG_PREFIX[] = L"\\\\?\\";
static const wchar_t LONG_SHARE_PREFIX[] = L"\\\\?\\UNC";

static int errno_of(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    default:
        return EIO;
    }
}

/* Passes on the result of a Win32 call, with its failure in errno. */
static bool succeeded(bool result)
{
    if (!result)
        errno = errno_of(GetLastError());
    return result;
}

static bool wide_starts(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

/* Windows takes a long path only in its absolute form, behind a prefix. */
static bool widen(const char *path, struct wide_path *wide)
{
    struct wide_path full;
    const DWORD room = PATH_UNITS - COUNT_OF(LONG_SHARE_PREFIX);

    if (!succeeded(MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide->text, PATH_UNITS) > 0))
        return false;
    const DWORD length = GetFullPathNameW(wide->text, room, full.text, NULL);
    if (length >= room) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (length < SHORT_PATH_UNITS || wide_starts(full.text, LONG_PREFIX))
        return true;
    const bool is_share = wide_starts(full.text, L"\\\\");
    wcscpy(wide->text, is_share ? LONG_SHARE_PREFIX : LONG_PREFIX);
    wcscat(wide->text, is_share ? full.text + 1 : full.text);
    return true;
}

static char *narrow(struct heap *heap, const wchar_t *text)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *result = arena_zeroed(heap, (size_t)size + 1);

    WideCharToMultiByte(CP_UTF8, 0, text, -1, result, size, NULL, NULL);
    return result;
}

/* Asks for no access, so that it also opens folders and files that a running game holds. */
static bool open_to_examine(const char *path, HANDLE *handle)
{
    struct wide_path wide;

    if (!widen(path, &wide))
        return false;
    *handle = CreateFileW(wide.text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                          FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return succeeded(*handle != INVALID_HANDLE_VALUE);
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

struct path_facts platform_examine(struct heap *heap, const char *path)
{
    struct path_facts facts = {.type = PATH_DEVICE};
    BY_HANDLE_FILE_INFORMATION about;
    HANDLE handle;

    (void)heap;
    if (!open_to_examine(path, &handle))
        return (struct path_facts){.type = PATH_MISSING};
    if (GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &about)) {
        /* The volume's number is spread over all 64 bits, since file indices are often small. */
        const uint64_t volume = about.dwVolumeSerialNumber * UINT64_C(0x9E3779B97F4A7C15);
        facts.type = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
        facts.size = facts.type == PATH_FILE ? joined(about.nFileSizeHigh, about.nFileSizeLow) : 0;
        facts.identity = (int64_t)(volume ^ joined(about.nFileIndexHigh, about.nFileIndexLow));
    }
    CloseHandle(handle);
    return facts;
}

static const wchar_t *without_long_prefix(wchar_t *path)
{
    if (wide_starts(path, LONG_SHARE_PREFIX)) {
        wchar_t *share = path + wcslen(LONG_SHARE_PREFIX) - 1;
        *share = L'\\';
        return share;
    }
    return wide_starts(path, LONG_PREFIX) ? path + wcslen(LONG_PREFIX) : path;
}

char *platform_real_path(struct heap *heap, const char *path)
{
    struct wide_path given;
    struct wide_path real;
    HANDLE handle;

    if (!widen(path, &given) || !open_to_examine(path, &handle))
        return NULL;
    DWORD length = GetFinalPathNameByHandleW(handle, real.text, PATH_UNITS, FILE_NAME_NORMALIZED);
    CloseHandle(handle);
    /* Some RAM disks and shared folders cannot name a handle. */
    if (length == 0)
        length = GetFullPathNameW(given.text, PATH_UNITS, real.text, NULL);
    if (!succeeded(length > 0 && length < PATH_UNITS))
        return NULL;
    char *result = narrow(heap, without_long_prefix(real.text));
    for (char *slash = strchr(result, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    return result;
}

static void close_search(void *search)
{
    FindClose(search);
}

static bool start_search(struct heap *heap, const char *folder, HANDLE *search, WIN32_FIND_DATAW *entry)
{
    struct wide_path pattern;

    if (!widen(arena_format(heap, "%s%s*", folder, strcmp(folder, "/") == 0 ? "" : "/"), &pattern))
        return false;
    *search = FindFirstFileW(pattern.text, entry);
    /* An empty drive has not even . and .. */
    return succeeded(*search != INVALID_HANDLE_VALUE || GetLastError() == ERROR_FILE_NOT_FOUND);
}

bool platform_list(struct heap *heap, const char *folder, text_list *names)
{
    WIN32_FIND_DATAW entry;
    HANDLE search;

    if (!start_search(heap, folder, &search, &entry))
        return false;
    if (search == INVALID_HANDLE_VALUE)
        return true;
    heap_push_cleanup(heap, close_search, search);
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            LIST_PUSH(heap, *names, narrow(heap, entry.cFileName));
    } while (FindNextFileW(search, &entry));
    const int cause = GetLastError() == ERROR_NO_MORE_FILES ? 0 : errno_of(GetLastError());
    heap_pop_cleanup(heap);
    errno = cause;
    return cause == 0;
}

FILE *platform_open(struct heap *heap, const char *path)
{
    struct wide_path wide;

    (void)heap;
    return widen(path, &wide) ? _wfopen(wide.text, L"rb") : NULL;
}

bool platform_seek(FILE *stream, uint64_t offset)
{
    return _fseeki64(stream, (int64_t)offset, SEEK_SET) == 0;
}

const char *platform_destination(struct heap *heap, const char *path, enum path_type *type)
{
    *type = platform_examine(heap, path).type;

    const char *real = *type == PATH_FILE ? platform_real_path(heap, path) : NULL;
    return real ? real : path;
}

FILE *platform_open_device(struct heap *heap, const char *path)
{
    struct wide_path wide;

    (void)heap;
    return widen(path, &wide) ? _wfopen(wide.text, L"wb") : NULL;
}

/* On Windows a file inherits its permissions from its folder, as the model did. */
FILE *platform_create(struct heap *heap, const char *path, const char *model)
{
    struct wide_path wide;

    (void)heap;
    (void)model;
    if (!widen(path, &wide))
        return NULL;
    const int descriptor = _wopen(wide.text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    if (descriptor < 0)
        return NULL;
    FILE *stream = _fdopen(descriptor, "wb");
    if (!stream) {
        const int cause = errno;
        _close(descriptor);
        DeleteFileW(wide.text);
        errno = cause;
    }
    return stream;
}

bool platform_make_folder(struct heap *heap, const char *path)
{
    struct wide_path wide;

    (void)heap;
    return widen(path, &wide) && succeeded(CreateDirectoryW(wide.text, NULL));
}

bool platform_rename(const char *from, const char *to)
{
    struct wide_path wide_from;
    struct wide_path wide_to;

    return widen(from, &wide_from) && widen(to, &wide_to) &&
           succeeded(MoveFileExW(wide_from.text, wide_to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

bool platform_remove(const char *path)
{
    struct wide_path wide;

    if (!widen(path, &wide))
        return false;
    /* Files copied from a game's disc are read-only, which Windows refuses to delete. */
    SetFileAttributesW(wide.text, FILE_ATTRIBUTE_NORMAL);
    return succeeded(DeleteFileW(wide.text));
}

bool platform_remove_folder(const char *path)
{
    struct wide_path wide;

    return widen(path, &wide) && succeeded(RemoveDirectoryW(wide.text));
}

bool platform_link(const char *from, const char *to)
{
    struct wide_path wide_from;
    struct wide_path wide_to;

    return widen(from, &wide_from) && widen(to, &wide_to) &&
           succeeded(CreateHardLinkW(wide_to.text, wide_from.text, NULL));
}

bool platform_start_sync(FILE *stream)
{
    return fflush(stream) == 0;
}

bool platform_sync(FILE *stream)
{
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

/* Each rename is written through. */
void platform_sync_folder(const char *path)
{
    (void)path;
}

bool platform_sync_all(const char *folder)
{
    (void)folder;
    errno = ENOSYS;
    return false;
}

/* The file has a byte while it is held, so one that has a byte and is free was left by a killed run. */
bool platform_lock(const char *path, intptr_t *lock, bool *was_abandoned)
{
    struct wide_path wide;
    DWORD written = 0;

    if (!widen(path, &wide))
        return false;
    /* A file that is being deleted denies access for a moment. */
    for (int denials = 0;; Sleep(LOCK_RETRY_MS)) {
        HANDLE file = CreateFileW(wide.text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            *lock = (intptr_t)file;
            *was_abandoned = GetFileSize(file, NULL) > 0;
            WriteFile(file, "\n", 1, &written, NULL);
            return true;
        }
        if (GetLastError() != ERROR_SHARING_VIOLATION && ++denials == LOCK_DENIALS)
            return succeeded(false);
    }
}

void platform_unlock(const char *path, intptr_t lock)
{
    HANDLE file = (HANDLE)lock; /* NOLINT(performance-no-int-to-ptr) */
    struct wide_path wide;

    SetFilePointer(file, 0, NULL, FILE_BEGIN);
    SetEndOfFile(file);
    CloseHandle(file);
    /* This fails, rightly, if another run has taken the file already. */
    if (widen(path, &wide))
        DeleteFileW(wide.text);
}

unsigned long platform_process_id(void)
{
    return GetCurrentProcessId();
}

bool platform_process_runs(unsigned long id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);

    if (!process)
        return GetLastError() == ERROR_ACCESS_DENIED;

    const bool runs = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return runs;
}
