#include "stages/wfc/bounded/path_survey.h"

namespace seedmap::wfc {
namespace {

using Part = std::vector<Cell>;

/// Takes the part that has `start` out of `links`.
Part take_part(Cell start, Cells& links, const Board& board) {
  Part part = {start};
  std::vector<std::uint16_t> sides = {std::exchange(links(start.x, start.y), 0)};
  for (std::size_t i = 0; i < part.size(); ++i) {
    for (const Side side : all_sides) {
      if ((sides[i] >> side & 1) == 0) continue;
      const std::optional<Cell> next = board.wrapped(neighbour_of(part[i], side));
      if (!next || (links(next->x, next->y) >> opposite(side) & 1) == 0) continue;
      part.push_back(*next);
      sides.push_back(std::exchange(links(next->x, next->y), 0));
    }
  }
  return part;
}

int steps_between(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

void approach(Cell target, const Part& main, PathSurvey& survey) {
  // A step closer must outweigh the strays that it may leave behind.
  constexpr int step_weight = 64;
  const Cell nearest =
      std::ranges::min(main, {}, [&](Cell cell) { return steps_between(cell, target); });
  if (nearest == target) return;
  survey.distance += std::int64_t{step_weight} * steps_between(nearest, target);
  const bool across = std::abs(target.x - nearest.x) >= std::abs(target.y - nearest.y);
  survey.steps.push_back(neighbour_of(nearest, across ? (target.x > nearest.x ? Right : Left)
                                                      : (target.y > nearest.y ? Bottom : Top)));
}

}  // namespace

PathSurvey survey_path(const Board& board, const PathRule& rule) {
  const Rect bounds = board.shapes().rect();
  Cells links(bounds);
  for_each_in(bounds, [&](int x, int y) { links(x, y) = rule.links[board.tile_at({x, y})]; });

  PathSurvey survey;
  Part& main = survey.main =
      rule.through.empty() ? Part{} : take_part(rule.through[0], links, board);
  for_each_in(bounds, [&](int x, int y) {
    if (links(x, y) == 0) return;
    Part part = take_part({x, y}, links, board);
    if (rule.through.empty() && part.size() > main.size()) std::swap(part, main);
    survey.stray_parts += !part.empty();
    survey.strays.insert(survey.strays.end(), part.begin(), part.end());
  });
  survey.distance = std::ssize(survey.strays);
  if (main.empty()) {
    survey.steps.push_back({bounds.width / 2, bounds.height / 2});
    survey.distance = bounds.area();
  }
  for (const Cell target : rule.through) approach(target, main, survey);
  return survey;
}

std::vector<Cell> narrow_gaps(const PathSurvey& survey, Rect bounds) {
  constexpr std::size_t enough = 200;
  enum State : std::uint8_t { Unseen, Seen, Stray };
  Grid<State> states(bounds, Unseen);
  for (const Cell cell : survey.strays) states(cell.x, cell.y) = Stray;
  // Each cell reached, with the cell of the main part that it was reached from.
  std::vector<std::pair<Cell, Cell>> reached;
  for (const Cell cell : survey.main) {
    states(cell.x, cell.y) = Seen;
    reached.emplace_back(cell, cell);
  }
  std::vector<Cell> gaps;
  for (std::size_t i = 0; i < reached.size() && gaps.size() < enough; ++i) {
    const auto [cell, from] = reached[i];
    for (const Side side : all_sides) {
      const Cell next = neighbour_of(cell, side);
      if (!bounds.contains(next)) continue;
      const State state = std::exchange(states(next.x, next.y), Seen);
      if (state == Stray) gaps.push_back({(from.x + next.x) / 2, (from.y + next.y) / 2});
      if (state == Unseen) reached.emplace_back(next, from);
    }
  }
  return gaps;
}

}  // namespace seedmap::wfc
