// What a `wfc` stage works out from its settings, with or without an edge.
#pragma once

#include "algorithms/wfc/endless/phases.h"
#include "algorithms/wfc/model/mending.h"
#include "stages/wfc/pins/pins.h"

namespace seedmap::wfc {

/// How the blocks of a world with no edge and no layout are solved. Stirred ones are staggered too.
enum class Method { Aligned, Staggered, Stirred };

struct Setup {
  /// As the tileset or the example gives them, with the shapes that cannot be placed.
  Adjacency written;
  bool is_bounded;
  std::vector<DeadEnd> dead_ends{};
  std::shared_ptr<const Rules> rules{};
  Phases phases{};
  Method method = Method::Aligned;
  /// A map with an edge may have none.
  std::optional<Background> background{};
  std::vector<Stamp> stamps{};
  Pins pins{};
  /// These only when following a layout.
  std::optional<TerrainGraph> terrains{};
  std::optional<PassId> layout{};
  std::vector<Gap> gaps{};
  std::vector<Shape> strays{};
};

}  // namespace seedmap::wfc
