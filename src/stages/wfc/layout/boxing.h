// Cuts a terrain down to rectangles, for a set that has no inner corners.
#pragma once

#include <vector>

#include "stages/stage.h"

namespace seedmap::wfc {

/// Adds the passes that keep the terrains of `layout` only within the largest rectangles that fit.
/// The rest of each terrain becomes `outside[terrain]`; where that is 0, the terrain is left alone.
PassId add_boxing(PassId layout, const std::vector<int>& outside, StageBuilder& builder);

}  // namespace seedmap::wfc
