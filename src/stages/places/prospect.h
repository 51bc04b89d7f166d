// Finds cells that meet a condition in a large area, by looking coarsely first and then closely.
#pragma once

#include "stages/stage.h"

namespace seedmap {

/// Cells that keep apart.
class Spread {
 public:
  explicit Spread(int spacing) : squares_{spacing} {}

  void add(Cell cell) { cells_[squares_.block_at(cell)].push_back(cell); }
  /// Whether the cell is at least the spacing from all of them.
  bool has_room_for(Cell cell) const;

 private:
  BlockGrid squares_;
  std::map<Block, std::vector<Cell>> cells_;
};

class Prospect {
 public:
  struct Plan {
    /// Without one, any cell will do.
    std::optional<PassId> mask;
    Rect area;
    /// The most nodes along a side of the first look. What lies between them may be missed.
    int fineness = 32;
    /// Cells come nearest to this first, and otherwise in random order.
    std::optional<Cell> nearest_to{};
    /// How many close looks may be in vain.
    int patience = 6;
  };

  using Filter = std::function<bool(Cell)>;

  Prospect(const Plan& plan, const Survey& survey, Stream& stream);

  /// A cell that meets the mask and the filter, which must never take what it once refused.
  std::optional<Cell> next(const Filter& is_wanted);

 private:
  Plan plan_;
  const Survey& survey_;
  Stream& stream_;
  int step_;
  std::vector<Cell> leads_;
};

}  // namespace seedmap
