#include "algorithms/distances/walking.h"

#include <utility>

#include "core/sides.h"

namespace seedmap {

std::optional<int> walking_distance(const Cells& plan, const std::vector<std::uint16_t>& blocks,
                                    std::vector<Cell> from, const std::vector<Cell>& to) {
  enum State : std::uint8_t { Unseen, Seen, Goal };
  Grid<State> states(plan.rect(), Unseen);
  for (const Cell cell : to) states(cell.x, cell.y) = Goal;
  for (int steps = 0; !from.empty(); ++steps) {
    std::vector<Cell> next;
    for (const auto [x, y] : from) {
      if (!plan.rect().contains({x, y})) continue;
      const State state = std::exchange(states(x, y), Seen);
      if (state == Goal) return steps;
      if (state == Seen || (steps > 0 && blocks[plan(x, y)])) continue;
      for (const Side side : all_sides) next.push_back(neighbour_of({x, y}, side));
    }
    from = std::move(next);
  }
  return std::nullopt;
}

}  // namespace seedmap
