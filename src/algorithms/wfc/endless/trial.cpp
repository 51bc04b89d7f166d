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

/// What it takes to solve a few blocks, if the solver is sure enough of them and it is less than
/// `limit`. Each overlaps the last, since a ring of solved cells is harder than the background.
std::optional<std::int64_t> effort_with(Tactics tactics, const Rules& rules,
                                        const Background& background, int side,
                                        std::int64_t limit = INT64_MAX) {
  // A search may fail by bad luck, which costs only its effort. Without foresight it must not.
  int spare_tries = tactics.foresight == no_foresight ? 0 : 1;
  Cells cells = cells_of(background, Rect{0, 0, 2 * side, 2 * side}.padded(1));
  Stream stream(trial_seed);
  std::int64_t effort = 0;
  for (int solved = 0; solved < phase_count;) {
    const Block quarter = diagonal_phases[solved];
    const Rect block{quarter.x * side * 3 / 4, quarter.y * side * 3 / 4, side, side};
    Cells puzzle = opened(cells, block.padded(1), nullptr);
    const Attempt attempt = rules.solve_locally(puzzle, stream, tactics);
    effort += attempt.effort;
    if (effort >= limit || (!attempt.is_solved && spare_tries-- == 0)) return std::nullopt;
    if (!attempt.is_solved) continue;
    cells.copy(puzzle, block);
    ++solved;
  }
  return effort;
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
  for (const int foresight : {no_foresight, short_foresight, 8, 16}) {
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

Tactics quickest_tactics(const Rules& rules, const Background& background, int side) {
  if (effort_with({no_foresight}, rules, background, side)) return {no_foresight};
  int quickest = full_foresight;
  std::int64_t least = INT64_MAX;
  for (const int foresight : {short_foresight, 4 * short_foresight, full_foresight}) {
    const auto effort = effort_with({foresight}, rules, background, side, least);
    if (!effort) continue;
    quickest = foresight;
    least = *effort;
  }
  // Where many lines are done again, peeling is slow, and what is hard to fit grows rare.
  const Tactics peeling{.foresight = quickest, .peels = true};
  const int half_again = phase_count * side * side * 3 / 2;
  const bool peels_easily = rules.model.count() <= most_peeled_shapes &&
                            effort_with(peeling, rules, background, side, half_again);
  return peels_easily ? peeling : Tactics{quickest};
}

}  // namespace seedmap::wfc
