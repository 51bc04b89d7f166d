// What each region of a window goes through, tick by tick.
#pragma once

#include "world/map.h"

namespace seedmap {

struct StageHistory {
  const Stage* stage;
  /// The regions that have a cell in the window, in order of their coordinates.
  std::vector<RegionHistory> regions;
};

/// From the world's tick to `last`, for each stage that has regions.
std::vector<StageHistory> histories(const Recipe& recipe, const World& world, Rect window,
                                    Tick last, int threads);

}  // namespace seedmap
