// WFC in a world without an edge.
#pragma once

#include "stages/wfc/setup.h"

namespace seedmap::wfc {

/// Adds the passes that give each cell's shape. Those that a stamp covers are `wild_cell`.
PassId add_endless(const Setup& setup, StageBuilder& builder);

}  // namespace seedmap::wfc
