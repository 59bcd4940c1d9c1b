/* What it means for two rows to be the same. */
#ifndef IDE_COMPARE_H
#define IDE_COMPARE_H

#include "map/map.h"

/* Positions are cut off here. */
enum { FARTHEST = 10000000 };

/* Rows with equal keys are candidates for a pair. */
enum key {
    KEY_ALL,       /* every value, to the precision of a float */
    KEY_UNPLACED,  /* every value but the coordinates */
    KEY_IDENTITY,  /* the model or the name; 0 if it has neither */
    KEY_SECOND_ID, /* a definition's id */
    KEY_NONE,
    KEY_COUNT
};

/* A row, or a group with all of its lines. */
struct item {
    const struct ide_record *record;
    const struct ide_record *head; /* that is compared: the record, or one with fields for its tokens */
    struct item *lod;
    struct item *match; /* on the other side */
    struct item *next;  /* in a list of candidates */
    uint64_t keys[KEY_COUNT];
    double at[3];
    bool has_position;
    bool is_in_world;
};

/* The names of the fields that differ. Two layouts, or the parts of a group, cannot add up to more. */
struct differences {
    const char *names[2 * MAX_COLUMNS + PART_COUNT + 1];
    size_t count;
};

static inline uint64_t key_mix(uint64_t key, uint64_t more)
{
    key = (key ^ more) * UINT64_C(0x9E3779B97F4A7C15);
    key = (key ^ key >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return key ^ key >> 32;
}

/* Gives the item its keys and its position. Its link is no part of them. */
void item_describe(struct item *item);

/* Links agree if their targets are a pair, or the same by value. */
void items_compare(const struct item *old, const struct item *now, double tolerance, struct differences *found);

#endif
