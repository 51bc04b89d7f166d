#include "catalog/tiled/objects.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "catalog/tiled/map_reader.h"
#include "catalog/tiled/properties.h"
#include "catalog/tiled/tileset_reader.h"
#include "core/error.h"

namespace seedmap {
namespace {

double pixels_in(const Element& object, const char* attribute) {
  return parse_number<double>(trimmed(object[attribute])).value_or(0);
}

/// By so many pixels of the picture.
void move_object(double right, double down, CellLayout cell, Element& object) {
  if (right == 0 && down == 0) return;
  if (cell.isometric) {
    // Places are measured along the map's axes, in the cell's height.
    right *= 1.0 * cell.size.height / cell.size.width;
    std::tie(right, down) = std::pair(down + right, down - right);
  }
  object.set("x", pixels_in(object, "x") + right).set("y", pixels_in(object, "y") + down);
}

/// From the tile's bottom left, in its width and its height.
std::pair<double, double> hanging_point(const std::string& alignment, bool isometric) {
  if (alignment.empty() || alignment == "unspecified") return {isometric ? 0.5 : 0, 0};
  return {alignment.ends_with("left")    ? 0
          : alignment.ends_with("right") ? 1
                                         : 0.5,
          alignment.starts_with("bottom") ? 0
          : alignment.starts_with("top")  ? 1
                                          : 0.5};
}

/// Adds the attributes, the shape and the properties that `object` does not have itself.
void inherit(const Element& model, Element& object) {
  if (!tiled_class(object).empty()) object.set("type", tiled_class(object));
  object.attributes.insert(model.attributes.begin(), model.attributes.end());
  for (const Element& child : model.children) {
    const auto own = std::ranges::find(object.children, child.name, &Element::name);
    if (own == object.children.end()) {
      object.children.push_back(child);
      continue;
    }
    for (const Element& property : child.all("property")) {
      const auto is_same = [&](const Element& other) { return other["name"] == property["name"]; };
      if (std::ranges::none_of(own->children, is_same)) own->children.push_back(property);
    }
  }
}

/// A number that cannot be read or held stays text.
Property typed_value(const Element& property) {
  const std::string& type = property["type"];
  const std::string& text = written_value(property);
  const std::optional<std::int64_t> whole = parse_number<std::int64_t>(text);
  const std::optional<double> decimal = parse_number<double>(text);
  if (type == "bool") return property.flag("value");
  if (type == "int" && whole) return *whole;
  if (type == "float" && decimal && fits_property(*decimal)) return *decimal;
  return text;
}

/// The members of a class are named after it, as in "loot.gold".
void read_properties(const Element& owner, const std::string& prefix, DrawnObject& object) {
  for (const Element& property : owner.child("properties").all("property")) {
    const std::string name = prefix + property["name"];
    if (property["type"] == "class") {
      read_properties(property, name + '.', object);
    } else {
      object.properties[name] = typed_value(property);
    }
  }
}

/// In cells.
using Vertex = std::pair<double, double>;

/// Runs of the cells in row `y` whose middles lie within the polygon.
void add_enclosed(const std::vector<Vertex>& corners, int y, std::vector<Rect>& runs) {
  std::vector<int> crossings;
  for (Vertex from = corners.back(); const Vertex& to : corners) {
    const double along = (y + 0.5 - from.second) / (to.second - from.second);
    if ((from.second <= y + 0.5) != (to.second <= y + 0.5))
      crossings.push_back(
          static_cast<int>(std::lround(from.first + along * (to.first - from.first))));
    from = to;
  }
  std::ranges::sort(crossings);
  for (std::size_t i = 1; i < crossings.size(); i += 2) {
    if (crossings[i] > crossings[i - 1])
      runs.push_back(Rect::between(crossings[i - 1], y, crossings[i], y + 1));
  }
}

/// `start` is the object's place, and `unit` a cell in its pixels. An outline with too many corners
/// or rows covers nothing.
std::vector<Rect> cells_within(const Element& polygon, Vertex start, Size unit) {
  constexpr int most = 1024;
  const Names numbers = split(polygon["points"], " ,");
  std::vector<Vertex> corners;
  for (std::size_t i = 1; i < numbers.size(); i += 2) {
    const Vertex from_start{parse_number<double>(numbers[i - 1]).value_or(0) / unit.width,
                            parse_number<double>(numbers[i]).value_or(0) / unit.height};
    if (i > 2 * most || !(std::abs(from_start.first) < most && std::abs(from_start.second) < most))
      return {};
    corners.emplace_back(start.first + from_start.first, start.second + from_start.second);
  }
  std::vector<Rect> runs;
  if (corners.empty()) return runs;
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vertex::second);
  for (auto y = static_cast<int>(std::floor(top.second)); y < bottom.second; ++y)
    add_enclosed(corners, y, runs);
  return runs;
}

class ObjectCompleter {
 public:
  ObjectCompleter(const Element& map, const fs::path& path, Assets& assets)
      : map_(map), path_(path), assets_(assets) {}

  /// `x` and `y` are the offset of the group, in pixels.
  void complete_all(Element& group, double x = 0, double y = 0) {
    for (Element& child : group.children) {
      if (child.name == "group" || child.name == "objectgroup")
        complete_all(child, x + pixels_in(child, "offsetx"), y + pixels_in(child, "offsety"));
      if (child.name != "object") continue;
      try {
        complete(child);
      } catch (const InputError&) {
        // One that says what it is can do without its template.
        if (child["name"].empty() && tiled_class(child).empty()) throw;
      }
      child.set("type", tiled_class(child));
      move_object(x, y, cell_layout_of(map_), child);
    }
  }

