// A large window, seen at every Nth cell.
#pragma once

#include "world/map.h"

namespace seedmap {

constexpr int max_stride = 4096;
constexpr int max_overview_side = 8192;

struct Overview {
  const Recipe* recipe;
  Rect window;
  Lattice lattice;
  /// Those whose cells lie in the window.
  Rect nodes;
  /// The exported layers that are not sites, bottom first. Their cells are nodes.
  std::vector<MapLayer> layers{};
  /// Of all the layers of sites that lie far enough apart to be told from each other.
  Objects sites{};
  /// The other layers of sites.
  Names unmarked{};
};

/// Refuses a window that leaves the world, or has too many nodes or too few.
Rect checked_overview_window(std::int64_t x, std::int64_t y, std::int64_t width,
                             std::int64_t height, int stride);

/// Shows the world without the player's edits.
Overview make_overview(const Recipe& recipe, WorldKey key, Rect window, int stride, int threads);

}  // namespace seedmap
