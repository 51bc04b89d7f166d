// Some art has no tiles between two terrains, which just meet at any side. A cut through such a
// terrain leaves a straight line, and no fault.
#pragma once

#include "algorithms/quilt/fabric.h"

namespace seedmap::quilt {

/// Puts the edges within and between such terrains into one group.
void group_hard_borders(Fabric& fabric);

}  // namespace seedmap::quilt
