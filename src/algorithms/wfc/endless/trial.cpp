#include "algorithms/wfc/endless/trial.h"

namespace seedmap::wfc {
namespace {

constexpr Seed trial_seed = 1;

Cells cells_of(const Background& background, Rect area) {
  Cells cells(area);
  background.fill(area, cells);
  return cells;
}

std::optional<Cells> lone_block(const Filler& filler, const Background& background) {
  const Rect patch = filler.phases.patches(0).first;
  Cells solved(patch);
  if (filler.fill(patch, trial_seed, {cells_of(background, patch.padded(1))}, solved))
    return solved;
  return std::nullopt;
}

/// How many different shapes a lone block holds, or 0 if it fails.
int variety(const Filler& filler, const Background& background) {
  const std::optional<Cells> solved = lone_block(filler, background);
  if (!solved) return 0;
  std::vector<bool> seen(filler.rules->model.count());
  for (const ShapeId shape : solved->values()) seen[shape] = true;
  return static_cast<int>(std::count(seen.begin(), seen.end(), true));
}

}  // namespace

Background best_background(const Filler& filler, const std::vector<Background>& candidates) {
  const Background* best = candidates.data();
  // Candidates come simplest and heaviest first, so a later one must be clearly better.
  int to_beat = 0;
  for (const Background& candidate : candidates) {
    if (to_beat >= filler.rules->model.count()) break;
    const int shapes = variety(filler, candidate);
    if (shapes <= to_beat) continue;
    best = &candidate;
    to_beat = shapes + shapes / 2;
  }
  return *best;
}

bool stays_background(const Filler& filler, const Background& background) {
  const std::optional<Cells> solved = lone_block(filler, background);
  return solved &&
         std::ranges::equal(solved->values(), cells_of(background, solved->rect()).values());
}

int least_foresight(const Filler& filler, const Background& background) {
  const Rect patch = filler.phases.patches(0).first;
  constexpr int blocks = 3;
  Stream stream(trial_seed);
  for (const int foresight : {no_foresight, 3, 8, 16}) {
    const auto solves_block = [&] {
      Cells puzzle = cells_of(background, patch.padded(1));
      puzzle.fill(patch, open_cell);
      return filler.rules->solve(puzzle, stream, {}, nullptr, foresight);
    };
    int solved = 0;
    while (solved < blocks && solves_block()) ++solved;
    if (solved == blocks) return foresight;
  }
  return full_foresight;
}

}  // namespace seedmap::wfc
