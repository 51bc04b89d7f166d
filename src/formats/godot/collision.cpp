#include "formats/godot/collision.h"

#include "formats/outlines.h"

namespace seedmap {
namespace {

/// Of a point in a square with sides of 1.
ShapePoint oriented_point(ShapePoint point, Orientation orientation) {
  for (int turn = 0; turn < (orientation & 3); ++turn) point = {point.imag(), 1 - point.real()};
  return {orientation & mirror ? 1 - point.real() : point.real(), point.imag()};
}

std::string pixels_text(double pixels) { return fmt::format("{}", rounded_pixels(pixels)); }

}  // namespace

Names collision_polygons(const SheetTile& tile, const TileShapes& shapes, Size cell) {
  const int upright = tile.tile().original.value_or(tile.index);
  const Orientation orientation = tile.tile().original ? tile.tile().orientation : 0;
  const Size drawn_on = tile.tileset->tiles[upright].picture.size();
  Names polygons;
  for (const Element& object : shapes.of(upright).all("object")) {
    Names numbers;
    for (const ShapePoint pixel : outline_of(object)) {
      const ShapePoint share = oriented_point(
          {pixel.real() / drawn_on.width, pixel.imag() / drawn_on.height}, orientation);
      numbers.push_back(pixels_text(tile.box.x + share.real() * tile.box.width - cell.width / 2.0));
      numbers.push_back(
          pixels_text(tile.box.y + share.imag() * tile.box.height - cell.height / 2.0));
    }
    if (numbers.size() >= 6) polygons.push_back(join(numbers, ", "));
  }
  return polygons;
}

}  // namespace seedmap
