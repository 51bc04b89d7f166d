// Where a drawn side view can be cut, and joined to another part of itself, without it showing.
#pragma once

#include <set>

#include "stages/side_view.h"

namespace seedmap {

/// A *cut* lies left of the column with its number, so cuts run from 0 to the width.
class Seams {
 public:
  Seams(const SideView& view, const Catalog& catalog);

  Size size() const { return spots_.rect().size(); }

  /// Whether a small object lies across it.
  bool splits_object(int cut) const { return splits_object_[cut]; }

  /// The rows in which it would show if what is left of cut `from` met what is right of cut `to`.
  /// Stops counting past `most`.
  int flaws(int from, int to, int most, bool is_strict) const;

  /// The rows in which the columns around a cut differ. Where they are few, the drawing can meet
  /// its mirror image unnoticed.
  int changes(int cut) const;

 private:
  /// A few colours down one side of a cell.
  using Edge = std::array<Rgba, 4>;

  /// All that is drawn in a cell.
  struct Stack {
    /// By shown layer, and then the topmost again: the rim of a thing may lie in a layer of its
    /// own.
    std::vector<TileId> tiles;
    /// The lowest layer that is not covered.
    std::size_t lowest_seen = 0;
    /// Of all layers together, left and right. None if a tile is larger than its cell.
    std::optional<std::array<Edge, 2>> edges{};
  };

  static Stack stack_of(std::vector<TileId> tiles, const std::vector<const DrawnLayer*>& layers,
                        const Catalog& catalog);
  void add_neighbours(int left, int right);
  bool are_known_neighbours(int left, int right) const;
  bool have_like_edges(int a, int b, int side) const;

  std::vector<Stack> stacks_;
  /// The stack of each cell. Rows count from 0.
  Grid<int> spots_;
  /// As a stack's tiles: those that are seen side by side somewhere.
  std::vector<std::set<std::pair<TileId, TileId>>> neighbours_;
  std::vector<bool> splits_object_;
};

}  // namespace seedmap
