#include "formats/tiled/tiled_map.h"

#include "draw/projection.h"
#include "formats/tiled/elements.h"
#include "random/seed_text.h"

namespace seedmap {
namespace {

void add_object(const Object& object, const Map& map, const Atlases& atlases,
                std::uint32_t global_id, Element& element) {
  const Catalog& catalog = map.recipe->catalog;
  std::string alignment;
  if (object.tile == 0) {
    // Its outline would cover the map.
    element.set("visible", 0);
  } else {
    element.set("gid", global_id);
    const Tileset& tileset = catalog.tileset_of(object.tile);
    if (atlases.is_linked(tileset)) alignment = tileset.origin.object_alignment;
  }
  element.set("name", object.title()).set("type", object.type);
  place_object(object, {map.window.x, map.window.y}, catalog, map.recipe->cell, alignment, element);
  add_properties(object.properties, element);
}

}  // namespace

Element tiled_map(const Map& map, const Atlases& atlases, const fs::path& folder) {
  Element root = map_element(map.window.size(), map.recipe->cell);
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
      add_cells(
          layer.cells, [&](int value) { return atlases.global_id(*layer.stage, value); }, element);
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
