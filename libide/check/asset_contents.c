/* What is inside the models, textures and collision that were given. */
#include "check/rules.h"

void check_asset_contents(const struct checker *checker)
{
    (void)checker;
}
