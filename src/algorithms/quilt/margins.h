// An artist often draws in the middle of a canvas that is far too large, and fills the rest with
// one tile. That margin says nothing about how much open ground the world should have.
#pragma once

#include "algorithms/quilt/fabric.h"

namespace seedmap::quilt {

/// Counts less of the margins of the first so many sheets as drawn. That moves at most a fifth of
/// the shares.
void trim_margins(Fabric& fabric, std::size_t sheets);

}  // namespace seedmap::quilt
