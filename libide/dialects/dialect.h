/* What each game's files hold. Reader, writer, JSON, CSV, ports, schemas and the reference all follow these tables. */
#ifndef IDE_DIALECT_H
#define IDE_DIALECT_H

#include "dialects/games.h"

#include <stddef.h>
#include <stdint.h>

enum field_id {
#define FIELD(id, ...) F_##id,
#include "dialects/fields.def"
#undef FIELD
    FIELD_COUNT,
    NO_FIELD = FIELD_COUNT
};

enum field_type {
    TYPE_INTEGER,
    TYPE_UNSIGNED,
    TYPE_HEX,
    TYPE_FLAGS, /* a list of names outside game files */
    TYPE_LINK,  /* a row index in game files, a key outside them */
    TYPE_REAL,
    TYPE_NAME,
    TYPE_QUOTED,
    TYPE_TOKENS, /* this and TYPE_NUMBERS take the rest of the row, and are held as text joined by spaces */
    TYPE_NUMBERS
};

enum role {
    ROLE_NONE,
    ROLE_DEFINES_ID,
    ROLE_REFERS_TO_ID,
    ROLE_WORLD, /* a world coordinate */
    ROLE_LOCAL, /* a coordinate on a model, or in the world where the row has no model */
    /* These turn with the world, unless the row lies on a model. */
    ROLE_DIRECTION,
    ROLE_HEADING,
    ROLE_ROTATION /* the conjugate of a quaternion; `axis` counts its four parts */
};

/* What a coordinate or a direction adds to the outline of a volume. */
enum outline {
    OUTLINE_NONE,
    OUTLINE_LOW, /* with the next three fields, a box that cannot turn */
    OUTLINE_HIGH,
    OUTLINE_HALF_EDGE,  /* from the row's position, which is the centre */
    OUTLINE_NEXT_CORNER /* to the row's position, which is a corner too */
};

/* What may stand in for a field that a row lacks. */
enum fallback {
    FALLBACK_NONE,
    FALLBACK_NEUTRAL, /* means the same as no column, so adding or dropping it is silent */
    FALLBACK_GUESS
};

enum flag_set {
    FLAGS_NONE,
    FLAGS_OBJECT,
    FLAGS_INSTANCE,
    FLAGS_CULL,
    FLAGS_MIRROR,
    FLAGS_LIGHT,
    FLAGS_CAR_CLASS,
    FLAGS_UNNAMED
};

union value {
    double number;
    const char *text;
};

struct field {
    const char *name;
    const char *doc;
    enum field_type type;
    enum role role;
    enum outline outline;
    enum fallback fallback;
    enum flag_set flags;
    union value fallback_value;
    double min, max;             /* no range if both are 0 */
    uint8_t axis;                /* of a coordinate: 0 to 2 */
    uint8_t per_unit;            /* of a coordinate that counts in fractions of a world unit */
    uint8_t longest[GAME_COUNT]; /* of a name: what the loader's buffer holds; 0 if unknown */
    bool in_radians;             /* of a heading; otherwise in degrees */
    bool hidden;                 /* follows from other fields, so JSON and CSV omit it */
    bool by_meaning;             /* ports translate it through MEANINGS */
    bool unconfirmed;
};

/* A column is a field id, with at most one of these. */
enum {
    COLUMN_FIELD_MASK = 0x3FF,
    COLUMN_PACKED = 0x400,  /* bits 8 and up of the previous column's token */
    COLUMN_IMPLIED = 0x800, /* has no token of its own */
    COLUMN_FIXED = 0x1000,  /* the layout applies only if it has the value in the high bits */
    COLUMN_VALUE_SHIFT = 16,
    PACKED_LOW_BITS = 0xFF,
    MAX_COLUMNS = 48
};

/* What a line is within its section. Flat sections have only heads. */
enum part {
    PART_HEAD,
    PART_NODE,
    PART_ENTITY,
    PART_ROOM,
    PART_PORTAL,
    PART_INDEX,  /* a line of a room's entity numbers */
    PART_MARKER, /* a keyword inside an interior */
    PART_COUNT
};

enum medium { MEDIUM_TEXT, MEDIUM_OPL, MEDIUM_BINARY, MEDIUM_WPL };

struct layout {
    unsigned games;
    const uint32_t *columns;
    uint8_t count;
    uint8_t optional;   /* how many of the last columns may be left out */
    unsigned tolerated; /* the games that read it although it is not their own */
    enum part part;
    enum medium medium;
    bool (*accepts)(const union value *values);
    const char *types; /* applies only to vehicles of these types */
    const char *note;
    bool unconfirmed;
    bool takes_serial; /* a running number or -1 may follow, which the game ignores and gtamap keeps as `extra` */
};

