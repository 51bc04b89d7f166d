// Cell values a row at a time.
#pragma once

#include "core/vectors.h"
#include "random/stream.h"

namespace seedmap {

/// The values of the cells from `first` rightward.
inline void fill_cell_values(Seed seed, Cell first, std::span<Draw> values) {
  vectorised([=] {
    const auto count = static_cast<int>(values.size());
    const int x = first.x;
    const int y = first.y;
    const Seed row_seed = seed;
    Draw* out = values.data();
    for (int i = 0; i < count; ++i) out[i] = cell_value(row_seed, x + i, y);
  });
}

}  // namespace seedmap
