// Gives each area of a plan its shape, as thresholds on noise.
//
// Two areas within the same one take the high and the low end of a noise, and the next two those
// of another noise, where the first is middling. The first area within one of those lies further
// out on the same noise, as deep water does within shallow.
#pragma once

#include "jobs/init/world_plan.h"

namespace seedmap::init {

/// In hundredths of a noise's range.
struct Band {
  int above = 0;
  int below = 100;
};

/// By the index of the noise.
using Bands = std::map<int, Band>;

struct AreaShapes {
  /// The period of each noise.
  std::vector<int> periods;
  /// By area. Lines have none.
  std::vector<Bands> bands;
};

AreaShapes shape_areas(const WorldPlan& plan);

}  // namespace seedmap::init
