#include "algorithms/wfc/endless/staggered_filler.h"

#include "algorithms/wfc/endless/filler.h"

namespace seedmap::wfc {
namespace {

/// A block is halved no further than this.
constexpr int least_halved_side = 10;

bool is_small(Rect block) { return std::max(block.width, block.height) < least_halved_side; }

bool solve_whole(const StaggeredFiller& filler, Cells& puzzle, Stream& stream) {
  const Rules& rules = *filler.rules;
  const Rect block = puzzle.rect().padded(-1);
  const auto solves_locally = [&](Tactics tactics) {
    return rules.solve_locally(puzzle, stream, tactics).is_solved;
  };
  const bool is_limited = std::ranges::any_of(
      filler.limits, [&](const Limit& limit) { return !limit.area.overlap(block).empty(); });
  if (is_limited || is_small(block)) return rules.solve(puzzle, stream, filler.limits, nullptr);
  const int further = filler.tactics.foresight == no_foresight ? short_foresight : full_foresight;
  return solves_locally(filler.tactics) || solves_locally({further});
}

/// They overlap, so that the join between them is solved twice like any other.
std::array<Rect, 2> halves_of(Rect block) {
  constexpr int overlap = 2;
  const int width = block.width < block.height ? block.width : block.width / 2 + overlap;
  const int height = block.width < block.height ? block.height / 2 + overlap : block.height;
  return {Rect{block.x, block.y, width, height},
          Rect{block.right() - width, block.bottom() - height, width, height}};
}

}  // namespace

bool StaggeredFiller::fill(Rect block, Stream& stream, const Cells* mask, Cells& cells) const {
  Cells puzzle = opened(cells, block.padded(1), mask);
  if (solve_whole(*this, puzzle, stream)) {
    cells.copy(puzzle, block);
    return true;
  }
  if (is_small(block)) return false;
  // What is there is valid, so each half has a solution too, and a smaller puzzle is easier.
  bool is_solved = true;
  for (const Rect half : halves_of(block)) is_solved &= fill(half, stream, mask, cells);
  return is_solved;
}

}  // namespace seedmap::wfc
