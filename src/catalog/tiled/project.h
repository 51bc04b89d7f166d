// The classes of a Tiled project. A tileset stores only the members that differ from a class's
// defaults, so the others are known from the project alone.
#pragma once

#include "catalog/assets.h"
#include "catalog/tileset.h"
#include "params/value.h"

namespace seedmap {

/// Gives the tiles the tags of all members of their classes, and of their properties' classes.
void apply_project(const Value& file, Assets& assets, std::vector<Tileset>& tilesets);

}  // namespace seedmap
