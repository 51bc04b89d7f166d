// Varies a square of the world, so that the blocks of a cloth do not repeat.
#pragma once

#include "algorithms/quilt/matcher.h"

namespace seedmap::quilt {

/// Tries so many patches, and takes those that join with no seam at all. Where the square meets the
/// outside, it then mends the seams. The outermost cells stay as they are.
Cells shuffled(const Cells& square, const Fabric& fabric, const Matcher& matcher, int patches,
               Seed seed);

}  // namespace seedmap::quilt
