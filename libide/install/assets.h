/* Notes where the packages' archives, models, textures and collision lie. */
#ifndef IDE_INSTALL_ASSETS_H
#define IDE_INSTALL_ASSETS_H

#include "install/install.h"

void install_note_assets(struct install *install);

#endif
