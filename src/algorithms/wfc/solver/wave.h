// The shapes that each cell of a puzzle still allows, narrowed by their neighbours and able to be
// undone.
#pragma once

#include "algorithms/wfc/model/shape_set.h"
#include "algorithms/wfc/solver/solver.h"
#include "core/grid.h"

namespace seedmap::wfc {

/// Cells are numbered in row order. Those on the border are decided, so a change never reaches
/// them.
template <class Lookup>
class Wave {
 public:
  using Set = typename Lookup::Set;

  /// A cell narrows its neighbours only once it has at most `foresight` shapes left.
  Wave(const Lookup& lookup, Size size, int foresight)
      : lookup_(lookup),
        width_(size.width),
        foresight_(foresight),
        cells_(new Set[size.area()]),
        room_(4 * size.area()),
        trail_(new Change[room_]),
        queue_(new int[room_]) {}

  const Set& allowed(int cell) const { return cells_[cell]; }

  void start(int cell, const Set& shapes) { cells_[cell] = shapes; }

  /// The trail lists the changes, oldest first.
  std::ptrdiff_t trail_size() const { return changes_; }

  /// Takes effect on other cells at the next `propagate`.
  void narrow(int cell, const Set& shapes) {
    change(cell, shapes);
    if (shapes.count() <= foresight_) queue_[queued_++] = cell;
  }

  /// Decides a cell, and propagates that.
  bool choose(int cell, int shape) {
    change(cell, Set::only(shape));
    narrow_around(cell, lookup_.supports_of_one(shape));
    return propagate();
  }

  /// Returns false if a cell has no shape left; only `undo_to` may follow.
  bool propagate() {
    std::ptrdiff_t next = 0;
    for (; next < queued_; ++next) {
      const int cell = queue_[next];
      if (cells_[cell].empty()) break;
      make_room();
      narrow_around(cell, lookup_.supports(cells_[cell]));
    }
    return next == std::exchange(queued_, 0);
  }

  void undo_to(std::ptrdiff_t size) {
    while (changes_ > size) {
      const Change& last = trail_[--changes_];
      cells_[last.cell] = last.before;
    }
  }

 private:
  struct Change {
    Set before;
    int cell;
  };

  void change(int cell, const Set& shapes) {
    make_room();
    trail_[changes_++] = {cells_[cell], cell};
    cells_[cell] = shapes;
  }

  [[gnu::always_inline]] void narrow_around(int cell, const typename Lookup::BySide& supports) {
    // Copies, or the compiler must assume that each store changes them.
    const std::array<int, 4> around = side_offsets(width_);
    const int foresight = foresight_;
    Set* const cells = cells_.get();
    Change* const trail = trail_.get();
    int* const queue = queue_.get();
    std::ptrdiff_t changes = changes_;
    std::ptrdiff_t queued = queued_;
    for (const Side side : all_sides) {
      // Entries are always written, and count only if something changed: no branch to predict.
      const int neighbour = cell + around[side];
      const Set before = cells[neighbour];
      const Set after = before & supports[side];
      const bool changed = after != before;
      cells[neighbour] = after;
      trail[changes] = {before, neighbour};
      changes += changed;
      queue[queued] = neighbour;
      queued += changed & (after.count() <= foresight);
    }
    changes_ = changes;
    queued_ = queued;
  }

  /// For a cell and its neighbours. The queue is never longer than the trail.
  void make_room() {
    if (changes_ + 5 > room_) [[unlikely]]
      grow();
  }

  [[gnu::noinline]] void grow() {
    room_ *= 2;
    const auto longer = [&]<class Item>(std::unique_ptr<Item[]>& items, std::ptrdiff_t used) {
      const std::unique_ptr<Item[]> old =
          std::exchange(items, std::unique_ptr<Item[]>(new Item[room_]));
      std::copy_n(old.get(), used, items.get());
    };
    longer(trail_, changes_);
    longer(queue_, queued_);
  }

  const Lookup& lookup_;
  int width_;
  int foresight_;
  // Not vectors, which would clear more memory than a block uses.
  std::unique_ptr<Set[]> cells_;
  std::ptrdiff_t room_;
  std::unique_ptr<Change[]> trail_;
  std::unique_ptr<int[]> queue_;
  std::ptrdiff_t changes_ = 0;
  std::ptrdiff_t queued_ = 0;
};

}  // namespace seedmap::wfc
