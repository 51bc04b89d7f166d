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

/// The way from each entrance to its exit, the exported objects, and the exported classes; or all
/// classes, if none is exported.
std::vector<Measure> usual_measures(const Recipe& recipe);

/// By measure, and then by floor. They refer to the measures of `stats`.
std::vector<FigureSpread> measure_seeds(const SeedStats& stats, const SeedList& seeds,
                                        const Listener& listener);

}  // namespace seedmap
