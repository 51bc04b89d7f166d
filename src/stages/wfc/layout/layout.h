// Turns a layer of classes into the terrain wanted in each cell.
#pragma once

#include "algorithms/wfc/model/terrain_graph.h"
#include "stages/stage.h"

namespace seedmap::wfc {

struct Layout {
  TerrainGraph terrains;
  /// Gives the wanted terrains. Where two have no transition, those between them are laid in
  /// strips, so that shores are even and the solver has little left to search.
  PassId pass;
};

/// Reads the stage's `follow` and `terrains`. The hub is the terrain of `background`, if given.
Layout add_layout(const Value& settings, const Adjacency& adjacency, const Model& model,
                  std::optional<ShapeId> background, StageBuilder& builder);

}  // namespace seedmap::wfc
