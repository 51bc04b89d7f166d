// Locks the way through any open cells, where there are no rooms and corridors to go by.
//
// A lock is a set of bars: straight runs of cells from wall to wall. Bars are added, each where the
// shortest way that is left is narrowest, until no way is left. Each key lies where the keys before
// it alone give access, so the floor can be finished.
#pragma once

#include "stages/plans/floor_plan.h"

namespace seedmap::plans {

/// All walkable cells hang together. If it `may_build`, a bar is a wall with one door where that
/// cuts nothing off. Otherwise it is all doors. A lock that finds no place is a shortfall.
void lock_the_way(Stairs stairs, const std::vector<Lock>& locks, bool may_build, FloorPlan& floor);

}  // namespace seedmap::plans
