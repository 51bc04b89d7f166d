#include "catalog/sheet.h"

#include "core/error.h"

namespace seedmap {

Size slots_of(Size sheet, SheetLayout layout) {
  return {(sheet.width - layout.margin + layout.spacing) / (layout.tile.width + layout.spacing),
          (sheet.height - layout.margin + layout.spacing) / (layout.tile.height + layout.spacing)};
}

namespace {

template <class Sheet>
Tileset sliced(const Sheet& sheet, SheetLayout layout, std::string_view file) {
  const Size pitch{layout.tile.width + layout.spacing, layout.tile.height + layout.spacing};
  const Size count = slots_of(sheet.size(), layout);
  const Rect slots{0, 0, count.width, count.height};
  if (slots.empty()) {
    refuse("{} is {} x {} pixels, too small for one tile of {} x {} with a margin of {}", file,
           sheet.size().width, sheet.size().height, layout.tile.width, layout.tile.height,
           layout.margin);
  }
  if (slots.area() > max_tiles) {
    refuse("{} would give {} tiles, past the limit of {}", file, slots.area(), max_tiles);
  }

  Tileset tileset;
  tileset.tile_size = tileset.layout.size = layout.tile;
  tileset.columns = slots.width;
  tileset.tiles.reserve(slots.area());
  for_each_in(slots, [&](int column, int row) {
    const Pixel corner{layout.margin + column * pitch.width, layout.margin + row * pitch.height};
    tileset.tiles.push_back(
        {std::to_string(tileset.tiles.size()), sheet.crop(corner, layout.tile)});
  });
  return tileset;
}

}  // namespace

Tileset slice_sheet(const Image& sheet, SheetLayout layout, std::string_view file) {
  return sliced(sheet, layout, file);
}

Tileset slice_sheet(const LazyImage& sheet, SheetLayout layout, std::string_view file) {
  return sliced(sheet, layout, file);
}

}  // namespace seedmap
