// Tests one world against conditions, computing only the layers that they ask about.
#pragma once

#include "jobs/search/condition.h"

namespace seedmap {

/// The figure of each condition, or nothing as soon as one is not met.
std::optional<std::vector<double>> measure_world(const Recipe& recipe, WorldKey key, Rect window,
                                                 const std::vector<Condition>& conditions);

}  // namespace seedmap
