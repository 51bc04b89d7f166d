// The ways in which a sheet may be cut into tiles.
#pragma once

#include "catalog/sheet.h"

namespace seedmap::detect {

/// What the user has said of a sheet.
struct KnownGrid {
  std::optional<Size> tile{};
  std::optional<int> margin{};
  std::optional<int> spacing{};
};

struct LikelyGrid {
  SheetLayout layout;
  /// How much more the picture changes at the borders of tiles than elsewhere, in percent.
  int sharpness;
};

/// The few that agree with what is known and suit the picture, the likeliest first.
std::vector<LikelyGrid> likely_grids(const Image& sheet, const KnownGrid& known);

/// Another margin and spacing that suit the sheet's size, if the stated ones leave pixels over.
std::optional<SheetLayout> forgotten_gaps(const Image& sheet, SheetLayout stated);

}  // namespace seedmap::detect
