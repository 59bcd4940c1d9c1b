#include "dialects/daylight.h"

/* LCS has the light of Vice City, whose engine its conversions run on. IV has no vertex colours that are read. */
const struct daylight DAYLIGHT[GAME_COUNT] = {
    [GAME_III] = {75, 50, 100}, [GAME_VC] = {75, 50, 100}, [GAME_SA] = {13, 24, 160},
    [GAME_LCS] = {75, 50, 100}, [GAME_IV] = {0, 0, 100},
};
