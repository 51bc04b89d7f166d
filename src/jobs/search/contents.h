// A readable catalog of what a floor holds.
#pragma once

#include "world/map.h"

namespace seedmap {

/// Its themes, and its objects by layer. Things that differ only in their place share a line.
std::string contents_text(const Recipe& recipe, WorldKey key, Rect window);

}  // namespace seedmap
