#include "mta/client_data.h"

#include "dialects/flags.h"
#include "mta/map_writer.h"
#include "mta/markup.h"

#include <math.h>

/* As in loader.lua. */
enum { MOST_LODS_IN_CHAIN = 4 };

static bool lies_beyond_edge(const struct ide_record *record)
{
    const struct world *world = &GAMES[MULTIPLAYER_GAME].world;

    return fabs(record_number(record, F_X)) >= world->max_x || fabs(record_number(record, F_Y)) >= world->max_y;
}

/* Numbers the LODs that the loader will make for it. True if they cannot be buildings. */
static bool follow_chain(struct map *map, struct client_data *data, const struct item *item)
{
    const struct ide_record *chain[MOST_LODS_IN_CHAIN + 1] = {item->row};
    bool needs_object = dimension_of(item) > 0 || lies_beyond_edge(item->row);
    size_t count = 1;

    for (; count < COUNT_OF(chain) && chain[count - 1]->lod; count++) {
        chain[count] = chain[count - 1]->lod;
        needs_object |= lies_beyond_edge(chain[count]);
    }
    for (size_t i = 1; i < count; i++) {
        size_t *number = slot_value(map->heap, hash_slot_number(map->heap, &data->lod_numbers, address_of(chain[i])),
                                    sizeof *number);
        *number = *number ? *number : data->lod_numbers.count;
    }
    if (needs_object && count > 2)
        report(map, C_LOD_DROPPED, place_of_item(item),
               "it must be an object in MTA, whose LOD can have no LOD itself");
    return needs_object;
}

static void note_kind(struct map *map, struct client_data *data, struct item item, bool needs_object)
{
    const struct cargo_model *model = cargo_model_of(&data->cargo, &item);

    item.stream_distance = model ? fmin(distance_of(model), STREAMING_DISTANCE) : 0;
    if (needs_object)
        LIST_PUSH(map->heap, data->objects, item);
    else if (!model)
        LIST_PUSH(map->heap, data->stock_buildings, item);
}

static void add_row(struct map *map, struct client_data *data, const struct item *item)
{
    if (item->attributes)
        report(map, C_VALUE_DROPPED, place_of_item(item), "a building cannot hold%s", item->attributes);
    if (item->world > LAST_DIMENSION)
        report(map, C_VALUE_CHANGED, place_of_item(item), "MTA's dimensions end at %d, so it is in all",
               LAST_DIMENSION);
    LIST_PUSH(map->heap, data->rows, *item);
}

static void take_lods(struct map *map, struct client_data *data, item_list *lods)
{
    size_t left = 0;

    FOR_EACH_ITEM (const struct item *, lod, *lods) {
        if (hash_get_number(&data->lod_numbers, address_of(lod->row))) {
            add_row(map, data, lod);
            continue;
        }
        report(map, C_LOD_DROPPED, place_of_item(lod),
               "this LOD is left out, since no placement of the map leads to it within %d links; its placement may be "
               "in a _stream file, which must be an input too",
               MOST_LODS_IN_CHAIN);
        lods->items[left++] = *lod;
    }
    lods->count = left;
}

const struct client_data *take_client_data(struct session *session, struct gathering *gathering)
{
    struct map *map = session->map;
    struct client_data *data = arena_zeroed(map->heap, sizeof *data);
    item_list *objects = &gathering->items[ITEM_OBJECT];
    size_t kept = 0;

    data->cargo = load_cargo(session, &MTA_SERVER, gathering);
    FOR_EACH_ITEM (const struct item *, item, *objects) {
        if (item->attributes && !item->row->lod && !cargo_model_of(&data->cargo, item)) {
            LIST_PUSH(map->heap, data->objects, *item);
            objects->items[kept++] = *item;
            continue;
        }
        note_kind(map, data, *item, follow_chain(map, data, item));
        add_row(map, data, item);
    }
    objects->count = kept;
    take_lods(map, data, &gathering->lods);
    return data;
}

static void add_flags(struct buffer *out, uint32_t flags)
{
    const char *separator = "";

    buffer_add_text(out, " flags=\"");
    for (unsigned bit = 0; bit < FLAG_BITS; bit++) {
        if (!(flags >> bit & 1))
            continue;
        buffer_format(out, "%s%u", separator, bit);
        separator = ",";
    }
    buffer_add_char(out, '"');
}

void write_definitions(struct map *map, const void *subject, struct buffer *out)
{
    const struct client_data *data = subject;
    int hours[2];

    (void)map;
    buffer_add_text(out, "<zoneDefinitions>\n");
    FOR_EACH (const struct cargo_model *, model, data->cargo.models) {
        buffer_add_text(out, "    <definition");
        add_text_attribute(out, "id", model->name);
        add_text_attribute(out, "txd", model->txd->name);
        add_flags(out, bits_of(record_number(model->definition, F_OBJECT_FLAGS)));
        add_number_attribute(out, "lodDistance", fmax(1, fmin(distance_of(model), INT32_MAX)));
        if (hours_of(model, hours))
            buffer_format(out, " timeIn=\"%d\" timeOut=\"%d\"", hours[0], hours[1]);
        buffer_add_text(out, "/>\n");
    }
    buffer_add_text(out, "</zoneDefinitions>\n");
}

static void add_model_attribute(struct buffer *out, const char *name, const struct cargo *cargo,
                                const struct ide_record *record)
{
    const double id = record_number(record, F_MODEL_ID);
    const struct cargo_model *model = hash_get_number(&cargo->by_id, (int64_t)id);

    if (model)
        add_text_attribute(out, name, model->name);
    else
        add_number_attribute(out, name, id);
}

static void add_placement(struct buffer *out, const struct client_data *data, const struct item *item)
{
    const size_t *own_number = hash_get_number(&data->lod_numbers, address_of(item->row));
    const size_t *lod_number = hash_get_number(&data->lod_numbers, address_of(item->row->lod));

    buffer_add_text(out, "    <building");
    add_model_attribute(out, "id", &data->cargo, item->row);
    for (int axis = 0; axis < 3; axis++)
        add_number_attribute(out, POSITION_NAMES[axis], item->position[axis]);
    for (int axis = 0; axis < 3; axis++)
        add_number_attribute(out, ROTATION_NAMES[axis], item->angles[axis]);
    if (item->interior > 0)
        add_number_attribute(out, "interior", item->interior);
    if (dimension_of(item) > 0)
        add_number_attribute(out, "dimension", dimension_of(item));
    if (own_number)
        add_number_attribute(out, "uniqueID", (double)*own_number);
    if (lod_number) {
        add_model_attribute(out, "lodParent", &data->cargo, item->row->lod);
        add_number_attribute(out, "lodUniqueID", (double)*lod_number);
    }
    buffer_add_text(out, "/>\n");
}

void write_placements(struct map *map, const void *subject, struct buffer *out)
{
    const struct client_data *data = subject;

    (void)map;
    buffer_add_text(out, "<map>\n");
    FOR_EACH_ITEM (const struct item *, item, data->rows)
        add_placement(out, data, item);
    buffer_add_text(out, "</map>\n");
}
