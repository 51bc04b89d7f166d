#include "algorithms/boxes/islands.h"

#include <algorithm>
#include <utility>

#include "core/sides.h"

namespace seedmap {

std::vector<Island> islands_of(Grid<bool> marks) {
  std::vector<Island> islands;
  const auto take = [&](Cell cell) {
    if (!marks.rect().contains(cell) || !std::exchange(marks(cell.x, cell.y), false)) return;
    islands.back().cells.push_back(cell);
    islands.back().box = islands.back().box.joined({cell.x, cell.y, 1, 1});
  };
  for_each_in(marks.rect(), [&](int x, int y) {
    if (!marks(x, y)) return;
    const std::vector<Cell>& cells = islands.emplace_back().cells;
    take({x, y});
    for (std::size_t next = 0; next < cells.size(); ++next) {
      for (const Side side : all_sides) take(neighbour_of(cells[next], side));
    }
  });
  return islands;
}

std::vector<std::vector<Cell>> spaces_in(const Grid<bool>& open, Rect area) {
  Grid<bool> within(area);
  within.copy(open, area);
  std::vector<std::vector<Cell>> spaces;
  for (Island& island : islands_of(std::move(within))) spaces.push_back(std::move(island.cells));
  std::stable_sort(spaces.begin(), spaces.end(),
                   [](const auto& a, const auto& b) { return a.size() > b.size(); });
  return spaces;
}

}  // namespace seedmap
