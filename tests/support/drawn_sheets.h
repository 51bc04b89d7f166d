// Draws sheets of autotiles in any layout, for the tests, the benchmark and the manual.
#pragma once

#include "catalog/autotiles/autotile.h"
#include "catalog/sheet.h"

namespace seedmap::test {

constexpr Rgba lawn_color = {104, 170, 80, 255};
constexpr Rgba pond_color = {64, 124, 200, 255};
constexpr Rgba soil_color = {150, 108, 70, 255};

struct Brush {
  Rgba inside = pond_color;
  Rgba outside = lawn_color;
  int side = 16;
  /// Moves the specks on the inside.
  int frame = 0;

  /// Each quarter depends only on the edges and the corner that it touches.
  Image tile(autotiles::Mask mask) const;
};

/// Row by row.
using TileRows = std::vector<std::vector<Image>>;

/// A box has its inner corners, and a plain tile of the outside, to its right.
TileRows drawn_layout(const std::string& layout, Brush brush = {});

/// The gaps are clear.
Image sheet_of(const TileRows& rows, int margin = 0, int spacing = 0);

}  // namespace seedmap::test
