/* What the fuzz targets share. A broken property aborts, so that libFuzzer saves the input. */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "ide_convert.h"

#include <stdint.h>

/* One input file. */
struct sample {
    const char *name;
    const char *game;    /* NULL to have it detected */
    const char *port_to; /* the game that it is ported to */
    const void *data;
    size_t size;
    const char *base; /* the option "base", or NULL */
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Takes the games from the first two bytes, and the file from the rest. False if there are fewer. */
bool sample_of(struct sample *sample, const char *name, const uint8_t *data, size_t size);

/* A game's own file, if it is accepted, comes back from the writer and from JSON; text does so byte for byte. */
void try_game_file(const struct sample *sample);

/* An export, if it is accepted, gives game files that are accepted too. */
void try_document(const struct sample *sample);

/* So does an MTA map or Pawn code, which comes back byte for byte, and is accepted in the other format too. */
void try_multiplayer(const struct sample *sample);

/* Checks, describes, draws and ports a map that was read, and frees it. */
void use_map(ide_map *map, const char *port_to);

/* Each takes a server's map that was read, writes it to a folder of that format, and frees it. */
void edit_for_server(ide_map *map, const char *format);
void port_to_server(ide_map *map, const char *format);

/* Writes a file in a folder that is removed at exit, or removes it if `data` is NULL. The path lasts until the next
 * call. */
const char *scratch_file(const char *name, const void *data, size_t size);

/* Reads a small San Andreas map with `path` as its option "with", and uses it. */
void try_context(const char *path);

/* Reads that map through a level file that lists the scratch file a.img, and uses it. */
void try_level(void);

#endif
