#include "stages/wfc/trial.h"

namespace seedmap::wfc {
namespace {

constexpr Seed trial_seed = 1;

/// How many different shapes a lone block holds, or 0 if it fails.
int variety(const Filler& filler) {
  const Rect square = filler.phases.squares(0).cells_of({0, 0});
  Cells cells(square);
  if (!filler.fill(square, trial_seed, {}, cells).solved) return 0;
  std::vector<bool> seen(filler.rules->model.count());
  for (const ShapeId shape : cells.values()) seen[shape] = true;
  return static_cast<int>(std::count(seen.begin(), seen.end(), true));
}

}  // namespace

Background best_background(Filler filler, const std::vector<Background>& candidates) {
  if (const char* v = getenv("BG")) {
    for (auto& c : candidates) {
      filler.background = c;
      fprintf(stderr, "%dx%d tile %d variety %d\n", c.period.width, c.period.height,
              filler.rules->model.shapes()[c.shapes[0]].tiles[0], variety(filler));
    }
    return candidates[std::min<size_t>(atoi(v), candidates.size() - 1)];
  }
  const Background* best = candidates.data();
  int most = 0;
  for (const Background& candidate : candidates) {
    filler.background = candidate;
    const int shapes = variety(filler);
    if (shapes <= most + most / 4) continue;
    best = &candidate;
    most = shapes;
  }
  return *best;
}

}  // namespace seedmap::wfc
