// Solves one block of a WFC layer.
#pragma once

#include <memory>

#include "stages/wfc/phases.h"
#include "stages/wfc/terrain_graph.h"

namespace seedmap::wfc {

/// A model with its solver, which refers to it.
struct Rules {
  Rules(const Adjacency& adjacency, const Tileset& tileset)
      : model(adjacency, tileset), solve(make_solver(model)) {}
  Rules(const Rules&) = delete;

  Model model;
  Solver solve;
};

/// What a block is solved against. Each grid covers the block's square, or is null.
struct Surroundings {
  /// What the earlier phases left; without it, the background.
  const Cells* earlier = nullptr;
  /// Zero where the background must stay.
  const Cells* mask = nullptr;
  /// The terrain wanted at each cell's top left corner.
  const Cells* layout = nullptr;
};

struct Filler {
  std::shared_ptr<const Rules> rules;
  Background background;
  Phases phases;
  /// Only when following a layout.
  std::optional<TerrainGraph> terrains{};

  /// Writes `square` of `out`. A block that finds no solution keeps what was there.
  Outcome fill(Rect square, Seed seed, const Surroundings& around, Cells& out) const;
};

}  // namespace seedmap::wfc
