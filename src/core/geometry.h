// Places in the world: x runs to the right, y runs down.
#pragma once

#include <algorithm>
#include <compare>
#include <concepts>
#include <cstdint>
#include <cstdlib>

namespace seedmap {

/// Cells run from -world_limit to world_limit, which leaves an int room for any padding.
constexpr int world_limit = 1 << 30;

/// Rounds toward minus infinity, so that nothing is special at the origin. `divisor` is positive.
template <std::signed_integral T>
constexpr T floor_div(T value, T divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

template <std::signed_integral T>
constexpr T floor_mod(T value, T divisor) {
  return value - floor_div(value, divisor) * divisor;
}

struct Cell {
  int x = 0;
  int y = 0;
  bool operator==(const Cell&) const = default;
  /// Row order.
  bool operator<(const Cell& other) const { return y != other.y ? y < other.y : x < other.x; }
};

/// The coordinates of a chunk, block or region on its own grid.
struct Block {
  int x = 0;
  int y = 0;
  auto operator<=>(const Block&) const = default;
};

struct Size {
  int width = 0;
  int height = 0;
  std::int64_t area() const { return std::int64_t{width} * height; }
  bool operator==(const Size&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static Rect between(int left, int top, int right, int bottom) {
    return {left, top, right - left, bottom - top};
  }

  /// The first column and row past the rectangle.
  int right() const { return x + width; }
  int bottom() const { return y + height; }

  Size size() const { return {width, height}; }
  std::int64_t area() const { return size().area(); }
  bool empty() const { return width <= 0 || height <= 0; }
  Rect padded(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

  bool contains(Cell cell) const {
    return cell.x >= x && cell.x < right() && cell.y >= y && cell.y < bottom();
  }

  /// Where there is none, its width or its height is 0.
  Rect overlap(Rect other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return between(left, top, std::max(left, std::min(right(), other.right())),
                   std::max(top, std::min(bottom(), other.bottom())));
  }

  /// The smallest rectangle that holds both.
  Rect joined(Rect other) const {
    if (empty()) return other;
    return between(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                   std::max(bottom(), other.bottom()));
  }

  bool operator==(const Rect&) const = default;
};

inline Rect square_around(Cell centre, int reach) {
  return Rect{centre.x, centre.y, 1, 1}.padded(reach);
}

/// For cells that lie less than 2^31 apart.
inline std::int64_t squared_distance(Cell a, Cell b) {
  const std::int64_t across = std::int64_t{a.x} - b.x;
  const std::int64_t down = std::int64_t{a.y} - b.y;
  return across * across + down * down;
}

/// Along the axis on which they lie farther apart.
inline int chessboard_distance(Cell a, Cell b = {}) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// Squares of one size that cover the world. Block (0, 0) starts at the origin.
struct BlockGrid {
  int side = 1;

  Block block_at(Cell cell) const { return {floor_div(cell.x, side), floor_div(cell.y, side)}; }
  Rect cells_of(Block block) const { return {block.x * side, block.y * side, side, side}; }

  /// The blocks that touch `area`, as a rectangle in block coordinates.
  Rect blocks_over(Rect area) const {
    const Block first = block_at({area.x, area.y});
    const Block last = block_at({area.right() - 1, area.bottom() - 1});
    return Rect::between(first.x, first.y, last.x + 1, last.y + 1);
  }
};

/// Every `step`-th cell along both axes. Node (x, y) is cell (x * step, y * step), and stands for
/// the cells that are nearest to it.
struct Lattice {
  int step = 1;

  Cell cell_of(Cell node) const { return {node.x * step, node.y * step}; }
  Cell node_near(Cell cell) const {
    return {floor_div(cell.x + step / 2, step), floor_div(cell.y + step / 2, step)};
  }

  Rect cells_of(Rect nodes) const {
    return {nodes.x * step - step / 2, nodes.y * step - step / 2, nodes.width * step,
            nodes.height * step};
  }

  /// The nodes that stand for the cells of `area`.
  Rect nodes_over(Rect area) const {
    const Cell first = node_near({area.x, area.y});
    const Cell last = node_near({area.right() - 1, area.bottom() - 1});
    return Rect::between(first.x, first.y, last.x + 1, last.y + 1);
  }

  /// The fewest steps that span so many cells.
  int steps_over(int cells) const { return (cells + step - 1) / step; }
};

/// Rectangles with gaps between them: `first`, repeated every `pitch` cells along both axes.
struct PatchGrid {
  int pitch = 1;
  Rect first;

  Rect cells_of(Block patch) const {
    return {first.x + patch.x * pitch, first.y + patch.y * pitch, first.width, first.height};
  }

  /// The patches that touch `area`, as a rectangle in patch coordinates. It may be empty.
  Rect patches_over(Rect area) const {
    return Rect::between(floor_div(area.x - first.right(), pitch) + 1,
                         floor_div(area.y - first.bottom(), pitch) + 1,
                         floor_div(area.right() - 1 - first.x, pitch) + 1,
                         floor_div(area.bottom() - 1 - first.y, pitch) + 1);
  }
};

/// Calls `visit(x, y)` in row order.
template <class Visit>
void for_each_in(Rect area, Visit visit) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) visit(x, y);
  }
}

}  // namespace seedmap
