#include "stages/room_templates.h"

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
    if (letters.empty() || (byte & 0xC0) != 0x80) letters.emplace_back();
    letters.back() += byte;
  }
  return letters;
}

bool holds_objects(const Element& group) {
  return std::ranges::any_of(group.children, [](const Element& child) {
    return child.name == "object" ||
           ((child.name == "group" || child.name == "objectgroup") && holds_objects(child));
  });
}

}  // namespace

Template Template::laid_down(Rect box, Orientation orientation, const Catalog& catalog) const {
  const auto laid = [&](Cell cell) {
    return oriented_cell({cell.x - box.x, cell.y - box.y}, box.size(), orientation);
  };
  const auto laid_cells = [&](const Cells& from) {
    const bool sideways = orientation % 2 == 1;
    Cells to({0, 0, sideways ? box.height : box.width, sideways ? box.width : box.height}, 0);
    for_each_in(box.overlap(from.rect()), [&](int x, int y) {
      to(laid({x, y}).x, laid({x, y}).y) = from(x, y);
    });
    return to;
  };
  const auto laid_objects = [&](Objects all) {
    for (Object& object : all) {
      const Rect covered =
          box.overlap({object.cell.x, object.cell.y, object.size.width, object.size.height});
      const Rect turned =
          square_around(laid(object.cell), 0)
              .joined(square_around(laid({covered.right() - 1, covered.bottom() - 1}), 0));
      object.cell = {turned.x, turned.y};
      object.size = turned.size();
    }
    return all;
  };
  Template room{laid_cells(cells), laid_objects(objects), laid_objects(marks)};
  if (!decor) return room;
  Decor layers;
  for (const auto& [name, tiles] : *decor) {
    for (TileId& tile : (layers[name] = laid_cells(tiles)).values())
      tile = tile == 0 ? tile : catalog.oriented(tile, orientation);
  }
  room.decor = std::make_shared<const Decor>(std::move(layers));
  return room;
}

void Template::stamp(Cell corner, FloorPlan& floor) const {
  const Rect area =
      floor.cells.rect().overlap({corner.x, corner.y, cells.rect().width, cells.rect().height});
  for (int y = area.y; y < area.bottom(); ++y)
    std::copy_n(&cells(area.x - corner.x, y - corner.y), area.width, &floor.cells(area.x, y));
  const auto add = [&](const Objects& from, Objects& to) {
    for (const Object& object : from) {
      const Cell cell{corner.x + object.cell.x, corner.y + object.cell.y};
      if (area.contains(cell)) to.emplace_back(object).cell = cell;
    }
  };
  add(objects, floor.objects);
  add(marks, floor.marks);
  if (decor) floor.interior.decor.push_back({corner, decor});
}

bool Template::is_free(Cell cell) const {
  return cells(cell.x, cell.y) == Floor && std::ranges::count(objects, cell, &Object::cell) == 0;
}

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

std::vector<DrawingRequest> template_drawings(const Value& settings, bool with_decor) {
  std::vector<DrawingRequest> requests;
  for (const auto& [kind, room] : settings["rooms"].entries()) {
    if (!room.has("file")) continue;
    requests.push_back({.file = room["file"],
                        .symmetry = with_decor ? read_symmetry(room["symmetry"]) : 1,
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
  const Catalog& catalog = builder_.catalog();
  const Tile& laid = catalog.tile(id);
  const Tile& tile = laid.original ? catalog.tileset_of(id).tiles[*laid.original] : laid;
  for (const Names& names : {Names{tile.name}, tile.tags, tile.terrains}) {
    for (const std::string& name : names) {
      if (const Meaning* meaning = find(name)) return meaning;
    }
  }
  return nullptr;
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
    drawn.decor = read_decor(file);
    read_objects(file, drawn);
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
          hides_meaning ? "; a hidden layer has one there, but hidden layers are not read" : "");
    }
    if (!meaning) return;
    room.cells(x - area.x, y - area.y) = meaning->value;
    if (meaning->object) add_object(*meaning->object, {x - area.x, y - area.y}, room);
  });
  return room;
}

bool TemplateReader::has_decor(const DrawnLayer& layer) const {
  return !layer.look.is_hidden && std::ranges::any_of(layer.tiles.values(), [&](TileId tile) {
    return tile != 0 && !meaning_of(tile);
  });
}

/// A layer with decor is kept whole, so a crate that counts as wall keeps its picture. Doors and
/// objects are drawn by their own means.
std::shared_ptr<const Decor> TemplateReader::read_decor(const Value& file) {
  Decor decor;
  std::ptrdiff_t above = 0;
  for (const DrawnLayer& layer : builder_.catalog().drawing(file)) {
    if (!has_decor(layer)) continue;
    std::string plain = layer.name.empty() ? "decor" : lowercase(layer.name);
    std::ranges::replace(plain, '/', ' ');
    std::string name = plain;
    for (int number = 2; decor.contains(name); ++number) name = fmt::format("{} {}", plain, number);

    const Rect area = layer.tiles.rect();
    Cells& tiles = decor[name] = Cells({0, 0, area.width, area.height});
    std::ranges::transform(layer.tiles.values(), tiles.values().begin(), [&](TileId tile) {
      const Meaning* meaning = meaning_of(tile);
      return meaning && (meaning->object || meaning->value == Door) ? TileId{0} : tile;
    });
    auto known = std::ranges::find(decor_, name, &decltype(decor_)::value_type::first);
    if (known == decor_.end())
      known = decor_.insert(decor_.begin() + above, {name, layer.look.style});
    above = known - decor_.begin() + 1;
  }
  return decor.empty() ? nullptr : std::make_shared<const Decor>(std::move(decor));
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
    const auto is_alike = [&](const Object& sort) {
      return sort.type == object.type && sort.title() == object.title();
    };
    if (!is_mark(object) && std::ranges::none_of(drawn_sorts_, is_alike))
      drawn_sorts_.push_back(object);
  }
  for (const Object& mark : room.marks) {
    if (room.is_free(mark.cell)) continue;
    file.fail("the \"{}\" in cell {},{} needs a cell of floor to itself", mark.type,
              area.x + mark.cell.x, area.y + mark.cell.y);
  }
}

void TemplateReader::warn_of_losses(const Value& file) const {
  Names faults;
  for (const DrawnLayer& layer : builder_.catalog().drawing(file)) {
    const auto counts = [&](TileId tile) { return meaning_of(tile) != nullptr; };
    if (has_decor(layer))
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
