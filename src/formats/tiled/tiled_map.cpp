#include "formats/tiled/tiled_map.h"

#include "catalog/tiled/objects.h"
#include "draw/projection.h"
#include "formats/number_rows.h"
#include "random/seed_text.h"

namespace seedmap {
namespace {

void add_properties(const std::map<std::string, Property>& properties, Element& owner) {
  if (properties.empty()) return;
  Element& list = owner.add("properties");
  for (const auto& [name, value] : properties) {
    Element& property = list.add("property").set("name", name).set("value", property_text(value));
    // Tiled's whole numbers have 32 bits and a sign, and its floats hold a larger seed exactly.
    const auto* number = std::get_if<std::int64_t>(&value);
    if (number) property.set("type", std::in_range<std::int32_t>(*number) ? "int" : "float");
  }
}

void add_cells(const MapLayer& layer, const Atlases& atlases, Element& element) {
  element.set("width", layer.cells.rect().width).set("height", layer.cells.rect().height);
  std::string& text = element.add("data").set("encoding", "csv").text = "\n";
  write_number_rows(
      layer.cells, [&](int value) { return atlases.global_id(*layer.stage, value); }, ",\n",
      [&](std::string_view rows) { text += rows; });
  text += '\n';
}

void add_object(const Object& object, const Map& map, const Atlases& atlases,
                std::uint32_t global_id, Element& element) {
  const CellLayout cell = map.recipe->cell;
  // An isometric map measures both axes in the cell's height.
  const Size unit{cell.isometric ? cell.size.height : cell.size.width, cell.size.height};
  Rect box{(object.cell.x - map.window.x) * unit.width,
           (object.cell.y - map.window.y) * unit.height, object.size.width * unit.width,
           object.size.height * unit.height};
  std::string alignment;
  if (object.tile == 0) {
    // Its outline would cover the map.
    element.set("visible", 0);
  } else {
    const Catalog& catalog = map.recipe->catalog;
    const Tileset& tileset = catalog.tileset_of(object.tile);
    // Tiled takes the size from before the tile was turned.
    const int upright = catalog.tile(object.tile).original.value_or(object.tile - tileset.first_id);
    const bool has_own_size = tileset.has_art() && tileset.fit == TileFit::Own;
    const Size size = has_own_size ? tileset.tiles[upright].picture.size() : cell.size;
    box = {box.x + (cell.isometric ? unit.width : 0), box.y + unit.height, size.width, size.height};
    element.set("gid", global_id);
    if (atlases.is_linked(tileset)) alignment = tileset.origin.object_alignment;
  }
  element.set("name", object.title()).set("type", object.type).set("x", box.x).set("y", box.y);
  element.set("width", box.width).set("height", box.height);
  realign_object("", alignment, cell, element);
  add_properties(object.properties, element);
}

void add_style(const LayerStyle& style, Element& layer) {
  const auto [offset, tint, is_hidden] = style;
  if (is_hidden) layer.set("visible", 0);
  if (offset != Pixel{}) layer.set("offsetx", offset.x).set("offsety", offset.y);
  if (tint.alpha < 255) layer.set("opacity", fmt::format("{:.3}", tint.alpha / 255.0));
  if (const Rgba color{tint.red, tint.green, tint.blue, 255}; color != LayerStyle{}.tint)
    layer.set("tintcolor", color_text(color));
}

}  // namespace

Element tiled_map(const Map& map, const Atlases& atlases, const fs::path& folder) {
  const CellLayout cell = map.recipe->cell;
  Element root{"map", {{"version", "1.8"}, {"renderorder", "right-down"}, {"infinite", "0"}}};
  root.set("orientation", cell.isometric ? "isometric" : "orthogonal");
  root.set("width", map.window.width).set("height", map.window.height);
  root.set("tilewidth", cell.size.width).set("tileheight", cell.size.height);
  std::map<std::string, Property> properties = {{"seed", map.world.seed},
                                                {"code", seed_code(map.world.seed)},
                                                {"tick", map.world.tick},
                                                {"originX", map.window.x},
                                                {"originY", map.window.y}};
  if (map.world.floor) properties["floor"] = *map.world.floor;
  for (const Tileset& tileset : map.recipe->catalog.tilesets()) {
    if (atlases.is_linked(tileset)) properties[linked_name_property(tileset)] = tileset.name;
  }
  add_properties(properties, root);
  for (Element& tileset : atlases.tilesets(folder)) root.children.push_back(std::move(tileset));

  int layers = 0;
  int objects = 0;
  for (const MapLayer& layer : map.layers) {
    const bool has_objects = layer.stage->layer.type == LayerType::Objects;
    Element& element = root.add(has_objects ? "objectgroup" : "layer");
    element.set("id", ++layers).set("name", layer.stage->name);
    add_style(layer.stage->layer.style, element);
    if (has_objects) {
      element.set("draworder", "index");
    } else {
      add_cells(layer, atlases, element);
    }
    for (const Object& object : layer.objects) {
      add_object(object, map, atlases, atlases.global_id(*layer.stage, object.tile),
                 element.add("object").set("id", ++objects));
    }
  }
  root.set("nextlayerid", layers + 1).set("nextobjectid", objects + 1);
  return root;
}

std::string tiled_world(const std::vector<std::pair<std::string, Rect>>& pieces, Rect window,
                        CellLayout cell) {
  Names lines;
  for (const auto& [file, piece] : pieces) {
    const Projection own{cell, piece.size()};
    const Pixel in_whole =
        Projection{cell, window.size()}.foot({piece.x - window.x, piece.y - window.y});
    lines.push_back(
        fmt::format(R"(    {{"fileName": {}, "x": {}, "y": {}, "width": {}, "height": {}}})",
                    json_string(file), in_whole.x - own.foot({}).x, in_whole.y - own.foot({}).y,
                    own.picture_size().first, own.picture_size().second));
  }
  return fmt::format("{{\n  \"type\": \"world\",\n  \"maps\": [\n{}\n  ]\n}}\n",
                     join(lines, ",\n"));
}

}  // namespace seedmap
