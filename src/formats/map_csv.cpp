#include "formats/map_csv.h"

#include <set>

#include "formats/number_rows.h"

namespace seedmap {
namespace {

void write_objects_csv(const ObjectList& objects, const Catalog& catalog, const Sink& sink) {
  std::set<std::string> keys;
  for (const Object& object : objects) {
    for (const auto& property : object.properties) keys.insert(property.first);
  }
  BufferedSink text(sink);
  text += "type,x,y,width,height,tile";
  for (const std::string& key : keys) text += ',' + csv_text(key);
  for (const Object& object : objects) {
    text += fmt::format("\n{},{},{},{},{},{}", csv_text(object.type), object.cell.x, object.cell.y,
                        object.size.width, object.size.height, catalog.public_id(object.tile));
    for (const std::string& key : keys) {
      text += ",";
      if (!object.properties.contains(key)) continue;
      const Property& value = object.properties.at(key);
      const auto* words = std::get_if<std::string>(&value);
      text += words ? csv_text(*words) : property_text(value);
    }
  }
  text.finish();
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string quoted = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

void write_layer_csv(const MapLayer& layer, const Catalog& catalog, const Sink& sink) {
  if (layer.stage->layer.type == LayerType::Objects) {
    write_objects_csv(layer.objects, catalog, sink);
  } else {
    write_layer_rows(layer, catalog, "\n", sink);
  }
  sink("\n");
}

std::string csv_legend(const Recipe& recipe) {
  std::string text = "type,number,name,source,index,orientation\n";
  for (const Tileset& tileset : recipe.catalog.tilesets()) {
    for (int index = 0; const Tile& tile : tileset.tiles) {
      text += fmt::format("tile,{},{},{},{},{}\n", recipe.catalog.public_id(tileset.id(index)),
                          csv_text(tile.name), csv_text(tileset.name),
                          tile.original.value_or(index), tile.orientation);
      ++index;
    }
  }
  for (const int exported : recipe.exported) {
    const Stage& stage = recipe.graph.stages[exported];
    for (int index = 0; const std::string& name : stage.layer.classes) {
      text += fmt::format("class,{},{},{},,\n", index++, csv_text(name), csv_text(stage.name));
    }
  }
  return text;
}

}  // namespace seedmap
