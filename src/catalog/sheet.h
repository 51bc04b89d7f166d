// Slices a sheet into tiles, row by row.
#pragma once

#include "catalog/tileset.h"

namespace seedmap {

struct SheetLayout {
  Size tile;
  int margin = 0;
  int spacing = 0;
};

/// Counts rows and columns as Tiled does: the margin lies at the top and the left only.
Size slots_of(Size sheet, SheetLayout layout);

Tileset slice_sheet(const Image& sheet, SheetLayout layout, std::string_view file);
Tileset slice_sheet(const LazyImage& sheet, SheetLayout layout, std::string_view file);

}  // namespace seedmap
