/*
 * libide reads, edits, checks and writes the map files of GTA III, Vice City, San Andreas, Liberty City Stories and IV.
 *
 * A map owns every record, diagnostic and string that it returns; they live until ide_map_free(). Strings are UTF-8.
 * The library has no global state, never prints and never exits: a failure is a status, explained by diagnostics.
 * One map belongs to one thread at a time. Pointer arguments are not NULL unless their description allows it.
 */
#ifndef IDE_H
#define IDE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define IDE_API __attribute__((visibility("default")))
#else
#define IDE_API
#endif

#define IDE_VERSION "1.0.0"

typedef struct ide_map ide_map;
typedef struct ide_record ide_record;
typedef struct ide_diagnostic ide_diagnostic;

/* The values are gtamap's exit codes. Once memory has run out, a map can only be asked for diagnostics and freed. */
typedef enum ide_status {
    IDE_OK = 0,
    IDE_BAD_DATA = 1,
    IDE_BAD_USAGE = 2, /* also when the files do not tell the game */
    IDE_REFUSED = 3,   /* by the option "strict" */
    IDE_SYSTEM_ERROR = 4
} ide_status;

/* Takes the next piece of output. Returns false if it could not, which fails the call with IDE_SYSTEM_ERROR. */
typedef bool ide_sink(void *context, const char *data, size_t size);

/* Called before each file is read, and while files are written. Returns false to cancel, which leaves no output. */
typedef bool ide_progress(void *context, const char *file, size_t done, size_t total);

/* The version of the library that is running. */
IDE_API const char *ide_version(void);

/* The index-th name in a list, or NULL past its end. The lists: "games", "sections", "codes", "limits". */
IDE_API const char *ide_list(const char *list, size_t index);

/* The candidate that `typed` is most likely a misspelling of, or NULL. */
IDE_API const char *ide_suggest(const char *typed, const char *const *candidates, size_t count);

/* Maps */

/* An empty map, or NULL if memory ran out. */
IDE_API ide_map *ide_map_new(void);

/* Frees the map and everything that it returned. Accepts NULL. */
IDE_API void ide_map_free(ide_map *map);

/*
 * Sets one of gtamap's options, named without its dashes: "from", "with", "target" and "base" before reading;
 * "ids", "move", "section", "csv-style", "limit" and "allow"; and the switches "no-source", "euler", "strict", "force"
 * and "dry-run", whose value is NULL. IDE_BAD_USAGE for an unknown name or a bad value.
 */
IDE_API ide_status ide_set_option(ide_map *map, const char *name, const char *value);

/* Sets where output without a path goes. */
IDE_API void ide_set_sink(ide_map *map, ide_sink *sink, void *context);

/* Sets the function that hears of progress. */
IDE_API void ide_set_progress(ide_map *map, ide_progress *progress, void *context);

/* Names an input: a map file, a folder or a level file. Nothing is opened until the map is read. */
IDE_API ide_status ide_add_path(ide_map *map, const char *path);

/* Adds a copy of a file's content as an input. If `name` is NULL, the content tells what it is. */
IDE_API ide_status ide_add_bytes(ide_map *map, const char *name, const void *data, size_t size);

/* Reads all inputs, once, as files of one game. ide_import() also takes JSON and CSV. */
IDE_API ide_status ide_read(ide_map *map);

/*
 * Writes the game's own files: all of them, or none. `format` is "text", "binary", or NULL to keep each file's form.
 * `path` is a file or a folder; if it is NULL, the only file goes to the sink.
 */
IDE_API ide_status ide_write(ide_map *map, const char *format, const char *path);

/* Adds a diagnostic for each mistake that would trouble the game. IDE_BAD_DATA if one is an error. */
IDE_API ide_status ide_check(ide_map *map);

/* Sends the sink what the map holds and how full the engine's stores are. `format` is "text" or "json". */
IDE_API ide_status ide_describe(ide_map *map, const char *format);

/* The map's game ("iii", "vc", "sa", "lcs" or "iv"), or NULL before it is read. */
IDE_API const char *ide_game(const ide_map *map);

