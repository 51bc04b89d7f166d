#include "world/object_ids.h"

namespace seedmap {
namespace {

constexpr std::string_view placed_mark = "#placed";

/// How far apart two objects of one site may lie.
constexpr int site_span = 128;

/// That of loot and spawns in the open, unless their stage says otherwise.
constexpr BlockGrid id_squares{32};

enum class Scope { Cell, Floor, Site, Square };

struct Home {
  Scope scope;
  std::string name;
  /// Holds all objects of this home.
  Rect area;
};

std::string cell_name(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

std::string square_name(Cell cell) {
  const Block square = id_squares.block_at(cell);
  return "square" + cell_name({square.x, square.y});
}

Rect square_at(Cell cell) { return id_squares.cells_of(id_squares.block_at(cell)); }

constexpr std::string_view kind_mark = "room-";

/// None unless the layer is a floor's own.
Objects rooms_of(const ObjectSource& source) {
  if (source.bounds.empty() || std::ranges::count(source.layer.sorts, "room", &Object::type) == 0)
    return {};
  Objects rooms = source.list(source.bounds);
  std::erase_if(rooms, [](const Object& object) { return object.type != "room"; });
  return rooms;
}

/// Of the stairs, and of what a template brings. That goes by the kind of its room, whose number
/// changes with the layout.
std::optional<std::string> home_in_plan(const Object& object, const Objects& rooms) {
  if (rooms.empty() || object.type == "door" || object.type == "secret door") return std::nullopt;
  if (object.type == "entrance" || object.type == "exit") return "floor";
  for (const Object& room : rooms) {
    if (room.box().contains(object.cell)) return std::string(kind_mark) + room.name();
  }
  return std::nullopt;
}

Home home_of(const Object& object, const ObjectSource& source, const Objects& rooms) {
  const Rect cell = square_around(object.cell, 0);
  if (const std::string* own = object.text_of("id"); own && source.layer.has_sites)
    return {Scope::Cell, *own, cell};
  if (source.bounds.contains(object.cell)) {
    if (object.text_of("lock")) return {Scope::Floor, "floor", source.bounds};
    if (const auto room = object.properties.find("room"); room != object.properties.end())
      return {Scope::Floor, "room" + property_text(room->second), source.bounds};
    if (const auto home = home_in_plan(object, rooms)) return {Scope::Floor, *home, source.bounds};
  }
  if (const std::string* site = object.text_of("near"))
    return {Scope::Site, *site, cell.padded(site_span)};
  // What a prefab brings has a fixed place at its site. What is picked from a table has a name.
  const bool lies_by_chance = source.layer.listing
                                  ? !object.text_of("site")
                                  : source.bounds.empty() && object.text_of("name");
  if (lies_by_chance) return {Scope::Square, square_name(object.cell), square_at(object.cell)};
  return {Scope::Cell, cell_name(object.cell), cell};
}

}  // namespace

Names object_ids(const Objects& objects, const ObjectSource& source) {
  const Objects rooms = objects.empty() ? Objects{} : rooms_of(source);
  // Each square is listed alone, so that its order cannot depend on the window.
  std::map<std::pair<Scope, Block>, Rect> areas;
  for (const Object& object : objects) {
    const Home home = home_of(object, source, rooms);
    const Block square = home.scope == Scope::Square ? id_squares.block_at(object.cell) : Block{};
    Rect& area = areas[{home.scope, square}];
    area = area.joined(home.area);
  }
  std::map<std::pair<Cell, std::string>, std::vector<int>> numbers;
  for (const auto& [key, area] : areas) {
    std::map<std::string, int> counts;
    for (const Object& object : key.first == Scope::Cell ? objects : source.list(area)) {
      const Home home = home_of(object, source, rooms);
      const std::string stem = object.title() + '@' + home.name;
      if (home.scope == key.first) numbers[{object.cell, stem}].push_back(++counts[stem]);
    }
  }
  Names ids;
  ids.reserve(objects.size());
  for (const Object& object : objects) {
    const std::string stem = object.title() + '@' + home_of(object, source, rooms).name;
    std::vector<int>& left = numbers.at({object.cell, stem});
    ids.push_back(fmt::format("{}#{}", stem, left.at(0)));
    left.erase(left.begin());
  }
  return ids;
}

std::string placed_id(const Object& object) {
  return fmt::format("{}@{}{}", object.title(), cell_name(object.cell), placed_mark);
}

bool is_placed_id(std::string_view id) { return id.ends_with(placed_mark); }

std::string stem_of(const std::string& id) { return id.substr(0, id.rfind('#')); }

Rect area_of_alike(const std::string& id, Cell cell, Rect bounds) {
  const std::string stem = stem_of(id);
  const std::string home = stem.substr(stem.rfind('@') + 1);
  if (home == cell_name(cell) || home == square_name(cell)) return square_at(cell);
  const bool is_room = home.starts_with(kind_mark) ||
                       (home.starts_with("room") && parse_number<int>(home.substr(4)));
  return !bounds.empty() && (is_room || home == "floor") ? bounds
                                                         : square_at(cell).padded(site_span);
}

std::optional<std::pair<std::size_t, std::size_t>> room_kind_in(std::string_view id) {
  const std::size_t mark = id.find('@' + std::string(kind_mark));
  const std::size_t end = id.rfind('#');
  if (mark == std::string_view::npos || end == std::string_view::npos || end < mark)
    return std::nullopt;
  const std::size_t start = mark + 1 + kind_mark.size();
  return std::pair(start, end - start);
}

bool is_bound_to(std::string_view id, Cell cell) {
  return id.find('@' + cell_name(cell) + '#') != std::string_view::npos;
}

}  // namespace seedmap
