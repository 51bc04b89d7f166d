#include "algorithms/wfc/solver/order.h"

#include <numeric>

namespace seedmap::wfc {

std::vector<int> closing_circle(const Cells& puzzle, Stream& stream) {
  const auto [width, height] = puzzle.rect().size();
  // Were the centre always well inside, each edge would always be solved inward, and show.
  const auto somewhere_along = [&](int length) {
    return static_cast<int>(stream.between(-length / 20, length - 1 + length / 20));
  };
  const Cell centre{somewhere_along(width), somewhere_along(height)};
  const auto ring_of = [&](int x, int y) {
    return ((x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y)) / 4;
  };
  const auto for_each_open = [&](auto visit) {
    const ShapeId* shapes = puzzle.values().data();
    for_each_in({0, 0, puzzle.rect().width, puzzle.rect().height}, [&](int x, int y) {
      const int cell = y * puzzle.rect().width + x;
      if (shapes[cell] == open_cell) visit(cell, ring_of(x, y));
    });
  };

  // A counting sort, outermost ring first.
  std::vector<int> ends(
      1 + ring_of(2 * centre.x < width ? width : 0, 2 * centre.y < height ? height : 0));
  for_each_open([&](int /*cell*/, int ring) { ++ends[ring]; });
  std::partial_sum(ends.rbegin(), ends.rend(), ends.rbegin());
  std::vector<int> order(ends[0]);
  for_each_open([&](int cell, int ring) { order[--ends[ring]] = cell; });
  return order;
}

}  // namespace seedmap::wfc
