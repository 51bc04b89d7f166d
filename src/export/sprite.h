// A tile's picture at the size of a cell, ready to be drawn many times.
#pragma once

#include "catalog/image.h"

namespace seedmap {

class Sprite {
 public:
  /// Draws nothing.
  Sprite() = default;

  /// Enlarging repeats pixels, which keeps pixel art crisp; shrinking averages them.
  Sprite(const Image& picture, Size size);

  /// Draws over the pixels from `corner` on, whose rows lie `stride` pixels apart.
  void draw(Rgba* corner, std::size_t stride) const;

 private:
  Image image_;
  bool opaque_ = false;
};

}  // namespace seedmap
