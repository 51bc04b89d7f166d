// WFC on a map that has an edge.
#pragma once

#include "stages/wfc/bounded/constraints.h"
#include "stages/wfc/setup.h"

namespace seedmap::wfc {

/// Adds the pass that gives each cell's shape plus one, and 0 outside the map.
PassId add_bounded(const Setup& setup, Constraints constraints, StageBuilder& builder);

}  // namespace seedmap::wfc
