// Finds a box's inner corners, which artists put anywhere near it.
#pragma once

#include "catalog/detect/search.h"

namespace seedmap::detect {

/// All four, in the order of `listed_corners`; or none.
std::vector<int> find_inner_corners(const Sighting& box, const SheetLooks& sheet);

}  // namespace seedmap::detect
