// Which objects a walk over some layer can meet, in a file with more than one layout.
#pragma once

#include "world/recipe.h"

namespace seedmap {

/// The layers of objects, without those of other layouts than the one that `walked` shows. Of the
/// layouts that a `choose` stage picks from, only what the map exports counts.
std::vector<int> object_layers_on(int walked, const Recipe& recipe);

}  // namespace seedmap
