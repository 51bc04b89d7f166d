// Finds the autotiles of a sheet from its pixels, and names their terrains by colour.
//
// The result is a proposal for a person to read and correct. No map depends on it.
#pragma once

#include "catalog/autotiles/autotile.h"
#include "catalog/detect/grids.h"

namespace seedmap::detect {

struct Findings {
  /// Those that make one world together, with the plain tiles that they need.
  std::vector<autotiles::Autotile> chosen;
  std::vector<autotiles::Autotile> others;
  /// Whether all of the chosen fit only roughly, as parts of other pictures do.
  bool is_doubtful = false;
};

/// The grid under which the sheet shows the most autotiles, if any shows one.
std::optional<SheetLayout> find_grid(const Image& sheet, const KnownGrid& known);

/// The tileset must be cut from one picture.
Findings find_autotiles(const Tileset& sheet);

}  // namespace seedmap::detect
