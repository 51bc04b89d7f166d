// Keeps each stretch of a square to the drawings' mix, by putting a price on each sort of cell. A
// sort is a stack, either within an area of its like or at the rim of one. Counting rims apart
// keeps paths thin and coasts long, where they would else melt into blobs of the same size.
//
// The square is cut into bins, and the price in one follows from the counts in the 3 x 3 around it.
#pragma once

#include "algorithms/quilt/cutter.h"

namespace seedmap::quilt {

class Shares {
 public:
  static constexpr int unit_price = 256;
  static constexpr int bin_side = 32;
  static constexpr int stretch_area = 9 * bin_side * bin_side;

  /// The square's side is a multiple of `bin_side`, and its opposite edges meet.
  Shares(const Fabric& fabric, const Cells& square);

  void replace(Cell cell, MotifId old, MotifId motif);

  /// Of one more cell of this motif's sort: `-unit_price` if there is none near, and 0 if there are
  /// just enough.
  int price(Cell near, MotifId motif) const {
    return price_of(counts_near(near), by_motif_[motif]);
  }
  /// Whether that sort has taken the place of a quarter of the others, or of a fifth of all.
  bool is_crowding(Cell near, MotifId motif) const;
  /// Of taking these cells from the patch, as if they all lay near that one.
  std::int64_t price(Cell near, const Cells& canvas, Patch patch, const std::vector<Cell>& cells);

 private:
  struct Sort {
    /// In quarters. A rare cell does more for a map's character than one more of grass.
    int worth = 0;
    /// In a stretch, in 256ths.
    int wanted = 0;
  };

  std::size_t first_count(Cell near) const;
  const std::int16_t* counts_near(Cell cell) const { return &counts_[first_count(cell)]; }
  void count(Cell cell, MotifId motif, int change);
  int price_of(const std::int16_t* counts, int sort) const;

  /// Two for each stack, of which the second is its rim.
  std::vector<Sort> sorts_;
  std::vector<int> by_motif_;
  int bins_across_;
  /// By bin and sort.
  std::vector<std::int16_t> counts_;
};

}  // namespace seedmap::quilt
