#include "algorithms/chains/strips.h"

namespace seedmap {

Strips::Strips(const Chain& chain, int start, int most_steps, int region_side)
    : count_(static_cast<int>(chain.states().size())), start_(start) {
  const auto bond = [&](int a, int b) { return chain.table()[a][b] + chain.table()[b][a]; };
  for_each_in({0, 0, count_, count_},
              [&](int a, int b) { may_touch_.push_back(a == b || bond(a, b) > 0); });
  if (std::ranges::count(may_touch_, 0) == 0) return;

  // The way to a state leads through the one on the level above to which it is most tied.
  std::vector<std::vector<int>> ways(count_);
  ways[start] = {start};
  int depth = 0;
  for (std::vector<int> level = {start}; !level.empty() && depth <= most_steps; ++depth) {
    std::vector<int> next;
    for (int state = 0; state < count_; ++state) {
      const int parent = std::ranges::max(level, {}, [&](int other) { return bond(other, state); });
      if (!ways[state].empty() || bond(parent, state) == 0) continue;
      ways[state] = ways[parent] + std::vector{state};
      next.push_back(state);
    }
    level = next;
  }
  for (int level = 0; level < depth; ++level) {
    Coat& coat = coats_.emplace_back();
    for (const std::vector<int>& way : ways) {
      const int last = static_cast<int>(way.size()) - 1;
      coat.push_back(static_cast<std::uint8_t>(way.empty() ? start : way[std::min(level, last)]));
    }
  }
  constexpr int widest = 4;
  constexpr int usual_reach = 32;
  width_ = std::clamp(std::min(region_side / 4, usual_reach / depth), 1, widest);
}

/// Of two that could each move if the other did not, the earlier state does.
bool Strips::hinders(Move other, Move own) const {
  return !may_touch(own.to, other.from) || (other.to < own.to && !may_touch(own.to, other.to));
}

/// The nearest cell that hinders another lies at a border, so only those are looked around.
void Strips::paint(const Grid<Move>& moves, Grid<std::uint8_t>& states) const {
  const Rect area = moves.rect();
  for_each_in(area, [&](int x, int y) { states(x, y) = moves(x, y).to; });
  for_each_in(area, [&](int x, int y) {
    const Move other = moves(x, y);
    const auto differs = [&](Cell cell) {
      return area.contains(cell) && moves(cell.x, cell.y) != other;
    };
    if (!differs({x - 1, y}) && !differs({x + 1, y}) && !differs({x, y - 1}) &&
        !differs({x, y + 1}))
      return;
    for_each_in(square_around({x, y}, width_).overlap(area), [&](int near_x, int near_y) {
      const Move own = moves(near_x, near_y);
      if (own.from != own.to && hinders(other, own) &&
          squared_distance({x, y}, {near_x, near_y}) <= width_ * (width_ + 1))
        states(near_x, near_y) = own.from;
    });
  });
}

void Strips::lay(const Cells& wanted, Rect area, Cells& out) const {
  const Rect around = area.padded(reach());
  Grid<std::uint8_t> states(around, static_cast<std::uint8_t>(start_));
  Grid<Move> moves(around);
  for (std::size_t level = 1; level < coats_.size(); ++level) {
    for_each_in(around, [&](int x, int y) {
      const int goal = wanted(x, y) - 1;
      const std::uint8_t state = states(x, y);
      // A cell that was held back once stays where it is.
      moves(x, y) = {state, state == coats_[level - 1][goal] ? coats_[level][goal] : state};
    });
    paint(moves, states);
  }
  for_each_in(area,
              [&](int x, int y) { out(x, y) = static_cast<std::uint16_t>(1 + states(x, y)); });
}

}  // namespace seedmap
