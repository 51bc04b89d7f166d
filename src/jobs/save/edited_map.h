// Turns a map that someone has edited into edits.
#pragma once

#include "world/map.h"

namespace seedmap {

/// Within the map's window and layers, its differences from the generated one replace the world's
/// earlier edits. Returns a warning for each difference that a save cannot keep.
Names add_edited_map(const fs::path& path, const Recipe& recipe, int threads, World& world);

}  // namespace seedmap
