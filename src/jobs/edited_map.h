// Turns a map that someone has edited into edits.
#pragma once

#include "world/map.h"

namespace seedmap {

/// Within the map's window and layers, its differences from the generated one replace the world's
/// earlier edits.
void add_edited_map(const fs::path& path, const Recipe& recipe, int threads, World& world);

}  // namespace seedmap
