#include "algorithms/paths/brush.h"

#include <cstdlib>

namespace seedmap {

void Brush::dot(Cell centre, int width) { paint(lattice_.node_near(centre), width); }

void Brush::curve(Cell base, Cell from, Cell toward, Cell to, int width) {
  // No part is longer than a node.
  const std::int64_t parts =
      std::max(chessboard_distance(from, toward), chessboard_distance(toward, to)) / lattice_.step +
      1;
  Cell last{};
  for (std::int64_t done = 0; done <= parts; ++done) {
    const std::int64_t left = parts - done;
    const auto along = [&](int first, int middle, int end) {
      return static_cast<int>(floor_div(
          left * left * first + 2 * left * done * middle + done * done * end, 2 * parts * parts));
    };
    const Cell node = lattice_.node_near(
        {base.x + along(from.x, toward.x, to.x), base.y + along(from.y, toward.y, to.y)});
    if (done > 0 && node == last) continue;
    if (done > 0 && node.x != last.x && node.y != last.y && width < 3 * lattice_.step)
      paint({node.x, last.y}, 1);
    paint(node, width);
    last = node;
  }
}

void Brush::paint(Cell node, int width) {
  width = std::max(1, width / lattice_.step);
  const Rect box{node.x - (width - 1) / 2, node.y - (width - 1) / 2, width, width};
  for_each_in(box.overlap(clip_), [&](int x, int y) {
    // In halves of a cell from the box's middle.
    const Cell offset{2 * (x - box.x) + 1 - width, 2 * (y - box.y) + 1 - width};
    if (squared_distance(offset, {}) < std::int64_t{width} * width - (width == 3))
      out_(x, y) = value_;
  });
}

}  // namespace seedmap
