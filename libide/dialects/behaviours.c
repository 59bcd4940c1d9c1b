#include "dialects/behaviours.h"

#include "dialects/flags.h"
#include "support/names.h"

/* clang-format off */
const struct behaviour BEHAVIOURS[BEHAVIOUR_COUNT] = {
    [TRAFFIC_LIGHT] = {"switches as a traffic light"},
    [LAMP]          = {"counts as a street lamp, with a pole's shadow"},
    [GROUNDED]      = {"gets set on the ground when the game starts", true},
    [FLOATS]        = {"floats"},
    [EXPLODES]      = {"explodes"},
    [UPROOTED]      = {"gets uprooted by any blast"},
    [GLASS]         = {"breaks as glass", .flags = {[GAME_VC] = OBJECT_GLASS, [GAME_SA] = OBJECT_GLASS, [GAME_LCS] = OBJECT_GLASS}},
    [SWAYS]         = {"sways", .flags = {[GAME_SA] = SA_OBJECT_TREE}},
    [PALM_SWAYS]    = {"sways", .flags = {[GAME_SA] = SA_OBJECT_PALM}},
    [MOVES]         = {"moves"},
};

#define PC (III | VC | SA)

static const struct {
    enum behaviour_id behaviour;
    unsigned games;
    const char *models;
} NAMED[] = {
    {TRAFFIC_LIGHT, PC,       PLAIN_TRAFFIC_LIGHT},
    {TRAFFIC_LIGHT, VC | SA,  "MTraffic1 MTraffic2 MTraffic4"},
    {TRAFFIC_LIGHT, SA,       "vgsstriptlights1 CJ_TRAFFIC_LIGHT3 CJ_TRAFFIC_LIGHT4 CJ_TRAFFIC_LIGHT5 GAY_TRAFFIC_LIGHT"},
    {LAMP,          PC,       "lamppost1 lamppost2 lamppost3 doublestreetlght1 bollardlight"},
    {LAMP,          VC | SA,  "Streetlamp1 Streetlamp2 mlamppost"},
    {GROUNDED,      PC,       "parkingmeter phonebooth1 wastebin bin1 postbox1 newsstand1 trafficcone dump1 roadworkbarrier1 "
                              "bussign1 noparkingsign1 phonesign fire_hydrant parktable1"},
    {GROUNDED,      III,      "taxisign bagelstnd02 fish01 fishstall02 fishstall03 fishstall04"},
    {GROUNDED,      VC | SA,  "parkingmeterg telgrphpole02 parkbench1"},
    {FLOATS,        PC,       "bouy"},
    {EXPLODES,      III | VC, "barrel4 petrolpump"},
    {EXPLODES,      VC,       "washgaspump"},
    {UPROOTED,      III | VC, "bar_barrier10 bar_barrier12"},
    {GLASS,         III,      "glassfx1 glassfx2 glassfx3 glassfx4 glassfx55 glassfxsub1 glassfxsub2 glassfx_composh"},
    {SWAYS,         III | VC, "veg_tree3 veg_treea1 veg_treea3 veg_treeb1"},
    {SWAYS,         III,      "veg_tree1 veg_treenew01 veg_treenew03 veg_treenew05 veg_treenew06 veg_treenew08 veg_treenew09 "
                              "veg_treenew10 veg_treenew16 veg_treenew17 chinabanner1 chinabanner2 chinabanner3 chinabanner4 "
                              "iten_chinatown2 iten_chinatown3 iten_chinatown4 iten_chinatown5 iten_chinatown7 "
                              "iten_washline01 iten_washline02 iten_washline03 chinalanterns flagsitaly"},
    {PALM_SWAYS,    VC,       "veg_palm01 veg_palm02 veg_palm04 veg_palwee02 veg_palmkbb11 veg_palmkb3 veg_palmkb4 veg_palmbig14"},
    {MOVES,         III,      "bridge_liftsec bridge_liftweight subbridge_lift"},
    {MOVES,         VC,       "mall_fans htl_fan_rotate_nt htl_fan_rotate_dy hotroomfan ap_radar1_01 od_lightbeam blimp_day blimp_night"},
    {MOVES,         SA,       "traincross2 mil_samsite samsite_SFXRF bonyrd_windsock"},
};
/* clang-format on */

/* Only SA ignores the case of these names. */
static bool is_among(enum game game, const char *model, const char *models)
{
    struct span rest = span_of(models);

    for (struct span name; span_next(&rest, " ", &name);)
        if (game == GAME_SA ? span_is_name(name, model) : span_is(name, model))
            return true;
    return false;
}

bool has_behaviour(enum game game, const char *model, enum behaviour_id behaviour)
{
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        if (NAMED[i].behaviour == behaviour && game_in(game, NAMED[i].games) && is_among(game, model, NAMED[i].models))
            return true;
    return false;
}
