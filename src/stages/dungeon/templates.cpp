#include "stages/dungeon/templates.h"

#include "stages/dungeon/pattern.h"

namespace seedmap::dungeon {
namespace {

constexpr int max_template_side = 128;

Pattern blank_pattern(Size size, const Value& place) {
  if (std::max(size.width, size.height) > max_template_side) {
    place.fail("this is past a template's limit of {} cells a side", max_template_side);
  }
  return {Cells({0, 0, size.width, size.height}, Outside)};
}

void put(const Legend::Meaning& meaning, Cell cell, Pattern& pattern) {
  pattern.cells(cell.x, cell.y) = meaning.value;
  if (meaning.object) pattern.objects.emplace_back(*meaning.object).cell = cell;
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

Pattern from_rows(const Value& rows, const Legend& legend) {
  const std::vector<Value> lines = rows.items();
  std::size_t width = 0;
  for (const Value& line : lines) width = std::max(width, letters_of(line.text()).size());
  Pattern pattern = blank_pattern({static_cast<int>(width), static_cast<int>(lines.size())}, rows);
  for (int y = 0; y < std::ssize(lines); ++y) {
    for (int x = 0; const std::string& letter : letters_of(lines[y].text())) {
      const Legend::Meaning* meaning = legend.find(letter);
      if (!meaning)
        lines[y].fail("\"{}\" is not in the legend, which has: {}", letter,
                      join(legend.symbols(), " "));
      put(*meaning, {x++, y}, pattern);
    }
  }
  return pattern;
}

const Legend::Meaning* meaning_of(TileId id, const Legend& legend, const Catalog& catalog) {
  if (id == 0) return nullptr;
  const Tile& laid = catalog.tile(id);
  const Tile& tile = laid.original ? catalog.tileset_of(id).tiles[*laid.original] : laid;
  for (const Names& names : {Names{tile.name}, tile.tags, tile.terrains}) {
    for (const std::string& name : names) {
      if (const Legend::Meaning* meaning = legend.find(name)) return meaning;
    }
  }
  return nullptr;
}

/// In each cell the topmost tile that the legend knows counts.
Pattern from_drawing(const Value& file, const Legend& legend, const Catalog& catalog) {
  const Drawing& layers = catalog.drawing(file);
  const Rect area = layers[0].tiles.rect();
  Pattern pattern = blank_pattern(area.size(), file);
  for_each_in(area, [&](int x, int y) {
    const Legend::Meaning* meaning = nullptr;
    TileId drawn = 0;
    for (const DrawnLayer& layer : layers) {
      if (layer.tiles(x, y) != 0) drawn = layer.tiles(x, y);
      if (const auto* own = meaning_of(layer.tiles(x, y), legend, catalog)) meaning = own;
    }
    if (drawn != 0 && !meaning) {
      file.fail(
          "the tile {} in cell {},{} has no name, tag or terrain that is in the legend, such as "
          "wall, floor or door",
          catalog.reference(drawn), x, y);
    }
    if (meaning) put(*meaning, {x - area.x, y - area.y}, pattern);
  });
  return pattern;
}

}  // namespace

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
      "words."};
}

Legend::Legend(const Value& written, ObjectTiles& tiles) {
  const auto define = [&](const Names& symbols, const std::string& name,
                          const std::string& object) {
    if (!find_name(classes_, name)) classes_.push_back(name);
    Meaning meaning{static_cast<std::uint16_t>(1 + *find_name(classes_, name))};
    if (!object.empty()) meaning.object = Object{object, {}, tiles.of({object})};
    for (const std::string& symbol : symbols) meanings_[symbol] = meaning;
  };
  meanings_[" "] = {Outside};
  define({"#", "wall"}, "wall", "");
  define({".", "floor"}, "floor", "");
  define({"+", "door"}, "door", "");
  define({"~", "water"}, "water", "");
  define({"o", "obstacle"}, "wall", "obstacle");
  define({"^", "trap"}, "floor", "trap");
  define({"*", "poi"}, "floor", "poi");
  for (const auto& [symbol, entry] : written.entries()) {
    const std::string object = entry.has("object") ? entry["object"].text() : "";
    if (find_name({"entrance", "exit", "door", "key", "room"}, object)) {
      entry["object"].fail("the dungeon places every \"{}\" itself; choose another name", object);
    }
    define({symbol}, entry["class"].text(), object);
  }
}

Objects Legend::sorts() const {
  Objects sorts;
  for (const auto& [symbol, meaning] : meanings_) {
    if (meaning.object && std::ranges::count(sorts, *meaning.object) == 0)
      sorts.push_back(*meaning.object);
  }
  return sorts;
}

const Legend::Meaning* Legend::find(const std::string& symbol) const {
  // A word may have any letter case, but O and o are two symbols.
  auto found = meanings_.find(symbol);
  if (found == meanings_.end() && symbol.size() > 1) found = meanings_.find(lowercase(symbol));
  return found == meanings_.end() ? nullptr : &found->second;
}

Names Legend::symbols() const {
  Names symbols;
  for (const auto& entry : meanings_) {
    if (letters_of(entry.first).size() == 1 && entry.first != " ") symbols.push_back(entry.first);
  }
  return symbols;
}

std::vector<std::shared_ptr<const Pattern>> read_template(const Value& room, const Legend& legend,
                                                          int least_free, const Catalog& catalog) {
  const Value place = room[room.has("rows") ? "rows" : "file"];
  const Pattern drawn =
      room.has("rows") ? from_rows(place, legend) : from_drawing(place, legend, catalog);
  check_pattern(drawn, least_free, place);
  const int symmetry = read_symmetry(room["symmetry"]);
  std::vector<std::shared_ptr<const Pattern>> patterns;
  for (Orientation orientation = 0; orientation < orientation_count; ++orientation) {
    if (!within_symmetry(orientation, symmetry)) continue;
    patterns.push_back(std::make_shared<Pattern>(finished_pattern(drawn, orientation)));
  }
  return patterns;
}

}  // namespace seedmap::dungeon
