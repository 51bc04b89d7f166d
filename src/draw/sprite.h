// A tile's picture, ready to be drawn many times.
#pragma once

#include "catalog/tileset.h"

namespace seedmap {

/// Enlarging repeats pixels, which keeps pixel art crisp; shrinking averages them.
Image resized(const Image& picture, Size size);

class Sprite {
 public:
  /// Draws nothing.
  Sprite() = default;

  /// `offset` moves it from the place that `draw` is given.
  explicit Sprite(Image picture, Pixel offset = {});

  /// A cell of one colour. It keeps a single row of pixels.
  Sprite(Rgba color, CellLayout cell);

  /// Relative to the place that `draw` is given.
  Rect extent() const { return extent_; }

  /// Draws over the pixels within `clip`, with its bottom left corner at `foot`.
  void draw(Pixel foot, Rect clip, Image& canvas) const;

 private:
  Image image_;
  Rect extent_;
  bool opaque_ = false;
  /// Only for one colour: how many pixels each row leaves out at both ends.
  std::vector<int> insets_;
};

}  // namespace seedmap