enum kind { KIND_IDE, KIND_IPL, KIND_OBJECT_DAT, KIND_COUNT };

/* In the order that new files have them. */
enum section_id {
    S_OBJS,
    S_TOBJ,
    S_ANIM,
    S_TANM,
    S_HIER,
    S_WEAP,
    S_HAND,
    S_CARS,
    S_PEDS,
    S_TXDP,
    S_AMAT,
    S_AGRPS,
    S_TREE,
    S_IDE_LODM,
    S_IDE_VNOD,
    S_IDE_LINK,
    S_IDE_PATH,
    S_MLO,
    S_2DFX,
    S_INST,
    S_ZONE,
    S_MZON,
    S_CULL,
    S_OCCL,
    S_PICK,
    S_GRGE,
    S_ENEX,
    S_JUMP,
    S_TCYC,
    S_AUZO,
    S_GENERATORS,
    S_MULT,
    S_IPL_2DFX,
    S_MLO_PLUS,
    S_MLOP,
    S_IPL_LODM,
    S_SLOW,
    S_BLOK,
    S_IPL_VNOD,
    S_IPL_LINK,
    S_IPL_PATH,
    S_OBJECTS,
    SECTION_COUNT,
    NO_SECTION = SECTION_COUNT
};

enum shape { SHAPE_FLAT, SHAPE_PATH, SHAPE_INTERIOR };

enum { PATH_NODES = 12, INDEX_LINE_ENTITIES = 16 };

struct layout_list {
    const struct layout *items;
    size_t count;
};

struct section {
    enum kind kind;
    const char *name;
    const struct layout_list *layouts;
    const char *doc;
    enum shape shape;
    unsigned crosses;     /* rows keep their meaning between these games */
    unsigned skips_short; /* these games skip a row with too few fields, where others misread it */
    bool defines_models;
    bool whole_keyword; /* a longer word that starts with the keyword does not open it */
};

struct part_name {
    const char *one;
    const char *many;
};

extern const struct field FIELDS[FIELD_COUNT];
extern const struct section SECTIONS[SECTION_COUNT];
extern const char *const KIND_NAMES[KIND_COUNT];
extern const struct part_name PART_NAMES[PART_COUNT];

static inline enum field_id column_field(uint32_t column)
{
    return (enum field_id)(column & COLUMN_FIELD_MASK);
}

/* How many of the field's steps make one unit of the world. */
static inline double field_unit(const struct field *field)
{
    return field->per_unit ? field->per_unit : 1;
}

static inline enum field_id box_high_field(enum field_id low)
{
    return low + 3;
}

static inline bool medium_is_binary(enum medium medium)
{
    return medium >= MEDIUM_BINARY;
}

/* A WPL's records have the layouts of its text form. */
static inline enum medium layout_medium(enum medium medium)
{
    return medium == MEDIUM_WPL ? MEDIUM_OPL : medium;
}

static inline bool column_has_token(uint32_t column)
{
    return (column & (COLUMN_PACKED | COLUMN_IMPLIED)) == 0;
}

static inline bool type_is_text(enum field_type type)
{
    return type >= TYPE_NAME;
}

static inline bool type_is_list(enum field_type type)
{
    return type >= TYPE_TOKENS;
}

/* The position of a field among the layout's columns, or -1. */
static inline int layout_find(const struct layout *layout, enum field_id field)
{
    for (int i = 0; i < layout->count; i++)
        if (column_field(layout->columns[i]) == field)
            return i;
    return -1;
}

int layout_find_name(const struct layout *layout, const char *name);

/* A hidden field has no name that users could give. */
bool column_is_named(uint32_t column, const char *name);

/* Whether the first `count` values, one per column, meet the layout's conditions. */
bool layout_accepts(const struct layout *layout, const union value *values, size_t count);

bool same_value(enum field_id field, union value a, union value b);
bool field_in_range(const struct field *field, double value);

/* The games that have the section. */
unsigned section_games(enum section_id section);

/* The first layout of a part, or NULL. */
const struct layout *section_layout(enum section_id section, enum game game, enum part part);

/* The first field of that name in the section's layouts, or NO_FIELD. */
enum field_id section_field(enum section_id section, unsigned games, enum part part, const char *name);

enum section_id section_named(enum kind kind, const char *name);

/* The games that have files of this medium. */
unsigned medium_games(enum medium medium);

#endif
