// Keeps apart the states that may not touch, with strips of the states that lie between them in the
// table: sand between water and grass.
//
// The states form a tree, with the start as its root and a shortest way to each. The plane begins
// as all start, and is painted over once for each level of the tree. A cell moves one level toward
// the state that it wants, unless something that it could then not touch is near. Each coat keeps
// the rule, so the last does, whatever the table.
#pragma once

#include "algorithms/chains/chain.h"
#include "core/grid.h"

namespace seedmap {

class Strips {
 public:
  /// No cell wants a state that is more than `most_steps` from `start`. Regions are about
  /// `region_side` cells wide.
  Strips(const Chain& chain, int start, int most_steps, int region_side);

  /// 0 if all states may touch.
  int reach() const { return width_ * static_cast<int>(coats_.size()); }

  /// Cells hold their state plus one. `wanted` covers `area` and the reach.
  void lay(const Cells& wanted, Rect area, Cells& out) const;

 private:
  /// For each wanted state, the one on its way that this coat paints.
  using Coat = std::vector<std::uint8_t>;

  /// A cell's state, and the one that it would move to.
  struct Move {
    std::uint8_t from;
    std::uint8_t to;
    bool operator==(const Move&) const = default;
  };

  bool may_touch(int a, int b) const { return may_touch_[a * count_ + b] != 0; }
  bool hinders(Move other, Move own) const;
  void paint(const Grid<Move>& moves, Grid<std::uint8_t>& states) const;

  int count_;
  int start_;
  std::vector<std::uint8_t> may_touch_;
  /// The first is the root's, and paints nothing.
  std::vector<Coat> coats_;
  int width_ = 0;
};

}  // namespace seedmap
