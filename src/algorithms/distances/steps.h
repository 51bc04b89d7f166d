// How many steps each cell lies from a start.
#pragma once

#include <vector>

#include "core/grid.h"

namespace seedmap {

/// A walk over the open cells of a rectangle, nearest first.
class Steps {
 public:
  enum class Moves { Sides, SidesAndCorners };

  /// The starts count as open.
  Steps(const Grid<bool>& open, std::vector<Cell> starts, Moves moves = Moves::Sides);

  bool reaches(Cell cell) const { return counts_.rect().contains(cell) && to(cell) >= 0; }
  int to(Cell cell) const { return counts_(cell.x, cell.y); }

  /// All that were reached, nearest first.
  const std::vector<Cell>& cells() const { return cells_; }

  /// One of the shortest, from a reached cell back to a start.
  std::vector<Cell> way_back(Cell cell) const;

 private:
  std::span<const Cell> moves_;
  Grid<int> counts_;
  std::vector<Cell> cells_;
};

}  // namespace seedmap
