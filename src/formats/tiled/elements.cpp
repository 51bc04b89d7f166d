#include "formats/tiled/elements.h"

#include "catalog/tiled/objects.h"
#include "formats/number_rows.h"

namespace seedmap {

Element map_element(Size size, CellLayout cell) {
  Element root{"map", {{"version", "1.8"}, {"renderorder", "right-down"}, {"infinite", "0"}}};
  root.set("orientation", cell.isometric ? "isometric" : "orthogonal");
  root.set("width", size.width).set("height", size.height);
  root.set("tilewidth", cell.size.width).set("tileheight", cell.size.height);
  return root;
}

void redirect_paths(Element& element, const fs::path& from, const fs::path& folder,
                    bool with_images) {
  const char* key = with_images && element.name == "image" ? "source"
                    : element["type"] == "file"            ? "value"
                                                           : "template";
  const std::string& path = element[key];
  const bool is_absolute = path.starts_with('/') || path.find(':') != std::string::npos;
  if (!path.empty() && !is_absolute) element.set(key, path_from(folder, path_beside(from, path)));
  for (Element& child : element.children) redirect_paths(child, from, folder, with_images);
}

void add_properties(const Properties& properties, Element& owner) {
  if (properties.empty()) return;
  Element& list = owner.add("properties");
  for (const auto& [name, value] : properties) {
    Element& property = list.add("property").set("name", name).set("value", property_text(value));
    // Tiled's whole numbers have 32 bits and a sign, and its floats hold a larger seed exactly.
    const auto* number = std::get_if<std::int64_t>(&value);
    if (number) property.set("type", std::in_range<std::int32_t>(*number) ? "int" : "float");
    if (std::holds_alternative<double>(value)) property.set("type", "float");
    if (std::holds_alternative<bool>(value)) property.set("type", "bool");
  }
}

void add_style(const LayerStyle& style, Element& layer) {
  const auto [offset, tint, is_hidden] = style;
  if (is_hidden) layer.set("visible", 0);
  if (offset != Pixel{}) layer.set("offsetx", offset.x).set("offsety", offset.y);
  if (tint.alpha < 255) layer.set("opacity", fmt::format("{:.3}", tint.alpha / 255.0));
  if (const Rgba color{tint.red, tint.green, tint.blue, 255}; color != LayerStyle{}.tint)
    layer.set("tintcolor", color_text(color));
}

void add_cells(const Cells& cells, const std::function<std::int64_t(int value)>& global_id,
               Element& layer) {
  layer.set("width", cells.rect().width).set("height", cells.rect().height);
  std::string& text = layer.add("data").set("encoding", "csv").text = "\n";
  write_number_rows(cells, global_id, ",\n", [&](std::string_view rows) { text += rows; });
  text += '\n';
}

void place_object(const Object& object, Cell origin, const Catalog& catalog, CellLayout cell,
                  const std::string& alignment, Element& element) {
  // An isometric map measures both axes in the cell's height.
  const Size unit{cell.isometric ? cell.size.height : cell.size.width, cell.size.height};
  Rect box{(object.cell.x - origin.x) * unit.width, (object.cell.y - origin.y) * unit.height,
           object.size.width * unit.width, object.size.height * unit.height};
  if (object.tile != 0) {
    const Tileset& tileset = catalog.tileset_of(object.tile);
    // Tiled takes the size from before the tile was turned.
    const bool has_own_size = tileset.has_art() && tileset.fit == TileFit::Own;
    const Size size = has_own_size ? catalog.original(object.tile).picture.size() : cell.size;
    box = {box.x + (cell.isometric ? unit.width : 0), box.y + unit.height, size.width, size.height};
  }
  element.set("x", box.x).set("y", box.y).set("width", box.width).set("height", box.height);
  realign_object("", alignment, cell, element);
}

}  // namespace seedmap
