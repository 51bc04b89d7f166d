#include "formats/tile_shapes.h"

#include "codecs/xml.h"
#include "formats/outlines.h"

namespace seedmap {
namespace {

/// Of XML. Thousands of tiles may each take a copy of one tile's shapes.
constexpr std::size_t max_pieced_shape_bytes = std::size_t{16} << 20;

bool is_upright_box(const Outline& outline) {
  for (ShapePoint last = outline.back(); const ShapePoint next : outline) {
    if (last.real() != next.real() && last.imag() != next.imag()) return false;
    last = next;
  }
  return outline.size() == 4;
}

/// It keeps the name, the class and the properties of the `whole`.
void describe_piece(const Outline& piece, const Element& whole, Element& object) {
  for (const char* key : {"name", "type", "class", "visible"}) {
    if (whole.has(key)) object.set(key, whole[key]);
  }
  if (whole.child("properties")) object.children.push_back(whole.child("properties"));
  // Many engines read only rectangles.
  if (is_upright_box(piece)) {
    object.set("x", std::min(piece[0].real(), piece[2].real()));
    object.set("y", std::min(piece[0].imag(), piece[2].imag()));
    object.set("width", std::abs(piece[2].real() - piece[0].real()));
    object.set("height", std::abs(piece[2].imag() - piece[0].imag()));
    return;
  }
  Names points;
  for (const ShapePoint corner : piece)
    points.push_back(fmt::format("{},{}", corner.real(), corner.imag()));
  object.set("x", 0).set("y", 0).add("polygon").set("points", join(points, " "));
}

void add_shapes_of_part(const TilePart& part, const Element& shapes, Element& group) {
  for (const Element& whole : shapes.all("object")) {
    for (const Outline& piece : pieces_within(outline_of(whole), part.shift, part.outline)) {
      const std::size_t id = group.children.size() + 1;
      describe_piece(piece, whole, group.add("object").set("id", id));
    }
  }
}

}  // namespace

TileShapes::TileShapes(const Tileset& tileset) : tileset_(tileset) {
  std::size_t bytes = 0;
  // A part may be pieced itself, and then comes earlier.
  for (int index = 0; index < tileset.original_count(); ++index) {
    Element group{"objectgroup", {{"draworder", "index"}}};
    for (const TilePart& part : tileset.tiles[index].parts) {
      const Element& shapes = of(part.index);
      if (!shapes) continue;
      bytes += xml_text(shapes).size();
      if (bytes > max_pieced_shape_bytes) {
        refuse(
            "the pieced tiles of \"{}\" would take more than the limit of {} MiB of collision "
            "shapes; simplify the shapes, or give it fewer \"autotiles\"",
            tileset.name, max_pieced_shape_bytes >> 20);
      }
      add_shapes_of_part(part, shapes, group);
    }
    if (!group.children.empty()) pieced_[index] = std::move(group);
  }
}

const Element& TileShapes::of(int index) const {
  const auto found = pieced_.find(index);
  return found != pieced_.end() ? found->second
                                : tileset_.tiles[index].details.child("objectgroup");
}

}  // namespace seedmap
