// Reads a WFC tileset in Maxim Gumin's XML form: tiles with symmetries, neighbours and subsets.
#pragma once

#include "catalog/assets.h"
#include "catalog/tileset.h"

namespace seedmap {

/// Tiles outside `subset`, if one is named, keep their ids and get no weight.
Tileset read_gumin(const Element& root, const fs::path& path, const std::string& subset,
                   Assets& assets);

}  // namespace seedmap
