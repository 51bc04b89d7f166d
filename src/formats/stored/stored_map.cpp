#include "formats/stored/stored_map.h"

#include <map>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "formats/layout.h"
#include "params/conform.h"
#include "world/map.h"

namespace seedmap {
namespace {

/// Reads the keys that it needs and ignores others, since games add their own.
class MapJsonReader {
 public:
  MapJsonReader(Json document, const fs::path& path)
      : place_{path.string()}, document_(std::move(document)) {
    if (!document_.contains("origin") || !document_.contains("layers")) {
      place_.fail("this is not a map.json");
    }
    refuse_newer_layout(document_, place_.file);
  }

  StoredMap read() {
    using namespace type;
    const Cell origin = take(document_, place_, "origin", pair(-world_limit, world_limit)).cell();
    const Size size = take(document_, place_, "size", pair(1, max_window_side)).size();
    const Rect window = checked_window(origin.x, origin.y, size.width, size.height);
    StoredMap map{.window = window};
    if (document_.contains("floor"))
      map.floor = take(document_, place_, "floor", integer(1, max_floor)).integer();
    for (auto [key, number] : {std::pair("seed", &map.seed), {"tick", &map.tick}}) {
      if (!document_.contains(key)) continue;
      *number = take(document_, place_, key, integer(0, UINT32_MAX)).unsigned_integer();
    }
    const std::vector<Legend> tiles = read_tiles();
    for (std::size_t item = 0; Json & layer : list_at(document_, place_, "layers")) {
      const JsonPath place = place_.key("layers").item(item++);
      map.layers.push_back(layer.contains("objects") ? read_objects(layer, place, tiles)
                                                     : read_layer(layer, place, window, tiles));
    }
    return map;
  }

 private:
  static Value take(Json& owner, const JsonPath& place, const char* key, const Type& type) {
    if (!owner.contains(key)) place.fail(fmt::format("the key \"{}\" is missing", key));
    conform(owner[key], type, place.key(key));
    return {owner[key], place.key(key)};
  }

  static Json& list_at(Json& owner, const JsonPath& place, const char* key) {
    if (!owner.contains(key) || !owner[key].is_array()) place.key(key).fail("expected a list");
    return owner[key];
  }

  std::vector<Legend> read_tiles() {
    using namespace type;
    std::vector<Legend> legend = {{"none", "none"}};
    for (std::size_t item = 0; Json & tile : list_at(document_, place_, "tiles")) {
      const JsonPath place = place_.key("tiles").item(item++);
      const int id = take(tile, place, "id", integer(1, INT32_MAX)).integer();
      if (legend.size() > max_tiles)
        place.fail(fmt::format("more tiles than the limit of {}", max_tiles));
      const std::string tileset = take(tile, place, "tileset", text()).text();
      const int index = take(tile, place, "index", integer(0, max_tiles)).integer();
      const Names terrains = take(tile, place, "terrains", list(text())).names();
      values_of_ids_[id] = std::ssize(legend);
      legend.push_back(
          {take(tile, place, "name", text()).text(),
           numbered_reference(tileset, index,
                              take(tile, place, "orientation", integer(0, 7)).integer()),
           terrains.empty() ? "" : terrains[0]});
    }
    return legend;
  }

  /// An id that the map does not list joins the legend, as a tile that no catalog has.
  TileId picture_of(const Json& id, StoredLayer& layer) const {
    if (const std::int64_t known = value_of(id, LayerType::Tiles); known >= 0)
      return static_cast<TileId>(known);
    if (layer.legend.size() > max_tiles) return 0;
    layer.legend.push_back({"", "the id " + id.dump().substr(0, 40)});
    return static_cast<TileId>(layer.legend.size() - 1);
  }

  StoredLayer read_objects(Json& json, const JsonPath& place,
                           const std::vector<Legend>& tiles) const {
    using namespace type;
    StoredLayer layer{take(json, place, "name", text()).text(), LayerType::Objects, {}, tiles};
    for (Json& entry : list_at(json, place, "objects")) {
      const JsonPath at = place.key("objects").item(layer.objects.size());
      const auto coordinate = [&](const char* key) {
        return take(entry, at, key, integer(-world_limit, world_limit)).integer();
      };
      Object& object = layer.objects.emplace_back(
          Object{take(entry, at, "type", text()).text(), {coordinate("x"), coordinate("y")}});
      if (entry.contains("tile")) object.tile = picture_of(entry["tile"], layer);
      for (const auto& [key, value] : entry.items()) {
        if (find_name({"type", "x", "y", "width", "height", "tile"}, key)) continue;
        object.properties[key] = value.is_string() ? value.get<std::string>() : value.dump();
      }
    }
    return layer;
  }

  StoredLayer read_layer(Json& json, const JsonPath& place, Rect window,
                         const std::vector<Legend>& tiles) const {
    using namespace type;
    const std::string form =
        take(json, place, "type", choice({"field", "classes", "tiles"})).text();
    const Json& data = list_at(json, place, "data");
    if (std::ssize(data) != window.area()) {
      place.key("data").fail(fmt::format("has {} values, but a map of {} x {} has {}", data.size(),
                                         window.width, window.height, window.area()));
    }
    StoredLayer layer{take(json, place, "name", text()).text(), LayerType::Field, Cells(window)};
    if (form == "tiles") {
      layer.type = LayerType::Tiles;
      layer.legend = tiles;
    } else if (form == "classes") {
      layer.type = LayerType::Classes;
      layer.legend = {{"none", "none"}};
      for (const std::string& name : take(json, place, "classes", list(text())).names()) {
        layer.legend.push_back({name, name});
      }
    }
    read_cells(data, place.key("data"), layer);
    return layer;
  }

  /// -1 if the layer cannot hold the number.
  std::int64_t value_of(const Json& number, LayerType type) const {
    if (!number.is_number_integer() || number > INT32_MAX) return -1;
    if (type != LayerType::Tiles) return number.get<std::int64_t>() + (type == LayerType::Classes);
    const auto found = values_of_ids_.find(number.get<std::int64_t>());
    return found == values_of_ids_.end() ? -1 : found->second;
  }

  void read_cells(const Json& data, const JsonPath& place, StoredLayer& layer) const {
    const Rect window = layer.cells.rect();

    const auto is_known = [&](std::int64_t value) {
      if (layer.type == LayerType::Field) return value >= 0 && value <= field_max;
      return value >= 0 && value < std::ssize(layer.legend) && !layer.legend[value].name.empty();
    };
    std::size_t index = 0;
    for_each_in(window, [&](int x, int y) {
      const Json& number = data[index];
      const std::int64_t value = value_of(number, layer.type);
      if (!is_known(value)) {
        place.item(index).fail(fmt::format("cell {},{} holds {}, which the layer \"{}\" cannot", x,
                                           y, number.dump().substr(0, 40), layer.name));
      }
      layer.cells(x, y) = static_cast<std::uint16_t>(value);
      ++index;
    });
  }

  JsonPath place_;
  Json document_;
  /// From a tile's id to its place in the legend.
  std::map<std::int64_t, std::int64_t> values_of_ids_ = {{0, 0}};
};

}  // namespace

StoredMap read_stored_map(const fs::path& path) {
  if (extension_of(path) != ".json") return read_stored_drawing(path);
  Json document = parse_json(read_file(path), path.string());
  if (document.contains("tilewidth")) return read_stored_drawing(path);
  return MapJsonReader(std::move(document), path).read();
}

}  // namespace seedmap
