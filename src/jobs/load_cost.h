// What loading a parameter file costs, and which stage takes the time.
#pragma once

#include "world/recipe.h"

namespace seedmap {

/// Since any fixed moment. It is the processor's time, so that a busy machine matters little.
double processor_milliseconds();

/// Nothing if nobody would notice a wait of `milliseconds`. Otherwise it loads the recipe again, to
/// see where they go.
std::string describe_load_cost(const Recipe& recipe, double milliseconds,
                               const std::function<double()>& clock = processor_milliseconds);

}  // namespace seedmap
