// The shapes that each cell of a puzzle still allows, kept consistent and able to be undone.
#pragma once

#include "core/grid.h"
#include "stages/wfc/shape_set.h"

namespace seedmap::wfc {

/// Cells are numbered in row order. Those on the border are decided, so a change never reaches
/// them.
template <class Lookup>
class Wave {
 public:
  using Set = typename Lookup::Set;

  Wave(const Lookup& lookup, Size size)
      : lookup_(lookup), width_(size.width), cells_(size.area()), trail_(4 * cells_.size()) {}

  const Set& allowed(int cell) const { return cells_[cell].allowed; }
  bool decided(int cell) const { return allowed(cell).single(); }
  std::array<int, 4> offsets() const { return {-width_, 1, width_, -1}; }

  void start(int cell, const Set& shapes) { cells_[cell] = {shapes, shapes}; }

  /// The trail lists the changed cells, oldest first.
  int trail_size() const { return size_; }

  /// Takes effect on other cells at the next `propagate`.
  void narrow(int cell, const Set& shapes) {
    if (size_ == std::ssize(trail_)) grow_trail();
    cells_[cell].allowed = shapes;
    trail_[size_++].cell = cell;
  }

  /// Narrows neighbours until all agree, using the trail's end as the queue. Returns false if a
  /// cell has no shape left; only `undo_to` may follow.
  [[gnu::noinline]] bool propagate() {
    std::ptrdiff_t next = propagated_;
    std::ptrdiff_t size = size_;
    const std::array<int, 4> around = offsets();
    State* const cells = cells_.data();
    Change* trail = trail_.data();
    std::ptrdiff_t room = std::ssize(trail_);
    const auto supports_of = lookup_.supports();
    for (; next < size; ++next) {
      if (size + 4 > room) [[unlikely]] {
        trail = grow_trail();
        room = std::ssize(trail_);
      }
      const int cell = trail[next].cell;
      State* const state = cells + cell;
      const Set shapes = state->allowed;
      if (shapes.empty()) break;
      trail[next].before = state->propagated;
      if (shapes == state->propagated) continue;
      state->propagated = shapes;

      const auto supports = supports_of(shapes);
      for (const Side side : all_sides) {
        // The entry is always written, and counts only if something changed: no branch to predict.
        Set& neighbour = state[around[side]].allowed;
        const Set narrowed = neighbour & supports[side];
        trail[size].cell = cell + around[side];
        size += narrowed != neighbour;
        neighbour = narrowed;
      }
    }
    propagated_ = static_cast<int>(next);
    size_ = static_cast<int>(size);
    return next == size;
  }

  void undo_to(int size) {
    while (size_ > size) {
      const Change& change = trail_[--size_];
      State& state = cells_[change.cell];
      if (size_ < propagated_) state.propagated = change.before;
      state.allowed = state.propagated;
    }
    propagated_ = size;
  }

 private:
  struct State {
    Set allowed;
    /// What the neighbours last heard.
    Set propagated;
  };

  struct Change {
    Set before;
    int cell;
  };

  Change* grow_trail() {
    trail_.resize(2 * trail_.size());
    return trail_.data();
  }

  const Lookup& lookup_;
  int width_;
  std::vector<State> cells_;
  std::vector<Change> trail_;
  int size_ = 0;
  int propagated_ = 0;
};

}  // namespace seedmap::wfc
