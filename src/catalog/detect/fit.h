// Judges whether some tiles are the autotile that a layout takes them for.
//
// In a true one, any two sides that the layout lets touch fit each other, and the sides that lie
// outside differ from those inside.
#pragma once

#include "catalog/autotiles/layouts.h"
#include "catalog/detect/looks.h"

namespace seedmap::detect {

struct PlacedLook {
  const Look* look;
  autotiles::Mask mask;
};

/// Sides that differ by less cannot be told apart.
constexpr int least_contrast = 24;

struct Fit {
  /// The misfit of the seams, as a percentage of the contrast.
  int doubt = 0;
  /// Between the inside and the outside, on the side where it is least.
  int contrast = 0;
  Tone inside{};
  Tone outside{};
  /// How far the outermost pixels stray from that tone. Little where they show open ground, and
  /// much where they are an outline.
  int outside_spread = 0;
  /// The mean outermost pixels, by Side.
  std::array<Strip, 4> outer_sides{};
};

Fit fit_of(const std::vector<PlacedLook>& tiles, autotiles::Joins joins);

}  // namespace seedmap::detect
