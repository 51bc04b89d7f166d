// The hidden states behind a drawing's segments, and the table between them.
#pragma once

#include "jobs/learn/cutting.h"

namespace seedmap {

/// Segments that have the same followers, and follow the same, can stand in for each other.
struct HiddenState {
  std::vector<DrawnSegment> segments{};
  /// By state, about in percent.
  std::vector<int> weights{};
};

/// In the order of their first segments. The weights let every segment come up about equally often,
/// so that the level has the drawing's share of everything.
std::vector<HiddenState> hidden_states(const Cutting& cutting);

}  // namespace seedmap
