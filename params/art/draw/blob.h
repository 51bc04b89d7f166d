// The shapes of a blob set, in which a tile depends on all eight neighbours of its cell.
#pragma once

#include <bitset>

#include "tileset.h"

namespace art {

struct Blob {
  /// Where the terrain goes on, clockwise from the north. A corner needs both of its edges.
  std::bitset<8> joins;

  /// Whether the terrain goes on in a direction, which may be diagonal.
  [[nodiscard]] bool reaches(Point direction) const;
  /// Whether the terrain holds a pixel of this tile or of one next to it.
  [[nodiscard]] bool covers(Point p) const;
  [[nodiscard]] WangLabels labels(const std::string& terrain) const;
};

/// 46 of the 47 shapes. A lone cell has no label, so a Wang set cannot tell it from an empty one.
std::vector<Blob> joined_blobs();

}  // namespace art
