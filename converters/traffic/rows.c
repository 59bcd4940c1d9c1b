#include "traffic/rows.h"

#include "dialects/meanings.h"
#include "support/numbers.h"

enum { WORLD_DECIMALS = 2, RATE_DECIMALS = 4 };

void add_row_for(struct map *map, struct file *file, const struct path_group *group, enum section_id section,
                 enum part part, const struct row *row)
{
    const struct ide_record unread = {.origin = file};

    add_new_record(map, map->game, file, section, part, row, group_record(group) ? group_record(group) : &unread);
}

/* On a model, the game keeps only whole steps. */
static void set_position(struct row *row, const double at[3], const struct carrier *carrier)
{
    for (unsigned axis = 0; axis < 3; axis++)
        row_set_number(row, F_NODE_X + axis,
                       round_to((at[axis] - (carrier ? carrier->at[axis] : 0)) * FIELDS[F_NODE_X].per_unit,
                                carrier ? 0 : WORLD_DECIMALS));
}

static void set_node(struct row *row, const struct group_node *slot, const struct carrier *carrier)
{
    const struct path_node *node = &slot->node;

    row_set_number(row, F_NODE_TYPE, NODE_INTERNAL);
    row_set_number(row, F_NEXT, slot->next);
    row_set_number(row, F_CROSSING, slot->is_crossing);
    set_position(row, node->at, carrier);
    row_set_number(row, F_NODE_WIDTH, node->width);
    row_set_number(row, F_SPEED, node->speed);
    row_set_number(row, F_NODE_FLAGS,
                   (node->is_off ? NODE_OFF : 0) | (node->allows_roadblock ? NODE_ROADBLOCK : 0) |
                       (node->is_between_islands ? NODE_BETWEEN_ISLANDS : 0));
    row_set_number(row, F_SPAWN_RATE, round_to(node->spawn_rate, RATE_DECIMALS));
}

static void set_end(struct row *row, const struct loose_end *end, const struct carrier *carrier)
{
    row_set_number(row, F_NODE_TYPE, NODE_EXTERNAL);
    row_set_number(row, F_NEXT, end->node);
    set_position(row, end->at, carrier);
    row_set_number(row, F_NODE_WIDTH, end->width);
    row_set_number(row, F_LEFT_LANES, end->lanes[0]);
    row_set_number(row, F_RIGHT_LANES, end->lanes[1]);
}

static void set_unused(struct row *row)
{
    row_clear(row);
    row_set_number(row, F_NODE_TYPE, NODE_UNUSED);
    row_set_number(row, F_NEXT, -1);
    set_position(row, (const double[3]){0}, NULL);
    row_set_number(row, F_LEFT_LANES, 1);
    row_set_number(row, F_RIGHT_LANES, 1);
}

/* The nodes must come first. */
void add_group_rows(struct map *map, struct file *file, const struct path_group *group, const struct carrier *carrier)
{
    const enum section_id section = carrier ? S_IDE_PATH : S_IPL_PATH;
    const enum traveller traveller = group->nodes[0].node.traveller;
    struct row row = {0};

    if (carrier) {
        row_set_text(&row, F_GROUP_WORD, traveller == ON_FOOT ? "ped" : "car");
        row_set_number(&row, F_MODEL_ID, carrier->id);
        row_set_text(&row, F_MODEL, carrier->name);
    } else {
        row_set_number(&row, F_GROUP_TYPE, traveller);
    }
    add_row_for(map, file, group, section, PART_HEAD, &row);
    for (int slot = 0; slot < PATH_NODES; slot++) {
        set_unused(&row);
        if (slot < group->node_count)
            set_node(&row, &group->nodes[slot], carrier);
        else if (slot < group->node_count + group->end_count)
            set_end(&row, &group->ends[slot - group->node_count].end, carrier);
        add_row_for(map, file, group, section, PART_NODE, &row);
    }
}
