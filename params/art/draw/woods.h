// Trees that stand close enough to be a terrain.
#pragma once

#include "corner_set.h"
#include "trees.h"

namespace art {

struct Woodland {
  Habit habit = Habit::broadleaf;
  std::vector<Ramp> leaves;  ///< The first is the commonest.
};

Painter woods(const Woodland& wood);
/// Great crowns that rise above a wood and hide its lattice.
Painter elders(const Ramp& leaves, Habit habit = Habit::broadleaf);

}  // namespace art
