#include "algorithms/distances/walking.h"

#include "core/sides.h"

namespace seedmap {

// A breadth-first search, in which a cell is new again to a walker with other keys.
std::optional<Walk> shortest_walk(const Walkway& way, const std::vector<Cell>& from,
                                  const std::vector<Cell>& to, KeyRing held) {
  enum Mark : std::uint8_t { Goal = 1, Door = 2, Key = 4, Opening = 8 };
  const Rect area = way.plan.rect();
  Grid<std::uint8_t> marks(area, 0);
  const auto mark = [&](Cell cell, Mark with) {
    if (area.contains(cell)) marks(cell.x, cell.y) |= with;
  };
  for (const Cell cell : to) mark(cell, Goal);
  for (const Cell cell : way.openings) mark(cell, Opening);
  for (const auto& door : way.doors) mark(door.first, Door);
  for (const auto& key : way.keys) mark(key.first, Key);

  std::vector<std::vector<bool>> seen;
  std::vector<std::pair<Cell, KeyRing>> front;
  front.reserve(from.size());
  for (const Cell cell : from) front.emplace_back(cell, held);
  for (int steps = 0; !front.empty(); ++steps) {
    std::vector<std::pair<Cell, KeyRing>> next;
    for (auto [cell, keys] : front) {
      if (!area.contains(cell)) continue;
      const int marked = marks(cell.x, cell.y);
      if (marked & Key) keys |= way.keys.at(cell);
      if (marked & Goal) return Walk{steps, keys};
      const bool is_locked = (marked & Door) && (way.doors.at(cell) & ~keys) != 0;
      const bool is_solid = way.blocks[way.plan(cell.x, cell.y)] && !(marked & Opening);
      if (steps > 0 && (is_locked || is_solid)) continue;
      if (keys >= seen.size()) seen.resize(keys + 1);
      seen[keys].resize(area.area());
      auto was_here = seen[keys][&marks(cell.x, cell.y) - marks.values().data()];
      if (was_here) continue;
      was_here = true;
      for (const Side side : all_sides) next.emplace_back(neighbour_of(cell, side), keys);
    }
    front = std::move(next);
  }
  return std::nullopt;
}

}  // namespace seedmap
