// Keeps a cloth to the drawings' mix of stacks, by putting a price on each.
#pragma once

#include "algorithms/quilt/cutter.h"

namespace seedmap::quilt {

class Shares {
 public:
  static constexpr int unit_price = 256;

  explicit Shares(const Fabric& fabric);

  /// Counts these cells of the canvas as part of the cloth.
  void add(const Cells& canvas, Rect area);
  void replace(MotifId old, MotifId motif) {
    --counts_[stack_of(old)];
    ++counts_[stack_of(motif)];
  }

  /// Of one more cell with this motif's stack: `-unit_price` if there is none yet, and 0 if there
  /// are just enough.
  int price(MotifId motif) const;
  /// Whether that stack has taken the place of a quarter of the others, or of a fifth of the cloth.
  bool is_crowding(MotifId motif) const;
  /// Of taking these cells from the patch.
  std::int64_t price(const Cells& canvas, Patch patch, const std::vector<Cell>& cells);

 private:
  int stack_of(MotifId motif) const { return fabric_.kin[fabric_.motifs[motif].stack]; }

  const Fabric& fabric_;
  /// By stack. The wanted cells are in 256ths.
  std::vector<std::int64_t> drawn_;
  std::vector<int> counts_;
  std::vector<int> wanted_;
  std::int64_t area_ = 0;
};

}  // namespace seedmap::quilt
