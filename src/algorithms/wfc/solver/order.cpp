#include "algorithms/wfc/solver/order.h"

#include <numeric>

namespace seedmap::wfc {

std::vector<int> closing_circle(const Cells& puzzle, Stream& stream) {
  return closing_circle(puzzle, {0, 0, puzzle.rect().width, puzzle.rect().height}, stream);
}

std::vector<int> closing_circle(const Cells& puzzle, Rect part, Stream& stream) {
  const int width = part.width;
  const int height = part.height;
  // Were the centre always well inside, each edge would always be solved inward, and show.
  const auto somewhere_along = [&](int length) {
    return static_cast<int>(stream.between(-length / 20, length - 1 + length / 20));
  };
  const Cell centre{somewhere_along(width), somewhere_along(height)};
  std::vector<std::size_t> across(width);
  for (int x = 0; x < width; ++x) across[x] = (x - centre.x) * (x - centre.x);
  const auto for_each_open = [&](auto visit) {
    const ShapeId* shapes = puzzle.values().data();
    for (int y = 0; y < height; ++y) {
      const std::size_t down = (y - centre.y) * (y - centre.y);
      std::ptrdiff_t cell = (part.y + y) * puzzle.rect().width + part.x;
      for (const std::size_t sideways : across) {
        if (shapes[cell] == open_cell) visit(static_cast<int>(cell), (sideways + down) / 4);
        ++cell;
      }
    }
  };

  // A counting sort, outermost ring first.
  const Cell farthest{2 * centre.x < width ? width : 0, 2 * centre.y < height ? height : 0};
  std::vector<int> ends(1 + squared_distance(centre, farthest) / 4);
  for_each_open([&](int /*cell*/, std::size_t ring) { ++ends[ring]; });
  std::partial_sum(ends.rbegin(), ends.rend(), ends.rbegin());
  std::vector<int> order(ends[0]);
  for_each_open([&](int cell, std::size_t ring) { order[--ends[ring]] = cell; });
  return order;
}

}  // namespace seedmap::wfc
