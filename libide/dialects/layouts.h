/* The notation of the layout tables. Within a section, the first layout that fits a row is the one used. */
#ifndef IDE_LAYOUTS_H
#define IDE_LAYOUTS_H

#include "dialects/dialect.h"

#define COLUMNS(...)                                                                                                   \
    .columns = (const uint32_t[]){__VA_ARGS__}, .count = sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)
#define LAYOUTS(name, ...)                                                                                             \
    static const struct layout name##_items[] = {__VA_ARGS__};                                                         \
    const struct layout_list name = {name##_items, sizeof name##_items / sizeof name##_items[0]}

#define IS(field, value) ((field) | COLUMN_FIXED | (value) << COLUMN_VALUE_SHIFT)
#define PACKED(field) ((field) | COLUMN_PACKED)
#define IMPLIED(field) ((field) | COLUMN_IMPLIED)
#define XY(prefix) prefix##X, prefix##Y
#define XYZ(prefix) XY(prefix), prefix##Z
#define XYZW(prefix) XYZ(prefix), prefix##W
#define IV_GENERATOR                                                                                                   \
    XYZ(F_), XY(F_CAR_FACING_), F_REAL_3, F_MODEL_HASH, F_COLOR_1, F_COLOR_2, F_COLOR_3, F_COLOR_4, F_GENERATOR_FLAGS, \
        F_ALARM_CHANCE, F_INT_4

extern const struct layout_list OBJS_LAYOUTS, TOBJ_LAYOUTS, ANIM_LAYOUTS, TANM_LAYOUTS, HIER_LAYOUTS, WEAP_LAYOUTS,
    HAND_LAYOUTS, CARS_LAYOUTS, PEDS_LAYOUTS, TXDP_LAYOUTS, AMAT_LAYOUTS, AGRPS_LAYOUTS, OBJECTS_LAYOUTS;
extern const struct layout_list EFFECT_LAYOUTS, IPL_EFFECT_LAYOUTS;
extern const struct layout_list IDE_PATH_LAYOUTS, IPL_PATH_LAYOUTS, MLO_LAYOUTS;
extern const struct layout_list INST_LAYOUTS, ZONE_LAYOUTS, MZON_LAYOUTS, CULL_LAYOUTS, OCCL_LAYOUTS, PICK_LAYOUTS,
    GRGE_LAYOUTS, ENEX_LAYOUTS, JUMP_LAYOUTS, TCYC_LAYOUTS, AUZO_LAYOUTS, GENERATOR_LAYOUTS, MULT_LAYOUTS,
    MLO_PLUS_LAYOUTS, SLOW_LAYOUTS, IV_OPAQUE_LAYOUTS;

#endif
