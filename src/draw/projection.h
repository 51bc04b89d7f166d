// Where the cells of a window lie in its picture, as in Tiled.
#pragma once

#include "catalog/tileset.h"

namespace seedmap {

/// Cells count from the window's top left one.
struct Projection {
  CellLayout cell;
  Size window;

  /// In 64 bits, so that it can be checked against a limit.
  std::pair<std::int64_t, std::int64_t> picture_size() const {
    const std::int64_t width = cell.size.width;
    const std::int64_t height = cell.size.height;
    const std::int64_t both = window.width + window.height;
    return cell.isometric ? std::pair(both * width / 2, both * height / 2)
                          : std::pair(window.width * width, window.height * height);
  }

  /// The bottom left corner of the box around a cell.
  Pixel foot(Cell at) const {
    const auto [width, height] = cell.size;
    if (!cell.isometric) return {at.x * width, (at.y + 1) * height};
    return {(at.x - at.y + window.height - 1) * width / 2, (at.x + at.y + 2) * height / 2};
  }

  /// Visits, from back to front, at least the cells whose feet lie from `top` to `bottom`.
  template <class Visit>
  void for_each_between(int top, int bottom, Visit visit) const {
    const int height = cell.size.height;
    if (!cell.isometric) {
      const Rect rows = Rect::between(0, floor_div(top - 1, height), window.width, bottom / height);
      return for_each_in(rows.overlap({0, 0, window.width, window.height}), std::move(visit));
    }
    for (int line = std::max(0, 2 * top / height - 2); line < 2 * (bottom + 1) / height; ++line) {
      const int last = std::min(line, window.width - 1);
      for (int x = std::max(0, line - window.height + 1); x <= last; ++x) visit(x, line - x);
    }
  }
};

}  // namespace seedmap
