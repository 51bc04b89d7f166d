// What the tilesets of the side view share.
#pragma once

namespace art {

/// Turf rises to this row of the cell above the ground, so feet sink into it a little.
constexpr int turf_row = 11;

}  // namespace art
