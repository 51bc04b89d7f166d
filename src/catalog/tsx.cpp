#include "catalog/tsx.h"

#include "catalog/sheet.h"
#include "catalog/xml.h"
#include "params/decimal.h"

namespace seedmap {
namespace {

using Node = pugi::xml_node;

Tileset read_sheet(const XmlFile& file, Node root, const fs::path& path, Assets& assets) {
  const Node image = root.child("image");
  if (!image.attribute("source")) {
    file.fail(root, "this tileset has no sheet; a collection of separate images cannot be read");
  }
  const SheetLayout layout{{file.integer(root, "tilewidth", 1, max_tile_side),
                            file.integer(root, "tileheight", 1, max_tile_side)},
                           file.integer(root, "margin", 0, max_image_side, 0),
                           file.integer(root, "spacing", 0, max_image_side, 0)};
  const fs::path sheet_path = path_beside(path, image.attribute("source").value());
  Image sheet = assets.image(sheet_path);
  if (const pugi::xml_attribute trans = image.attribute("trans")) {
    const std::optional<Rgba> key = parse_color(trans.value());
    if (!key) file.fail(image, "trans=\"{}\" is not a colour such as ff00ff", trans.value());
    std::replace(sheet.pixels().begin(), sheet.pixels().end(), *key, Rgba{});
  }
  return slice_sheet(sheet, layout, sheet_path.string());
}

Size read_footprint(const XmlFile& file, Node property) {
  const char* text = property.attribute("value").value();
  const Names parts = split(text, "xX,");
  const auto side = [&](const std::string& part) {
    const int cells = parse_number<int>(part).value_or(0);
    if (parts.size() != 2 || cells < 1 || cells > max_footprint_side) {
      file.fail(property, "the footprint \"{}\" is not like 2x3, up to {} cells a side", text,
                max_footprint_side);
    }
    return cells;
  };
  return {side(parts.front()), side(parts.back())};
}

void read_tile(const XmlFile& file, Node node, Tile& tile) {
  tile.weight = to_weight(file.weight(node, "probability"));
  // Tiled 1.9 alone calls the type "class".
  const std::string type = node.attribute("type").as_string(node.attribute("class").value());
  if (!type.empty()) tile.tags.push_back(type);
  for (const Node property : node.child("properties").children("property")) {
    const std::string name = lowercase(property.attribute("name").value());
    if (name == "name") tile.name = property.attribute("value").value();
    if (name == "footprint") tile.footprint = read_footprint(file, property);
  }
}

WangId read_wang_id(const XmlFile& file, Node node, int terrain_count) {
  const char* text = node.attribute("wangid").value();
  const Names parts = split(text, ",");
  if (parts[0].starts_with("0x")) {
    file.fail(node,
              "this Wang set has the form before Tiled 1.5; save it again with a newer Tiled");
  }
  WangId id{};
  for (std::size_t position = 0; position < id.size(); ++position) {
    id[position] = parts.size() == id.size() ? parse_number<int>(parts[position]).value_or(-1) : -1;
    if (id[position] < 0 || id[position] > terrain_count) {
      file.fail(node, "wangid=\"{}\" is not eight numbers from 0 to {}", text, terrain_count);
    }
  }
  return id;
}

Adjacency read_wang_set(const XmlFile& file, Node set, int last_tile) {
  Names terrains;
  std::vector<double> probabilities = {1};
  for (const Node color : set.children("wangcolor")) {
    terrains.emplace_back(color.attribute("name").value());
    probabilities.push_back(file.weight(color, "probability"));
  }
  std::vector<WangTile> tiles;
  for (const Node tile : set.children("wangtile")) {
    tiles.push_back({file.integer(tile, "tileid", 0, last_tile),
                     read_wang_id(file, tile, static_cast<int>(terrains.size()))});
  }
  Adjacency rules = wang_adjacency(set.attribute("name").value(), terrains, tiles);
  for (Shape& shape : rules.shapes) {
    for (const int terrain : shape.terrains) shape.bias *= probabilities[terrain];
  }
  return rules;
}

}  // namespace

Tileset read_tsx(const fs::path& path, Assets& assets) {
  const XmlFile file = assets.xml(path);
  const Node root = file.root("tileset");
  Tileset tileset = read_sheet(file, root, path, assets);
  const int last_tile = static_cast<int>(tileset.tiles.size()) - 1;
  for (const Node tile : root.children("tile")) {
    read_tile(file, tile, tileset.tiles[file.integer(tile, "id", 0, last_tile)]);
  }
  for (const Node set : root.child("wangsets").children("wangset")) {
    tileset.rules.push_back(read_wang_set(file, set, last_tile));
  }
  return tileset;
}

}  // namespace seedmap
