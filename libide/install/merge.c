/* Several mods' versions of one IDE or object.dat, merged as Mod Loader does: a change wins over the game's own row. */
#include "install/originals.h"

#include "support/numbers.h"

struct merge {
    struct map *map;
    struct hash stock; /* the original's rows, by key */
    struct hash kept;
};

static bool stands_alone(enum section_id section)
{
    return SECTIONS[section].defines_models || section == S_OBJECTS;
}

/* Effects and paths go by their model, all of one model together. */
static const char *key_of(struct heap *heap, const struct ide_record *head)
{
    const enum field_id number = record_has(head, F_ID) ? F_ID : F_MODEL_ID;
    const char *name = record_text(head, record_has(head, F_MODEL) ? F_MODEL : F_TXD);

    if (record_has(head, number))
        name = real_text(heap, record_number(head, number));
    return arena_format(heap, "%s %s", stands_alone(head->section) ? "" : SECTIONS[head->section].name,
                        name ? name : "");
}

static bool same_row(const struct ide_record *a, const struct ide_record *b)
{
    if (!a || a->layout != b->layout || a->count != b->count)
        return false;
    for (size_t column = 0; column < a->count; column++)
        if (!same_value(record_field(a, column), a->values[column], b->values[column]))
            return false;
    return true;
}

static void remove_row(struct merge *merge, struct ide_record *record)
{
    merge->map->edited |= map_holds(merge->map, record->home);
    record->home = NULL;
}

static void report_clash(struct merge *merge, const struct ide_record *winner, const struct ide_record *loser)
{
    if (map_holds(merge->map, winner->home) || map_holds(merge->map, loser->home))
        report(merge->map, C_MOD_CONFLICT, place_of(loser, NO_FIELD),
               "the mods %s and %s both change this row; %s wins, with that of %s at %s", loser->home->mod,
               winner->home->mod, winner->home->mod, record_text(winner, F_MODEL),
               place_text(merge->map, place_of(winner, NO_FIELD)));
}

/* False if the row, and any that belong to it, must go. */
static bool merge_row(struct merge *merge, struct ide_record *head)
{
    const char *key = key_of(merge->map->heap, head);
    const struct ide_record *stock = hash_get(&merge->stock, key);
    void **slot = hash_slot(merge->map->heap, &merge->kept, key);
    struct ide_record *kept = *slot;

    if (kept && kept->home != head->home) {
        if (!stands_alone(head->section) || same_row(stock, head) || same_row(kept, head))
            return false;
        if (!same_row(stock, kept)) {
            report_clash(merge, kept, head);
            return false;
        }
        remove_row(merge, kept);
    }
    *slot = head;
    return true;
}

static void merge_file(struct merge *merge, const struct file *file)
{
    bool is_kept = true;

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        FOR_EACH_RECORD (record, file, section) {
            if (record->layout->part == PART_HEAD)
                is_kept = merge_row(merge, record);
            if (!is_kept)
                remove_row(merge, record);
        }
    }
}

static void index_rows(struct heap *heap, const struct file *file, struct hash *rows, text_list *keys)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        FOR_EACH_RECORD (record, file, section) {
            if (!stands_alone(section))
                continue;
            LIST_PUSH(heap, *keys, key_of(heap, record));
            *hash_slot(heap, rows, keys->items[keys->count - 1]) = record;
        }
    }
}

/* A row of the game's that any one of them lacks counts as removed. True if this file lacks one. */
static bool remove_lacking(struct merge *merge, const struct file *file, const text_list *stock_keys)
{
    struct hash rows = {0};
    text_list keys = {0};
    bool is_partial = false;

    index_rows(merge->map->heap, file, &rows, &keys);
    FOR_EACH (const char *, key, *stock_keys) {
        struct ide_record *kept = hash_get(&merge->kept, key);
        if (hash_get(&rows, key))
            continue;
        is_partial = true;
        if (kept && kept->home)
            remove_row(merge, kept);
    }
    hash_release(merge->map->heap, &rows);
    return is_partial;
}

/* A port writes its target's object.dat anew, so that must be one file. */
static void gather_physics(struct map *map, const struct replaced_file *replacement)
{
    struct file *first = replacement->stand_ins.items[0];

    FOR_EACH (const struct file *, file, replacement->stand_ins)
        FOR_EACH_RECORD (row, file, S_OBJECTS)
            if (file != first && row->home)
                record_append(map, first, row);
}

const struct file *merge_stand_ins(struct map *map, const struct replaced_file *replacement)
{
    struct merge merge = {map};
    text_list stock_keys = {0};
    const struct file *partial = NULL;

    if (replacement->original)
        index_rows(map->heap, replacement->original, &merge.stock, &stock_keys);
    FOR_EACH (const struct file *, file, replacement->stand_ins)
        merge_file(&merge, file);
    FOR_EACH (const struct file *, file, replacement->stand_ins)
        if (remove_lacking(&merge, file, &stock_keys))
            partial = file;
    if (!is_input(map))
        gather_physics(map, replacement);
    FOR_EACH (struct file *, file, replacement->stand_ins)
        file_sweep_all(file);
    return partial;
}
