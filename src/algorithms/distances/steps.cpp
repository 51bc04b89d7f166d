#include "algorithms/distances/steps.h"

#include <array>
#include <utility>

namespace seedmap {
namespace {

/// The four through the sides come first.
constexpr std::array<Cell, 8> all_moves = {
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

}  // namespace

Steps::Steps(const Grid<bool>& open, std::vector<Cell> starts, Moves moves)
    : moves_(all_moves.data(), moves == Moves::Sides ? 4 : 8),
      counts_(open.rect(), -1),
      cells_(std::move(starts)) {
  for (const auto [x, y] : cells_) counts_(x, y) = 0;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    const Cell cell = cells_[i];
    for (const Cell move : moves_) {
      const Cell next{cell.x + move.x, cell.y + move.y};
      if (!open.rect().contains(next) || !open(next.x, next.y) || to(next) >= 0) continue;
      counts_(next.x, next.y) = to(cell) + 1;
      cells_.push_back(next);
    }
  }
}

std::vector<Cell> Steps::way_back(Cell cell) const {
  std::vector<Cell> way = {cell};
  while (to(way.back()) > 0) {
    const Cell last = way.back();
    const Cell move = *std::find_if(moves_.begin(), moves_.end(), [&](Cell each) {
      const Cell next{last.x + each.x, last.y + each.y};
      return reaches(next) && to(next) < to(last);
    });
    way.push_back({last.x + move.x, last.y + move.y});
  }
  return way;
}

}  // namespace seedmap
