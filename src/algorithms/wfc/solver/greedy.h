// A quick first try at a puzzle, for rules under which most choices turn out well. It looks one
// cell ahead, keeps no trail, and at a dead end decides the cells nearby anew.
#pragma once

#include <climits>

#include "algorithms/wfc/model/shape_set.h"
#include "algorithms/wfc/solver/order.h"
#include "algorithms/wfc/solver/pick_table.h"
#include "algorithms/wfc/solver/solver.h"
#include "core/strips.h"
#include "core/vectors.h"

namespace seedmap::wfc {

template <class Lookup>
class Greedy {
 public:
  Greedy(const Model& model, const Lookup& lookup, const PickTable<Lookup>& picks, Cells& puzzle,
         Stream& stream)
      : lookup_(lookup),
        picks_(picks),
        size_(puzzle.rect().size()),
        shapes_(puzzle.values()),
        stream_(stream),
        order_(closing_circle(puzzle, stream)),
        all_(Set::below(model.count())),
        allowed_(shapes_.size(), all_) {}

  /// If it gives up, the puzzle is as it was.
  bool run() {
    if (vectorised<Vectors::Avx2>([&] { return place_all(); })) return true;
    for (const int cell : order_) shapes_[cell] = open_cell;
    return false;
  }

 private:
  using Set = typename Lookup::Set;

  /// Past these, a search would be quicker.
  static constexpr int widest_mend = 3;
  static constexpr int cells_per_mended_cell = 4;

  bool place_all() {
    const auto is_given = [shapes = shapes_.data()](int cell) { return shapes[cell] < wild_cell; };
    for_each_passing(static_cast<int>(shapes_.size()), is_given,
                     [&](int cell) { spread_from_given(cell); });
    int budget = static_cast<int>(order_.size()) / cells_per_mended_cell;
    std::size_t position = place_at_first_try(0);
    for (; position < order_.size(); position = place_at_first_try(position + 1)) {
      if (!place(order_[position]) && !mend(static_cast<int>(position), budget)) return false;
    }
    return true;
  }

  void spread_from_given(int cell) {
    for (const Side side : all_sides) {
      const std::size_t next = neighbour(cell, side);
      if (next >= shapes_.size() || shapes_[next] != open_cell) continue;
      allowed_[next] = allowed_[next] & lookup_.supports_of_one(shapes_[cell])[side];
    }
  }

  /// Does what `place` does for as long as the first draw fits, and returns the position where it
  /// stops. Draws are made many at a time, which vectorises.
  std::size_t place_at_first_try(std::size_t position) {
    for (std::array<Draw, 16> draws; position + draws.size() <= order_.size();) {
      Stream ahead = stream_;
      for (Draw& draw : draws) draw = ahead.next();
      const int* const cells = &order_[position];
      std::size_t placed = 0;
      for (; placed < draws.size(); ++placed) {
        const Set shapes = allowed_[cells[placed]];
        if (shapes.empty() || !put(cells[placed], picks_.pick(shapes, draws[placed]))) break;
      }
      for (std::size_t i = 0; i < placed; ++i) stream_.next();
      position += placed;
      if (placed < draws.size()) break;
    }
    return position;
  }

  /// Tries the shapes that the cell allows until one fits.
  bool place(int cell) {
    for (Set left = allowed_[cell]; !left.empty();) {
      const int shape = lookup_.pick(left, stream_.next());
      if (put(cell, shape)) return true;
      left = left - Set::only(shape);
    }
    return false;
  }

  /// Gives the cell the shape if that leaves each neighbour one. A decided neighbour always keeps
  /// its own, so it needs no test.
  bool put(int cell, int shape) {
    const auto& supports = lookup_.supports_of_one(shape);
    Set* const own = &allowed_[cell];
    const std::array<int, 4> around = side_offsets(size_.width);
    std::array<Set, 4> after;
    for (const Side side : all_sides) {
      after[side] = own[around[side]] & supports[side];
      if (after[side].empty()) return false;
    }
    for (const Side side : all_sides) own[around[side]] = after[side];
    shapes_[cell] = static_cast<ShapeId>(shape);
    return true;
  }

  /// Opens ever more of the cells around the one at `position`, and decides them in their order.
  bool mend(int position, int& budget) {
    if (positions_.empty()) {
      positions_.assign(shapes_.size(), INT_MAX);
      for (int i = 0; const int cell : order_) positions_[cell] = i++;
    }
    const Rect stuck{order_[position] % size_.width, order_[position] / size_.width, 1, 1};
    const Rect inner = Rect{0, 0, size_.width, size_.height}.padded(-1);
    std::vector<int> redone;
    for (int attempt = 0; attempt < 2 * widest_mend && budget > 0; ++attempt) {
      const Rect area = stuck.padded(1 + attempt / 2).overlap(inner);
      redone.clear();
      for_each_in(area, [&](int x, int y) {
        const int cell = y * size_.width + x;
        if (positions_[cell] > position) return;
        shapes_[cell] = open_cell;
        redone.push_back(positions_[cell]);
      });
      for_each_in(area.padded(1), [&](int x, int y) { restart(y * size_.width + x); });
      std::ranges::sort(redone);
      budget -= static_cast<int>(redone.size());
      if (std::ranges::all_of(redone, [&](int again) { return place(order_[again]); })) return true;
    }
    return false;
  }

  /// Forgets what cells that are open again had ruled out.
  void restart(int cell) {
    Set shapes = all_;
    if (shapes_[cell] == open_cell) {
      for (const Side side : all_sides) {
        const ShapeId shape = shapes_[neighbour(cell, side)];
        if (shape < wild_cell) shapes = shapes & lookup_.supports_of_one(shape)[opposite(side)];
      }
    }
    allowed_[cell] = shapes;
  }

  int neighbour(int cell, Side side) const { return cell + side_offsets(size_.width)[side]; }

  const Lookup& lookup_;
  const PickTable<Lookup>& picks_;
  Size size_;
  std::span<ShapeId> shapes_;
  Stream& stream_;
  std::vector<int> order_;
  /// Each cell's place in the order. Few puzzles need them.
  std::vector<int> positions_;
  Set all_;
  std::vector<Set> allowed_;
};

}  // namespace seedmap::wfc
