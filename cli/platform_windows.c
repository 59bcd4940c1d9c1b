/* The console and the command line on Windows, where a program expands its own wildcards. */
#include "platform.h"

#include "ide.h"

#include <conio.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { PATH_UNITS = 4096 };

struct arguments {
    char **items; /* ends with NULL */
    size_t count;
    size_t capacity;
    bool out_of_memory;
};

static volatile LONG interrupted;
static UINT previous_code_page;

static char *narrow(const wchar_t *text)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *result = calloc((size_t)size + 1, 1);

    if (result)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, result, size, NULL, NULL);
    return result;
}

static void add(struct arguments *list, const wchar_t *argument)
{
    if (list->count + 1 >= list->capacity) {
        const size_t capacity = list->capacity * 2 + 16;
        char **items = realloc(list->items, capacity * sizeof *items);
        if (!items) {
            list->out_of_memory = true;
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count] = narrow(argument);
    if (list->items[list->count])
        list->items[++list->count] = NULL;
    else
        list->out_of_memory = true;
}

static bool same_letter(wchar_t a, wchar_t b)
{
    return CompareStringOrdinal(&a, 1, &b, 1, TRUE) == CSTR_EQUAL;
}

/* Windows also matches short names, so that *.ide would find x.idea. */
static bool matches(const wchar_t *name, const wchar_t *pattern, const wchar_t *end)
{
    for (; pattern < end; pattern++, name++) {
        if (*pattern == L'*')
            return matches(name, pattern + 1, end) || (*name && matches(name + 1, pattern, end));
        if (!*name || (*pattern != L'?' && !same_letter(*pattern, *name)))
            return false;
    }
    return !*name;
}

/* Adds each existing path that is the first `length` units of `path`, followed by a match of `pattern`. */
static void add_matches(struct arguments *list, wchar_t path[PATH_UNITS], size_t length, const wchar_t *pattern)
{
    const wchar_t *part = wcspbrk(pattern, L"*?");
    WIN32_FIND_DATAW entry;

    if (length + wcslen(pattern) + MAX_PATH >= PATH_UNITS)
        return;
    wcscpy(path + length, pattern);
    if (!part) {
        if (GetFileAttributesW(path) != INVALID_FILE_ATTRIBUTES)
            add(list, path);
        return;
    }
    const wchar_t *end = part + wcscspn(part, L"/\\");
    while (part > pattern && !wcschr(L"/\\:", part[-1]))
        part--;
    path[length + (size_t)(end - pattern)] = L'\0';
    HANDLE search = FindFirstFileW(path, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return;
    length += (size_t)(part - pattern);
    do {
        if ((entry.cFileName[0] != L'.' || *part == L'.') && matches(entry.cFileName, part, end)) {
            wcscpy(path + length, entry.cFileName);
            add_matches(list, path, length + wcslen(entry.cFileName), end);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

static int compare_arguments(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Like a POSIX shell: matches are sorted, and a pattern without any stays as it is. */
static void add_expanded(struct arguments *list, const wchar_t *argument)
{
    const size_t first = list->count;
    wchar_t path[PATH_UNITS];

    if (argument[0] != L'-' && wcspbrk(argument, L"*?"))
        add_matches(list, path, 0, argument);
    if (list->count > first)
        qsort(list->items + first, list->count - first, sizeof *list->items, compare_arguments);
    else
        add(list, argument);
}

/* Whether the word is an option whose value is about models. Its wildcards are the library's to match. */
static bool takes_pattern(const char *word)
{
    const char *value = strncmp(word, "--", 2) == 0 ? ide_detail("options", word + 2, "value") : NULL;

    return value && (strstr(value, "PATTERN") || strchr(value, '='));
}

static void wait_for_key(void)
{
    fputs("\ngtamap converts GTA maps, and is used by typing commands. Open a terminal in this folder: type cmd into\n"
          "Explorer's address bar. Then try one of the lines above, or read manual.html.\n"
          "If you would rather click than type, get gtamap.html, which does the same in a browser.\n\n"
          "Press any key to close this window.\n",
          stderr);
    fflush(NULL);
    _getch();
}

/*
 * A double click, or a file dropped on the exe, opens a console that would close before it could be read. Another
 * program may also start gtamap in a console of its own, but with a verb, and must not be kept waiting.
 */
static bool is_started_by_explorer(int count, wchar_t **words)
{
    DWORD process = 0;
    DWORD mode = 0;

    return (count < 2 || wcschr(words[1], L'\\')) && GetConsoleProcessList(&process, 1) == 1 &&
           GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) &&
           GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

static bool read_arguments(int *count, char ***arguments)
{
    static struct arguments list; /* lives as long as main()'s own would */
    int wide_count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &wide_count);

    if (!wide)
        return false;
    if (is_started_by_explorer(wide_count, wide))
        atexit(wait_for_key);
    for (int at = 0; at < wide_count; at++) {
        if (list.count > 0 && takes_pattern(list.items[list.count - 1]))
            add(&list, wide[at]);
        else
            add_expanded(&list, wide[at]);
    }
    LocalFree(wide);
    *count = (int)list.count;
    *arguments = list.items;
    return !list.out_of_memory;
}

/* The code page belongs to the console, and would outlast this program. */
static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(previous_code_page);
}

bool console_start(int *count, char ***arguments)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    previous_code_page = GetConsoleOutputCP();
    if (previous_code_page != 0 && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
    return read_arguments(count, arguments);
}

/* Consoles before Windows 10 refuse the mode, and get no colours. */
bool console_is_terminal(FILE *stream)
{
    HANDLE console = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    DWORD mode = 0;

    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* The C runtime reports a pipe that is being closed as EINVAL. */
bool console_pipe_closed(void)
{
    const unsigned long cause = _doserrno;

    return errno == EPIPE || cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE || cause == ERROR_PIPE_NOT_CONNECTED;
}

/* Runs on a thread of its own. */
static BOOL WINAPI note_interrupt(DWORD event)
{
    InterlockedExchange(&interrupted, 1);
    /* For a closed window, the process ends when this returns: wait for the main thread to tidy up and exit. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void console_defer_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool console_interrupted(void)
{
    return interrupted != 0;
}

double console_seconds(void)
{
    return (double)GetTickCount64() / 1000;
}
