// Cuts a floor into plots, one for each room, with a line of cells between any two.
//
// Corridors keep to their own two plots and the line between them. So none cuts through a room or
// crosses another, and a locked door cannot be walked round.
#pragma once

#include <vector>

#include "core/geometry.h"
#include "random/stream.h"

namespace seedmap::dungeon {

/// Two plots that face each other across a line.
struct Border {
  /// The one to the left or above, and the other.
  int first;
  int second;
  /// Whether the line runs down.
  bool upright;
  /// Its x or y.
  int line;
  /// The same for all borders on one stretch of line.
  int cut;
};

struct Partition {
  std::vector<Rect> plots;
  std::vector<Border> borders;
  int cut_count = 0;
};

/// How many plots of at least `smallest` fit.
int capacity(Size area, Size smallest);

/// `count` is within the capacity.
Partition partition(Size size, int count, Size smallest, Stream& stream);

}  // namespace seedmap::dungeon
