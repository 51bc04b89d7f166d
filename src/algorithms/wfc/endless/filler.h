// Solves one block of a WFC layer.
#pragma once

#include <memory>

#include "algorithms/wfc/endless/phases.h"
#include "algorithms/wfc/model/terrain_graph.h"

namespace seedmap::wfc {

/// What a block is solved against. Each grid covers at least its patch.
struct Surroundings {
  /// What the background and the earlier phases left.
  const Cells& earlier;
  /// Zero where the background must stay.
  const Cells* mask = nullptr;
  /// The terrain wanted in each cell.
  const Cells* layout = nullptr;
};

/// What `present` holds in `rect`, with the cells that may change marked open: all but the border,
/// the wild ones, and those where `mask` is zero.
Cells opened(const Cells& present, Rect rect, const Cells* mask);

struct Filler {
  std::shared_ptr<const Rules> rules;

  Phases phases;
  /// Only when following a layout.
  std::optional<TerrainGraph> terrains{};
  /// Those around the stamps.
  Limits limits{};
  /// What a block is tried with first.
  int foresight = full_foresight;

  /// Writes `patch` of `out`. If it finds no solution, it writes what was there and returns false.
  bool fill(Rect patch, Seed seed, const Surroundings& around, Cells& out) const;
};

}  // namespace seedmap::wfc
