/* The keywords that divide an interior of GTA IV. */
#ifndef IDE_MARKERS_H
#define IDE_MARKERS_H

enum marker { MARKER_ROOMS, MARKER_ROOM_END, MARKER_PORTALS, MARKER_END, MARKER_COUNT };

extern const char *const MARKER_WORDS[MARKER_COUNT];

/* MARKER_COUNT for any other word. */
enum marker marker_named(const char *word);

#endif
