// Markers are what a map holds for its game and does not show: the tiles of a collision layer or a
// hidden one, and areas. Most lie on a wall or a tree, and travel with it. Those on open ground
// have nothing to hold on to, and a scrap of one is an invisible wall.
#pragma once

#include "stages/fabric/stacks.h"

namespace seedmap {

/// By stack: if it is a common ground with other markers than that mostly has, the usual stack of
/// that ground. Any other stack is its own.
std::vector<int> usual_grounds(const Stacks& stacks);

/// Clears the markers that only fence in the open ground at a sheet's border, and says if there
/// were any.
bool remove_fences(Stacks& stacks);

}  // namespace seedmap
