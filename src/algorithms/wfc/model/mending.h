// Finds what a terrain set lacks for drawing a layout, and makes up for it.
//
// A border between two terrains needs 14 shapes: the plain tile of each, four straight edges, four
// outer corners and four inner ones. The others draw only thin parts and diagonal touches, and the
// solver does without them by moving a border a little.
#pragma once

#include <optional>
#include <vector>

#include "algorithms/wfc/model/terrain_graph.h"

namespace seedmap::wfc {

/// A border that the set cannot draw in every direction.
struct Gap {
  /// The terrain that is farther from the background, and the one around it.
  int inside;
  int outside;
  std::vector<WangId> missing{};
  /// Whether the set has none of the inner corners, and so draws `inside` only as rectangles.
  bool is_boxed = false;
};

/// Those on the borders that a layout of the terrains `used` can have, on the background `hub`.
std::vector<Gap> find_gaps(const Adjacency& rules, const std::vector<int>& used, int hub);

struct Mended {
  /// The set's own shapes, and after them the stand-ins: missing shapes, each with the tiles of the
  /// nearest that the set has. One for a plain tile is an empty cell.
  Adjacency rules;
  int hub;
  std::vector<Gap> gaps{};
  /// Those of transitions with so few tiles that a strip of another terrain draws them better. They
  /// have lost their weight.
  std::vector<Shape> strays{};
};

/// Without a `hub` it takes the one that needs the fewest stand-ins. The set joins all the
/// terrains.
Mended mend(const Adjacency& rules, const std::vector<int>& used, std::optional<int> hub);

/// Adds shapes to a Wang set, or replaces those with the same terrains, and gives them sockets.
void add_shapes(const std::vector<Shape>& added, Adjacency& rules);

/// Of the shapes that have a weight.
TerrainGraph weighted_graph(Adjacency rules);

}  // namespace seedmap::wfc
