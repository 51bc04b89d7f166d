#include "stages/plans/template_reader.h"

#include "core/free_name.h"

namespace seedmap::plans {
namespace {

Template blank_template(Size size, const Value& place) {
  if (std::max(size.width, size.height) > max_template_side) {
    place.fail("this is past a template's limit of {} cells a side", max_template_side);
  }
  return {Cells({0, 0, size.width, size.height}, Outside)};
}

bool is_mark(const Object& object) {
  return find_name({"entrance", "exit", "key"}, object.type).has_value();
}

void add_object(Object object, Cell cell, Template& room) {
  object.cell = cell;
  if (is_mark(object)) object.type = lowercase(object.type);
  (is_mark(object) ? room.marks : room.objects).push_back(std::move(object));
}

Names letters_of(const std::string& row) {
  Names letters;
  for (const char byte : row) {
    // That is enough to refuse it.
    if (letters.size() > max_template_side) break;
    if (letters.empty() || !continues_letter(byte)) letters.emplace_back();
    letters.back() += byte;
  }
  return letters;
}

/// Also those that cover only a part of it.
Names terrains_on(TileId id, const Catalog& catalog) {
  const Tileset& tileset = catalog.tileset_of(id);
  const TileId original = tileset.id(catalog.original_index(id));
  Names names;
  for (const Adjacency& rules : tileset.rules) {
    for (const Shape& shape : rules.shapes) {
      if (std::ranges::count(shape.tiles, original) == 0) continue;
      for (const int terrain : shape.terrains) {
        const std::string name = terrain == 0 ? no_terrain : rules.terrains[terrain - 1];
        if (name != no_terrain && !find_name(names, name)) names.push_back(name);
      }
    }
  }
  return names;
}

/// For a tile that the legend does not know.
std::string legend_advice(TileId id, const Catalog& catalog) {
  const Tile& tile = catalog.original(id);
  const Names words = terrains_on(id, catalog) + tile.tags + Names{tile.name};
  return fmt::format(R"(say what it is in "legend", such as {}: {{"class": "wall"}})",
                     json_string(words[0]));
}

bool holds_objects(const Element& group) {
  return std::ranges::any_of(group.children, [](const Element& child) {
    return child.name == "object" ||
           ((child.name == "group" || child.name == "objectgroup") && holds_objects(child));
  });
}

}  // namespace

Fields template_fields() {
  using namespace type;
  return {{"rows", list(text("row"), 1), optional,
           "A template as text, in the characters of the legend."},
          {"file", text("path"), optional, "A template as a Tiled map."}};
}

Field legend_field() {
  using namespace type;
  const Type meaning = record({
      {"class", text("class"), "\"floor\"", "The cell's class. Only `wall` blocks the way."},
      {"object", text("type"), optional, "An object that stands there."},
  });
  return {
      "legend", table("symbol", meaning, 0, 128), "{}",
      "More characters for templates, or names, tags and terrains of their tiles. Known already: "
      "`#` wall, `.` floor, `+` door, `~` water, `o` obstacle, `^` trap, `*` poi, and those "
      "words. `<` and `>` are floor, where the entrance and the exit go if the room has them."};
}

int symmetry_of(const Value& room, bool with_decor) {
  if (room.has("symmetry")) return read_symmetry(room["symmetry"]);
  return with_decor && room.has("file") ? 2 : orientation_count;
}

std::vector<DrawingRequest> template_drawings(const Value& settings, bool with_decor) {
  std::vector<DrawingRequest> requests;
  for (const auto& [kind, room] : settings["rooms"].entries()) {
    if (!room.has("file")) continue;
    requests.push_back({.file = room["file"],
                        .symmetry = with_decor ? symmetry_of(room, true) : 1,
                        .with_objects = with_decor});
  }
  return requests;
}

TemplateReader::TemplateReader(const Value& settings, bool with_decor, ObjectTiles& tiles,
                               StageBuilder& builder)
    : with_decor_(with_decor), tiles_(tiles), builder_(builder) {
  meanings_[" "] = {Outside};
  define({"#", "wall"}, "wall", "");
  define({".", "floor"}, "floor", "");
  define({"+", "door"}, "door", "");
  define({"~", "water"}, "water", "");
  define({"o", "obstacle"}, "wall", "obstacle");
  define({"^", "trap"}, "floor", "trap");
  define({"*", "poi"}, "floor", "poi");
  define({"<"}, "floor", "entrance");
  define({">"}, "floor", "exit");
  for (const auto& [symbol, entry] : settings["legend"].entries()) {
    const std::string object = entry.has("object") ? entry["object"].text() : "";
    if (find_name({"entrance", "exit", "door", "key", "room"}, object)) {
      entry["object"].fail("the stage places every \"{}\" itself; choose another name", object);
    }
    define({symbol}, entry["class"].text(), object);
  }
}

void TemplateReader::define(const Names& symbols, const std::string& class_name,
                            const std::string& object) {
  Meaning meaning{class_value(class_name, classes_)};
  if (!object.empty()) meaning.object = Object{object, {}, tiles_.of({object})};
  for (const std::string& symbol : symbols) meanings_[symbol] = meaning;
}

std::uint16_t TemplateReader::offer(const std::string& symbol, const std::string& class_name) {
  const Meaning meaning{class_value(class_name, classes_)};
  meanings_.insert({{symbol, meaning}, {class_name, meaning}});
  return meaning.value;
}

const TemplateReader::Meaning* TemplateReader::find(const std::string& symbol) const {
  // A word may have any letter case, but O and o are two symbols.
  auto found = meanings_.find(symbol);
  if (found == meanings_.end() && symbol.size() > 1) found = meanings_.find(lowercase(symbol));
  return found == meanings_.end() ? nullptr : &found->second;
}

const TemplateReader::Meaning* TemplateReader::meaning_of(TileId id) const {
  if (id == 0) return nullptr;
  const auto [entry, is_new] = looked_up_.try_emplace(id);
  if (is_new) entry->second = look_up(id);
  return entry->second;
}

const TemplateReader::Meaning* TemplateReader::look_up(TileId id) const {
  const Tile& tile = builder_.catalog().original(id);
  for (const Names& names : {Names{tile.name}, tile.tags, tile.terrains}) {
    for (const std::string& name : names) {
      if (const Meaning* meaning = find(name)) return meaning;
    }
  }
  if (!with_decor_) return nullptr;
  // Where terrains share a tile, wall comes first and floor last.
  const Meaning* best = nullptr;
  for (const std::string& name : terrains_on(id, builder_.catalog())) {
    const Meaning* meaning = find(name);
    if (meaning && (!best || best->value == Floor || meaning->value == Wall)) best = meaning;
  }
  return best;
}

bool TemplateReader::is_floor(TileId id) const {
  const Meaning* meaning = meaning_of(id);
  return meaning && meaning->value == Floor && !meaning->object;
}

Names TemplateReader::symbols() const {
  Names symbols;
  for (const auto& entry : meanings_) {
    if (letters_of(entry.first).size() == 1 && entry.first != " ") symbols.push_back(entry.first);
  }
  return symbols;
}

Template TemplateReader::read(const Value& room) {
  if (room.has("rows")) return from_rows(room["rows"]);
  const Value file = room["file"];
  Template drawn = from_drawing(file);
  if (with_decor_) {
    read_objects(file, drawn);
    drawn.decor = read_decor(file, drawn);
  } else {
    warn_of_losses(file);
  }
  return drawn;
}

Template TemplateReader::from_rows(const Value& rows) const {
  const std::vector<Value> lines = rows.items();
  std::size_t width = 0;
  for (const Value& line : lines) width = std::max(width, letters_of(line.text()).size());
  Template room = blank_template({static_cast<int>(width), static_cast<int>(lines.size())}, rows);
  for (int y = 0; y < std::ssize(lines); ++y) {
    for (int x = 0; const std::string& letter : letters_of(lines[y].text())) {
      const Meaning* meaning = find(letter);
      if (!meaning)
        lines[y].fail("\"{}\" is not in the legend, which has: {}", letter, join(symbols(), " "));
      room.cells(x, y) = meaning->value;
      if (meaning->object) add_object(*meaning->object, {x, y}, room);
      ++x;
    }
  }
  return room;
}

/// In each cell the topmost tile that the legend knows counts.
Template TemplateReader::from_drawing(const Value& file) const {
  const Drawing& layers = builder_.catalog().drawing(file);
  const Rect area = layers[0].tiles.rect();
  Template room = blank_template(area.size(), file);
  for_each_in(area, [&](int x, int y) {
    const Meaning* meaning = nullptr;
    TileId drawn = 0;
    bool hides_meaning = false;
    for (const DrawnLayer& layer : layers) {
      const Meaning* own = meaning_of(layer.tiles(x, y));
      if (with_decor_ && layer.look.is_hidden) {
        hides_meaning |= own != nullptr;
        continue;
      }
      if (layer.tiles(x, y) != 0) drawn = layer.tiles(x, y);
      if (own) meaning = own;
    }
    if (drawn != 0 && !meaning) {
      file.fail(
          "the tile {} in cell {},{} has no name, tag or terrain that is in the legend, such as "
          "wall, floor or door{}",
          builder_.catalog().reference(drawn), x, y,
          hides_meaning ? "; a hidden layer has one there, but hidden layers are not read"
                        : "; " + legend_advice(drawn, builder_.catalog()));
    }
    if (!meaning) return;
    room.cells(x - area.x, y - area.y) = meaning->value;
    if (meaning->object) add_object(*meaning->object, {x - area.x, y - area.y}, room);
  });
  return room;
}

/// Decor is a tile that the legend does not know, or floor that lies on floor, like a carpet.
bool TemplateReader::has_decor(const DrawnLayer& layer, const Drawing& layers) const {
  if (layer.look.is_hidden) return false;
  const std::span beneath(layers.data(), &layer);
  bool found = false;
  for_each_in(layer.tiles.rect(), [&](int x, int y) {
    const TileId tile = layer.tiles(x, y);
    const auto has_floor = [&](const DrawnLayer& lower) {
      return !lower.look.is_hidden && is_floor(lower.tiles(x, y));
    };
    found |= tile != 0 &&
             (!meaning_of(tile) || (is_floor(tile) && std::ranges::any_of(beneath, has_floor)));
  });
  return found;
}

/// Furniture is an unknown tile on top of the floor, unless its layer covers all of that and so is
/// the floor's own look. A mark may stand on it.
void TemplateReader::find_furniture(const Drawing& layers, const Template& room,
                                    Decor& decor) const {
  const Rect area = layers[0].tiles.rect();
  Cells topmost(room.cells.rect(), 0);
  for (const DrawnLayer& layer : layers) {
    if (layer.look.is_hidden) continue;
    const auto tile_at = [&](int x, int y) { return layer.tiles(area.x + x, area.y + y); };
    bool covers_floor = true;
    for_each_in(topmost.rect(), [&](int x, int y) {
      covers_floor &= room.cells(x, y) != Floor || tile_at(x, y) != 0;
    });
    for_each_in(topmost.rect(), [&](int x, int y) {
      const TileId tile = tile_at(x, y);
      if (tile != 0) topmost(x, y) = covers_floor || meaning_of(tile) ? 0 : tile;
    });
  }
  for (const Object& object : room.objects + room.marks) topmost(object.cell.x, object.cell.y) = 0;

  decor.furniture = Cells(topmost.rect(), 0);
  for_each_in(topmost.rect(), [&](int x, int y) {
    const TileId tile = topmost(x, y);
    if (tile == 0 || room.cells(x, y) != Floor) return;
    decor.furniture(x, y) = 1;
    if (!decor.remark.empty()) return;
    decor.remark =
        fmt::format("; the tile {} in cell {},{} counts as furniture on the floor, unless you {}",
                    builder_.catalog().reference(tile), area.x + x, area.y + y,
                    legend_advice(tile, builder_.catalog()));
  });
}

/// A layer with decor is kept whole, so a crate that counts as wall keeps its picture. Doors and
/// objects are drawn by their own means.
std::shared_ptr<const Decor> TemplateReader::read_decor(const Value& file, const Template& room) {
  const Drawing& layers = builder_.catalog().drawing(file);
  Decor decor;
  std::ptrdiff_t above = 0;
  for (const DrawnLayer& layer : layers) {
    if (!has_decor(layer, layers)) continue;
    std::string plain = layer.name.empty() ? "decor" : lowercase(layer.name);
    std::ranges::replace(plain, '/', ' ');
    const std::string name =
        free_name(plain, [&](const std::string& other) { return decor.layers.contains(other); });

    const Rect area = layer.tiles.rect();
    Cells& tiles = decor.layers[name] = Cells({0, 0, area.width, area.height});
    std::ranges::transform(layer.tiles.values(), tiles.values().begin(), [&](TileId tile) {
      const Meaning* meaning = meaning_of(tile);
      return meaning && (meaning->object || meaning->value == Door) ? TileId{0} : tile;
    });
    auto known = std::ranges::find(decor_, name, &decltype(decor_)::value_type::first);
    if (known == decor_.end())
      known = decor_.insert(decor_.begin() + above, {name, layer.look.style});
    above = known - decor_.begin() + 1;
  }
  if (decor.layers.empty()) return nullptr;
  find_furniture(layers, room, decor);
  return std::make_shared<const Decor>(std::move(decor));
}

void TemplateReader::read_objects(const Value& file, Template& room) {
  const Rect area = builder_.catalog().drawing(file)[0].tiles.rect();
  for (const DrawnObject& drawn : builder_.catalog().drawn_objects(file)) {
    if (drawn.layer.is_hidden) continue;
    const std::string& type = drawn.type;
    const Rect cells = drawn.cells;
    const Cell cell{cells.x - area.x, cells.y - area.y};
    if (!room.cells.rect().contains(cell) || room.cells(cell.x, cell.y) == Outside)
      file.fail("the object \"{}\" in cell {},{} lies outside the room", type, cells.x, cells.y);
    if (equal_ignoring_case(type, "room"))
      file.fail(
          "the stage places every \"room\" itself; give the object in cell {},{} another class",
          cells.x, cells.y);
    Object object{type, {}, drawn.tile, cells.size(), drawn.properties};
    if (object.tile == 0) object.tile = tiles_.of({object.name(), type});
    add_object(object, cell, room);
    if (!is_mark(object)) add_sort(object, drawn_sorts_);
  }
  for (const Object& mark : room.marks) {
    if (room.is_free(mark.cell)) continue;
    file.fail("the \"{}\" in cell {},{} needs a cell of floor to itself", mark.type,
              area.x + mark.cell.x, area.y + mark.cell.y);
  }
}

void TemplateReader::warn_of_losses(const Value& file) const {
  Names faults;
  const Drawing& layers = builder_.catalog().drawing(file);
  for (const DrawnLayer& layer : layers) {
    const auto counts = [&](TileId tile) { return meaning_of(tile) != nullptr; };
    if (has_decor(layer, layers))
      faults.push_back(fmt::format("the decor of the layer \"{}\" is dropped", layer.name));
    if (layer.look.is_hidden && std::ranges::any_of(layer.tiles.values(), counts))
      faults.push_back(fmt::format("the hidden layer \"{}\" is read", layer.name));
  }
  const fs::path path = path_beside({}, file.text());
  if (is_document(path) && holds_objects(builder_.assets().document(path)))
    faults.emplace_back("the objects are dropped");
  if (faults.empty()) return;
  builder_.warn(file.path(), join(faults, ", and ") +
                                 R"(; "drawings": "shown" takes the map as Tiled shows it)");
}

Layer TemplateReader::plan(const Fittings& fittings, const Names& kinds) const {
  Objects sorts = fittings.sorts(kinds);
  for (const auto& [symbol, meaning] : meanings_) {
    if (meaning.object && std::ranges::count(sorts, *meaning.object) == 0)
      sorts.push_back(*meaning.object);
  }
  return {.type = LayerType::Classes,
          .pass = 0,
          .classes = classes_,
          .sorts = sorts + drawn_sorts_,
          .claimable = fittings.slots,
          .decor = decor_};
}

}  // namespace seedmap::plans
