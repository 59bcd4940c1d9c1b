/* Collision surfaces, paired by meaning. */
#include "dialects/asset_facts.h"

#include "support/heap.h"

enum { MOST_RANGES = 13 };

/* By the number in III and VC. */
static const struct surface {
    uint8_t late;
    struct {
        uint8_t first, last;
    } alike[MOST_RANGES]; /* more of SA's surfaces that become this one */
    uint8_t fallback;     /* for a game whose list ends before this one */
} SURFACES[] = {
    /* clang-format off */
    /* default */           {0},
    /* tarmac */            {1, {{2, 3}, {8, 8}, {144, 144}}},
    /* grass */             {9, {{10, 16}, {19, 20}, {22, 23}, {40, 40}, {80, 84}, {87, 87}, {110, 122}, {125, 125},
                                 {128, 130}, {132, 133}, {145, 153}, {160, 160}, {176, 176}}},
    /* gravel */            {6, {{21, 21}, {85, 86}, {88, 88}, {101, 101}, {140, 142}, {178, 178}}},
    /* dry mud */           {25, {{24, 27}, {123, 124}, {126, 126}}},
    /* pavement */          {4, {{5, 5}, {7, 7}, {89, 89}, {102, 108}, {127, 127}, {134, 139}, {161, 161}, {165, 165}}},
    /* car */               {63},
    /* glass */             {45, {{46, 47}, {175, 175}}},
    /* see-through cloth */ {66},
    /* garage door */       {50},
    /* car panel */         {64, {{65, 65}}},
    /* metal plate */       {51, {{162, 162}, {164, 164}, {167, 168}, {171, 171}}},
    /* scaffold */          {52},
    /* lamp post */         {53},
    /* hydrant */           {57},
    /* girder */            {56},
    /* chain fence */       {55},
    /* ped */               {62, {{177, 177}}},
    /* sand */              {29, {{28, 32}, {74, 78}, {143, 143}}},
    /* water */             {39, {{38, 38}, {96, 100}, {154, 157}}},
    /* crates */            {42},
    /* bench */             {70},
    /* solid wood */        {43, {{44, 44}, {72, 73}, {90, 95}, {158, 158}, {172, 174}}},
    /* rubber */            {67},
    /* plastic */           {68, {{159, 159}, {166, 166}, {169, 170}}},
    /* hedge */             {41},
    /* steep cliff */       {18, {{17, 17}, {37, 37}}},
    /* container */         {58},
    /* news vendor */       {59},
    /* wheel base */        {60},
    /* cardboard */         {61},
    /* see-through stone */ {69},
    /* metal gate */        {54},
    /* beach sand */        {33, {{79, 79}}, .fallback = 18},
    /* beach concrete */    {34, .fallback = 5},
    /* clang-format on */
};

static uint8_t early_surface(uint8_t late)
{
    for (size_t early = 0; early < COUNT_OF(SURFACES); early++) {
        const struct surface *surface = &SURFACES[early];
        if (surface->late == late)
            return (uint8_t)early;
        for (size_t i = 0; i < MOST_RANGES && surface->alike[i].last != 0; i++)
            if (surface->alike[i].first <= late && late <= surface->alike[i].last)
                return (uint8_t)early;
    }
    return 0;
}

uint8_t surface_in(enum game to, enum game from, uint8_t surface)
{
    const struct asset_facts *source = &ASSET_FACTS[from], *target = &ASSET_FACTS[to];

    if (source->surface_set == SURFACES_LATE && target->surface_set == SURFACES_LATE)
        return surface < target->surface_count ? surface : 0;
    const uint8_t early = source->surface_set == SURFACES_LATE ? early_surface(surface) : surface;
    if (early >= COUNT_OF(SURFACES))
        return 0;
    if (target->surface_set == SURFACES_LATE)
        return SURFACES[early].late;
    return early < target->surface_count ? early : SURFACES[early].fallback;
}
