#include "formats/tiled/tiled_map.h"

#include "draw/projection.h"
#include "formats/exported.h"
#include "formats/tiled/elements.h"

namespace seedmap {
namespace {

/// Phaser gives a sprite the properties of its tile and then its own, so the tile's name would
/// replace the object's unless that is a property too.
void repeat_name(const Object& object, const Catalog& catalog, Element& element) {
  if (object.tile == 0 || object.properties.contains("name")) return;
  const int index = catalog.original_index(object.tile);
  const std::string& tile_name = catalog.original(object.tile).name;
  if (tile_name == std::to_string(index) || tile_name == object.title()) return;
  Element& properties = element.children.empty() ? element.add("properties") : element.children[0];
  properties.add("property").set("name", "name").set("value", object.title());
}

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

Element tiled_map(const Map& map, const Atlases& atlases, const TiledOptions& options) {
  const bool has_first_form = options.version.empty();
  Element root = map_element(map.window.size(), map.recipe->cell);
  if (!has_first_form) root.set("tiledversion", options.version);
  Properties properties = map_properties(map);
  for (const Tileset& tileset : map.recipe->catalog.tilesets()) {
    if (atlases.is_linked(tileset)) properties[linked_name_property(tileset)] = tileset.name;
  }
  add_properties(properties, root);
  for (Element& tileset : atlases.tilesets(options.folder, options.atlas))
    root.children.push_back(std::move(tileset));

  int layers = 0;
  int objects = 0;
  for (const MapLayer& layer : map.layers) {
    const bool has_objects = layer.stage->layer.type == LayerType::Objects;
    Element& element = root.add(has_objects ? "objectgroup" : "layer");
    element.set("id", ++layers).set("name", layer.stage->name);
    add_style(has_first_form ? layer.stage->layer.style : exported_style(*layer.stage, *map.recipe),
              element);
    if (has_objects) {
      element.set("draworder", "index");
    } else {
      add_cells(
          layer.cells, [&](int value) { return atlases.global_id(*layer.stage, value); }, element);
    }
    for (const Object& object : layer.objects) {
      Element& entry = element.add("object").set("id", ++objects);
      add_object(object, map, atlases, atlases.global_id(*layer.stage, object.tile), entry);
      if (!has_first_form) repeat_name(object, map.recipe->catalog, entry);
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