 private:
  const Element& open(const fs::path& file, const Element& asker) {
    const std::string key = file.lexically_normal().generic_string();
    try {
      if (!opened_.contains(key)) opened_[key] = assets_.document(file);
    } catch (const InputError& error) {
      asker.fail("this <{}> needs another file: {}", asker.name, error.what());
    }
    return opened_[key];
  }

  void complete(Element& object) {
    const bool has_own_tile = object.has("gid");
    const Element* owner = &map_;
    fs::path file = path_;
    if (object.has("template")) {
      const fs::path source = path_beside(path_, object["template"]);
      const Element& model = open(source, object);
      model.expect_name("template");
      inherit(model.child("object"), object);
      if (!has_own_tile) std::tie(owner, file) = std::pair(&model, source);
    }
    object.set("type", tiled_class(object));
    if (object.has("gid")) take_from_tile(*owner, file, object);
  }

  /// `owner` is the map or template whose tilesets the object's id counts through.
  void take_from_tile(const Element& owner, const fs::path& file, Element& object) {
    const auto id =
        static_cast<int>(parse_number<std::uint32_t>(object["gid"]).value_or(0) & tiled_id_bits);
    const Element* entry = nullptr;
    int first = 0;
    for (const Element& other : owner.all("tileset")) {
      const int start = other.integer("firstgid", 1, tiled_id_bits);
      if (start <= id && start > first) std::tie(entry, first) = std::pair(&other, start);
    }
    if (!entry) object.fail("this object has the tile {}, which no tileset has", object["gid"]);
    const Element& tileset =
        entry->has("source") ? open(path_beside(file, (*entry)["source"]), *entry) : *entry;
    if (object["type"].empty()) object.set("type", type_of_tile(tileset, id - first));

    realign_object(tileset["objectalignment"], "", cell_layout_of(map_), object);
  }

  const std::string& type_of_tile(const Element& tileset, int index) {
    const auto [types, is_new] = types_.try_emplace(&tileset);
    for (std::size_t i = 0; is_new && i < tileset.children.size(); ++i) {
      const Element& tile = tileset.children[i];
      if (tile.name != "tile") continue;
      std::string& type = types->second[tile.integer("id", 0, max_tiles)] = tiled_class(tile);
      for (const Element& property : tile.child("properties").children) {
        if (type.empty() && lowercase(property["name"]) == "name") type = property["value"];
      }
    }
    return types->second[index];
  }

  const Element& map_;
  const fs::path& path_;
  Assets& assets_;
  std::map<std::string, Element> opened_;
  /// By tileset and index.
  std::map<const Element*, std::map<int, std::string>> types_;
};

}  // namespace

void realign_object(const std::string& from, const std::string& to, CellLayout cell,
                    Element& object) {
  const auto old_point = hanging_point(from, cell.isometric);
  const auto new_point = hanging_point(to, cell.isometric);
  move_object((new_point.first - old_point.first) * pixels_in(object, "width"),
              (old_point.second - new_point.second) * pixels_in(object, "height"), cell, object);
}

void complete_objects(Element& map, const fs::path& path, Assets& assets) {
  ObjectCompleter(map, path, assets).complete_all(map);
}

DrawnObject drawn_object(const Element& object, CellLayout cell) {
  const auto cells = [&](const char* attribute, bool is_across) {
    constexpr double far = 1 << 20;
    const int side = is_across && !cell.isometric ? cell.size.width : cell.size.height;
    return std::fmin(std::fmax(pixels_in(object, attribute) / side, -far), far);
  };
  const double x = cells("x", true);
  const double y = cells("y", false);
  const Size size = object.has("gid")
                        ? Size{1, 1}
                        : Size{std::max(1, static_cast<int>(std::lround(cells("width", true)))),
                               std::max(1, static_cast<int>(std::lround(cells("height", false))))};
  // What was put down by hand lies a little off the grid, so its middle decides.
  Cell corner{static_cast<int>(std::floor(x + (cells("width", true) - size.width + 1) / 2)),
              static_cast<int>(std::floor(y + (cells("height", false) - size.height + 1) / 2))};
  if (object.has("gid"))
    corner = {static_cast<int>(std::floor(cell.isometric ? x - 0.5 : x + 0.5)),
              static_cast<int>(std::floor(y - 0.5))};
  const std::string& name = object["name"];
  DrawnObject drawn{!object["type"].empty() ? object["type"]
                    : name.empty()          ? "object"
                                            : name,
                    {corner.x, corner.y, size.width, size.height}};
  drawn.has_name = !name.empty();
  drawn.has_class = !object["type"].empty();
  if (!object.has("gid") && pixels_in(object, "width") > 0) drawn.form = DrawnObject::Form::Box;
  if (object.has("gid")) {
    const auto rows = static_cast<int>(std::lround(cells("height", false)));
    drawn.covered = {
        {corner.x, corner.y + 1 - rows, static_cast<int>(std::lround(cells("width", true))), rows}};
  }
  if (object.child("polygon") || object.child("polyline")) {
    drawn.form = DrawnObject::Form::Outline;
    drawn.covered =
        cells_within(object.child("polygon"), {x, y},
                     {cell.isometric ? cell.size.height : cell.size.width, cell.size.height});
  }
  if (!name.empty() && name != drawn.type) drawn.properties["name"] = name;
  read_properties(object, "", drawn);
  return drawn;
}

}  // namespace seedmap
