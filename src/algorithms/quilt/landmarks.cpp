#include "algorithms/quilt/landmarks.h"

#include <bit>

#include "algorithms/quilt/cutter.h"

namespace seedmap::quilt {

Cells with_plain_middle(const Cells& square, const Fabric& fabric) {
  // Both corners show the same around the ends of the lines.
  constexpr int shared_reach = 3;
  const int side = square.rect().width;
  const Cells around = repeated(square, Rect{0, 0, 2 * side, 2 * side}.padded(shared_reach));
  const auto rarity = [&](Rect area) {
    int sum = 0;
    for_each_in(area, [&](int x, int y) {
      sum +=
          std::countl_zero(static_cast<unsigned>(fabric.drawn[fabric.motifs[around(x, y)].stack]));
    });
    return sum;
  };
  std::vector<int> columns(side);
  std::vector<int> rows(side);
  for (int line = 0; line < side; ++line) {
    columns[line] = rarity({line + side / 2 - 1, 0, 2, side});
    rows[line] = rarity({0, line + side / 2 - 1, side, 2});
  }
  std::pair<int, Cell> best{INT32_MAX, {}};
  for_each_in(square.rect(), [&](int x, int y) {
    const int ends = rarity(square_around({x + side / 2, y}, shared_reach)) +
                     rarity(square_around({x, y + side / 2}, shared_reach));
    best = std::min(best, {columns[x] + rows[y] + 2 * ends, {x, y}},
                    [](const auto& a, const auto& b) { return a.first < b.first; });
  });
  Cells shifted(square.rect());
  for_each_in(square.rect(),
              [&](int x, int y) { shifted(x, y) = around(best.second.x + x, best.second.y + y); });
  return shifted;
}

void clear_middle(Cells& square, const Fabric& fabric) {
  constexpr int most_of_a_rare_stack = 4;
  const Rect open = square.rect().padded(-1);
  const int middle = square.rect().width / 2;
  const auto is_rare = [&](Cell cell) {
    return fabric.drawn[fabric.motifs[square(cell.x, cell.y)].stack] <= most_of_a_rare_stack;
  };
  Cutter cutter(square);
  for (const MotifId plain : plain_motifs(fabric)) {
    const Cells ground(square.rect(), plain);
    for (const Rect line :
         {Rect{middle, open.y, 1, open.height}, Rect{open.x, middle, open.width, 1}}) {
      for_each_in(line, [&](int x, int y) {
        if (!cutter.cut(fabric, {&ground, {}}, {x, y, 1, 1}, open, 0)) return;
        const std::vector<Cell>& cells = cutter.taken();
        if (cells.size() == 1 || 8 * std::ranges::count_if(cells, is_rare) < std::ssize(cells))
          return;
        for (const Cell cell : cells) square(cell.x, cell.y) = plain;
      });
    }
  }
}

}  // namespace seedmap::quilt
