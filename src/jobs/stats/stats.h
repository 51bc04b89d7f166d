// Measures seed after seed, and keeps how the figures are spread.
#pragma once

#include "jobs/listener.h"
#include "jobs/seed_list.h"
#include "jobs/stats/spread.h"

namespace seedmap {

struct SeedStats {
  const Recipe& recipe;
  /// But for its seed and its floor.
  WorldKey key;
  Rect window;
  std::vector<Measure> measures;
  /// For the measures that name no floors of their own.
  std::vector<std::optional<int>> floors;
  int threads = 1;
};

/// Of the exported layers: objects, classes, and the way from an entrance to its exit. If none has
/// classes, those of all layers.
std::vector<Measure> usual_measures(const Recipe& recipe);

/// By measure, and then by floor. They refer to the measures of `stats`.
std::vector<FigureSpread> measure_seeds(const SeedStats& stats, const SeedList& seeds,
                                        const Listener& listener);

}  // namespace seedmap
