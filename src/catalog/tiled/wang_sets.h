// Reads Tiled's terrains, in today's form and in the two from before version 1.5.
#pragma once

#include "catalog/assets.h"
#include "catalog/tileset.h"

namespace seedmap {

/// Adds the rules of each Wang set of `root` to `tileset`, and the turned tiles that they allow.
void read_wang_sets(const Element& root, Tileset& tileset, Assets& assets);

}  // namespace seedmap
