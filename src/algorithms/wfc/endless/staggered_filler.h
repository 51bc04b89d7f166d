// Solves one block of a WFC layer whose blocks are staggered, and which follows no layout.
#pragma once

#include <memory>

#include "algorithms/wfc/solver/solver.h"

namespace seedmap::wfc {

struct StaggeredFiller {
  std::shared_ptr<const Rules> rules;
  /// Those around the stamps.
  Limits limits{};
  Tactics tactics{};

  /// Solves `block` of `cells` anew, against the ring around it. Cells where `mask` is zero stay.
  /// Returns false if a part of it found no solution, and has kept what was there.
  bool fill(Rect block, Stream& stream, const Cells* mask, Cells& cells) const;
};

}  // namespace seedmap::wfc
