// Reads a Tiled tileset (.tsx): one sheet, its tiles' properties, and its Wang sets.
#pragma once

#include "catalog/assets.h"
#include "catalog/tileset.h"

namespace seedmap {

Tileset read_tsx(const fs::path& path, Assets& assets);

}  // namespace seedmap
