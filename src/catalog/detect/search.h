// Tries every layout at every place of a sheet.
#pragma once

#include "catalog/detect/fit.h"

namespace seedmap::detect {

/// An autotile whose terrains have no names yet.
struct Sighting {
  autotiles::Autotile autotile;
  Fit fit;
  /// The picture that is wholly inside.
  Image filling{};
  /// Of that picture. An uneven one shows as a grid, however well it fits.
  int unevenness = 0;
  /// Whether it is a box with dead straight rims, as a carpet or a table is.
  bool is_ruled = false;

  bool lacks_inner_corners() const { return autotile.layout == "box" && autotile.inner.empty(); }

  /// Whether its outermost pixels show what lies around it, and not just an outline.
  bool shows_outside() const {
    return is_clear(fit.outside) || fit.outside_spread * 3 <= fit.contrast;
  }
};

/// No two share a tile, but for a middle. The larger and surer come first.
std::vector<Sighting> search_sheet(const SheetLooks& sheet);

}  // namespace seedmap::detect
