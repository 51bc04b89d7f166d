#include "formats/godot/collision.h"

#include <cmath>
#include <complex>
#include <numbers>

namespace seedmap {
namespace {

using ShapePoint = std::complex<double>;
using Outline = std::vector<ShapePoint>;

double shape_number(const std::string& text) {
  constexpr double far = 1 << 20;
  return std::fmin(std::fmax(parse_number<double>(text).value_or(0), -far), far);
}

/// From the object's place, before it is rotated.
Outline outline_of(const Element& object) {
  Outline outline;
  if (const Element& polygon = object.child("polygon")) {
    const Names numbers = split(polygon["points"], " ,");
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
      outline.emplace_back(shape_number(numbers[i]), shape_number(numbers[i + 1]));
    return outline;
  }
  const double width = shape_number(object["width"]);
  const double height = shape_number(object["height"]);
  if (width <= 0 || height <= 0 || object.child("polyline")) return {};
  if (!object.child("ellipse")) return {{0, 0}, {width, 0}, {width, height}, {0, height}};
  constexpr int corners = 16;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    outline.emplace_back((1 + std::cos(angle)) * width / 2, (1 + std::sin(angle)) * height / 2);
  }
  return outline;
}

/// Of a point in a square with sides of 1.
ShapePoint oriented_point(ShapePoint point, Orientation orientation) {
  for (int turn = 0; turn < (orientation & 3); ++turn) point = {point.imag(), 1 - point.real()};
  return {orientation & mirror ? 1 - point.real() : point.real(), point.imag()};
}

/// To 1/64 of a pixel, so that a machine's last digit of a sine does not show.
std::string pixels_text(double pixels) {
  return fmt::format("{}", static_cast<double>(std::llround(pixels * 64)) / 64);
}

}  // namespace

Names collision_polygons(const SheetTile& tile, Size cell) {
  const Tile& upright = tile.tileset->tiles[tile.tile().original.value_or(tile.index)];
  const Orientation orientation = tile.tile().original ? tile.tile().orientation : 0;
  const Size drawn_on = upright.picture.size();
  Names polygons;
  for (const Element& object : upright.details.child("objectgroup").all("object")) {
    const ShapePoint place{shape_number(object["x"]), shape_number(object["y"])};
    const ShapePoint turn =
        std::polar(1.0, shape_number(object["rotation"]) * std::numbers::pi / 180);
    Names numbers;
    for (const ShapePoint corner : outline_of(object)) {
      const ShapePoint pixel = place + corner * turn;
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
