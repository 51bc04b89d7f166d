// A cavern in the side view, cut open to show its back wall.
#pragma once

#include "canvas.h"
#include "outline.h"

namespace art {

/// A painter. Its roof runs through the middle of the lowest solid cell, and stalactites fill the
/// rest of that cell.
void grotto_hollow(Canvas& tile, Corners corners, Seed seed);

}  // namespace art
