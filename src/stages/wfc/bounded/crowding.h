// Counts that compete for the cells of one map.
#pragma once

#include "stages/wfc/bounded/constraints.h"

namespace seedmap::wfc {

/// Refuses counts of different tiles that add up to more than the map has. Otherwise estimates
/// the work of meeting them, which grows steeply as the room between them runs out.
Work weigh_counts(const Constraints& constraints, const Model& model);

}  // namespace seedmap::wfc
