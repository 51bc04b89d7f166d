// How an editor shows a layer of a drawn map.
#pragma once

#include <string>

#include "catalog/tileset.h"

namespace seedmap {

/// What changes a layer's picture, and none of its cells.
struct LayerStyle {
  /// In the art's pixels.
  Pixel offset{};
  /// Multiplies each pixel. Its alpha is the layer's opacity.
  Rgba tint{255, 255, 255, 255};
  /// Its cells are exported, and not drawn.
  bool is_hidden = false;
  bool operator==(const LayerStyle&) const = default;
};

/// A layer has what its groups have too.
struct LayerLook {
  /// The groups that hold it, each with a slash after it.
  std::string groups{};
  bool is_hidden = false;
  LayerStyle style{};
  /// The map's.
  CellLayout cell{};
};

constexpr Rgba tinted(Rgba color, Rgba tint) {
  const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
  return {times(color.red, tint.red), times(color.green, tint.green), times(color.blue, tint.blue),
          times(color.alpha, tint.alpha)};
}

}  // namespace seedmap
