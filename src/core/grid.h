// Values over a rectangle, addressed by world coordinates.
#pragma once

#include <cassert>
#include <memory>
#include <span>

#include "core/geometry.h"

namespace seedmap {

template <class T>
class Grid {
 public:
  Grid() = default;

  /// Leaves the values unset, since clearing them costs as much as some stages do.
  explicit Grid(Rect rect) { move_to(rect); }

  Grid(Rect rect, T value) : Grid(rect) { std::fill_n(values_.get(), rect.area(), value); }

  /// Covers `rect` from now on, with unset values, in the same memory if that is enough.
  void move_to(Rect rect) {
    rect_ = rect;
    if (count() > capacity_) values_.reset(new T[capacity_ = count()]);
  }

  Rect rect() const { return rect_; }
  std::span<T> values() { return {values_.get(), count()}; }
  std::span<const T> values() const { return {values_.get(), count()}; }

  T& operator()(int x, int y) { return values_[index(x, y)]; }
  const T& operator()(int x, int y) const { return values_[index(x, y)]; }

  void fill(Rect area, T value) {
    for (int y = area.y; y < area.bottom(); ++y)
      std::fill_n(&(*this)(area.x, y), area.width, value);
  }

  /// Takes the values of `source` within `area`, which both must cover.
  void copy(const Grid& source, Rect area) {
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) {
      std::copy_n(&source(area.x, y), area.width, &(*this)(area.x, y));
    }
  }

 private:
  std::size_t count() const { return static_cast<std::size_t>(rect_.area()); }

  std::size_t index(int x, int y) const {
    assert(rect_.contains({x, y}));
    return static_cast<std::size_t>(y - rect_.y) * rect_.width + (x - rect_.x);
  }

  Rect rect_;
  std::size_t capacity_ = 0;
  std::unique_ptr<T[]> values_;
};

/// The content of a layer of any type: a field's value, a tile's id, or a class's index plus one.
/// Zero is therefore "nothing" in all of them.
using Cells = Grid<std::uint16_t>;

}  // namespace seedmap
