// Rewrites the terrains of tilesets from before Tiled 1.5 as that version would save them.
#pragma once

#include "codecs/element.h"

namespace seedmap {

/// The tileset's <wangsets>. Its <terraintypes>, if it has them, are the first.
Element modern_wang_sets(const Element& tileset);

}  // namespace seedmap
