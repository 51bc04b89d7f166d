// Keeps what catches the eye off the middle lines of a corner's square. Those become the sides of
// blocks, so a landmark on them would come back at every other point of the world's grid.
#pragma once

#include "algorithms/quilt/fabric.h"

namespace seedmap::quilt {

/// The square, whose opposite edges join, shifted so that the plainest lines are in its middle.
Cells with_plain_middle(const Cells& square, const Fabric& fabric);

/// Wipes out the landmarks on the middle lines, where that leaves no seam.
void clear_middle(Cells& square, const Fabric& fabric);

}  // namespace seedmap::quilt