/* The path that the index-th file will have in the output, or NULL past the last. */
IDE_API const char *ide_file_path(const ide_map *map, size_t index);

/*
 * Sends the sink an explanation of `value`, a number or names joined by |, as flags of the game in the option "from".
 * `set` is "object" (also for NULL), "inst", "cull", "mirror", "light" or "car_mask". With `to_game`, translates it.
 * If `value` is NULL, lists the game's flags. The map needs no input.
 */
IDE_API ide_status ide_explain_flags(ide_map *map, const char *set, const char *value, const char *to_game);

/* Records. Sections and fields have their JSON names. Each line of a path or an interior is a record of its own. */

/* The first record of a section ("inst", "ipl.cars"), or NULL if it has none or is unknown. */
IDE_API ide_record *ide_first(ide_map *map, const char *section);

/* The section's next record, in this file or a later one, or NULL. Also works on a record that was just removed. */
IDE_API ide_record *ide_next(ide_map *map, const ide_record *record);

/* The path of the file that holds the record. */
IDE_API const char *ide_record_file(const ide_record *record);

/* A numeric field, flags included, or NaN if the record has none of that name. */
IDE_API double ide_get_number(const ide_record *record, const char *field);

/* A text field, or NULL if the record has none of that name. */
IDE_API const char *ide_get_text(const ide_record *record, const char *field);

/* Whether the record's "flags" hold the named one. */
IDE_API bool ide_has_flag(const ide_map *map, const ide_record *record, const char *flag);

/* The placement that is the record's LOD, or NULL. */
IDE_API ide_record *ide_get_lod(const ide_record *record);

/* The setters return IDE_BAD_DATA, and change nothing, if the game could not hold the result. */
IDE_API ide_status ide_set_number(ide_map *map, ide_record *record, const char *field, double value);
IDE_API ide_status ide_set_text(ide_map *map, ide_record *record, const char *field, const char *value);
IDE_API ide_status ide_set_flag(ide_map *map, ide_record *record, const char *flag, bool is_set);

/* `lod` is a placement in the same file or in a stream's parent, or NULL for none. */
IDE_API ide_status ide_set_lod(ide_map *map, ide_record *record, ide_record *lod);

/*
 * Parses `row`, one line in the game's syntax, and adds it at the end of a flat section of the file, which is created
 * if the map lacks it. Returns the record, or NULL after a diagnostic.
 */
IDE_API ide_record *ide_add_record(ide_map *map, const char *file, const char *section, const char *row);

/* Removes a record of a flat section. If another still has it as its LOD, writing the map fails. */
IDE_API ide_status ide_remove_record(ide_map *map, ide_record *record);

/* Diagnostics */

/* The index-th diagnostic, in the order found, or NULL past the last. */
IDE_API const ide_diagnostic *ide_diagnostic_at(const ide_map *map, size_t index);

/* "note", "warning", "loss", "guess" or "error". */
IDE_API const char *ide_diagnostic_severity(const ide_diagnostic *diagnostic);

/* A stable name, such as "flag-dropped". */
IDE_API const char *ide_diagnostic_code(const ide_diagnostic *diagnostic);

/* The wording may change between versions. */
IDE_API const char *ide_diagnostic_message(const ide_diagnostic *diagnostic);

/* The file where the row was read, or NULL. */
IDE_API const char *ide_diagnostic_file(const ide_diagnostic *diagnostic);

/* Counted from 1; 0 if it concerns no one line. */
IDE_API size_t ide_diagnostic_line(const ide_diagnostic *diagnostic);

/*
 * The source line, which has `length` bytes and no NUL, or NULL if there is none. The field at fault starts at
 * `mark` and has `mark_length` bytes, which is 0 if no one field is.
 */
IDE_API const char *ide_diagnostic_row(const ide_diagnostic *diagnostic, size_t *length, size_t *mark, size_t *mark_length);

/* Writes every diagnostic as JSON, to `path` or, if that is NULL, to the sink. Works after a failure and in a dry run. */
IDE_API ide_status ide_write_report(ide_map *map, const char *path);

#ifdef __cplusplus
}
#endif

#endif
