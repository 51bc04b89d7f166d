// The cells that an anchor keeps clear of other anchors, and the density that this allows.
#pragma once

#include <vector>

#include "random/stream.h"

namespace seedmap {

/// Offsets, nearest first, at which another anchor would lie within `spacing` in a straight line,
/// or near enough for two footprints to overlap.
std::vector<Cell> clearance(int spacing, Size footprint);

/// The share of cells that must be candidates for the share `density` to stand, when a candidate
/// falls to any of higher priority among `rivals` cells. `density` is at most 1 / (rivals + 1).
Probability candidate_share(Probability density, std::size_t rivals);

}  // namespace seedmap
