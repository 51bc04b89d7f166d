// A fair sample of a layer's values, for `rank` and for `check`.
#pragma once

#include "world/stage_graph.h"

namespace seedmap {

struct Census {
  /// Sorted.
  std::vector<std::uint16_t> values;
  /// Otherwise it is of the window.
  bool is_worldwide;
};

/// Of the whole world if the pass is alike all over it, and otherwise of a window at the origin,
/// with about `side` samples across.
Census take_census(const StageGraph& graph, PassId pass, Size window, WorldKey key, int side = 128);

}  // namespace seedmap
