#include "draw/tile_box.h"

#include <algorithm>

namespace seedmap {

Rect drawn_box(const Tile& tile, const Tileset& tileset, Size cell) {
  const Size picture = tile.picture.size();
  const Pixel offset = tileset.offset;
  if (tileset.fit == TileFit::Own)
    return {offset.x, offset.y - picture.height, picture.width, picture.height};

  // A tile is fitted to its cell before it is turned, and the cell turns with it.
  const bool is_sideways = tile.original && tile.orientation % 2 == 1;
  const auto turned = [&](Size size) { return is_sideways ? Size{size.height, size.width} : size; };
  const Size upright = turned(picture);
  Size fitted = cell;
  if (tileset.fit == TileFit::Contained) {
    fitted = {std::clamp(upright.width * cell.height / upright.height, 1, cell.width),
              std::clamp(upright.height * cell.width / upright.width, 1, cell.height)};
  }
  const Size room = turned(cell);
  const Size size = turned(fitted);
  return {(room.width - size.width) / 2 + offset.x * fitted.width / upright.width,
          (room.height - size.height) / 2 - room.height + offset.y * fitted.height / upright.height,
          size.width, size.height};
}

}  // namespace seedmap
