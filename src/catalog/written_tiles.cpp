#include "catalog/written_tiles.h"

#include <map>

namespace seedmap {
namespace {

/// Gathers the tiles that have `edges` or `corners` into one Wang set.
class LabelledTiles {
 public:
  void add(int index, const Value& entry) {
    if (!entry.has("edges") && !entry.has("corners")) return;
    const std::pair form(entry.has("edges"), entry.has("corners"));
    if (tiles_.empty()) form_ = form;
    if (form != form_) entry.fail("give all tiles of a set \"edges\", or \"corners\", or both");
    WangTile& tile = tiles_.emplace_back(WangTile{index, {}});
    if (entry.has("edges")) place(entry["edges"].names(), 0, tile.terrains);
    if (entry.has("corners")) place(entry["corners"].names(), TopLeft, tile.terrains);
  }

  void add_rules_to(Tileset& tileset) const {
    if (!tiles_.empty()) tileset.rules.push_back(wang_adjacency("labels", labels_, tiles_));
  }

 private:
  void place(const Names& labels, int position, WangId& id) {
    for (const std::string& label : labels) {
      const auto [entry, is_new] = numbers_.emplace(lowercase(label), labels_.size() + 1);
      if (is_new) labels_.push_back(label);
      id[position] = entry->second;
      position = (position + 2) % 8;
    }
  }

  std::pair<bool, bool> form_;
  Names labels_;
  std::map<std::string, int> numbers_;
  std::vector<WangTile> tiles_;
};

int index_in_sheet(const std::string& name, const Value& entry, const Tileset& tileset) {
  if (entry.is_text() || entry.has("color")) entry.fail("a colour cannot be mixed with a \"file\"");
  if (entry.is_object() && !entry.has("index")) {
    const std::optional<int> index = tileset.find(name);
    if (!index) entry.fail("the file has no tile of this name, so give its \"index\"");
    return *index;
  }
  const Value index = entry.is_object() ? entry["index"] : entry;
  if (index.integer() >= tileset.original_count()) {
    index.fail("there is no tile {}; the last is {}", index.integer(),
               tileset.original_count() - 1);
  }
  return index.integer();
}

}  // namespace

Type written_tiles_type() {
  using namespace type;
  const Type index = integer(0, max_tiles - 1);
  const Type labels = list(text("label"), 4, 4);
  const Type tile = record({
      {"index", index, optional,
       "Its place in the file, from 0, row by row. Leave it out if the file has this name "
       "already."},
      {"color", text("colour"), optional,
       "`#rgb`, `#rrggbb` or `#rrggbbaa`, in a tileset without a file."},
      {"tags", texts("tag"), optional, "Names for `where` to select it by."},
      {"weight", weight(), optional,
       "How often `wfc` picks it. Otherwise the file's weight, or 1."},
      {"footprint", pair(1, max_footprint_side), optional,
       "Columns and rows of the sheet, from this tile on, that `scatter` places as one."},
      {"edges", labels, optional,
       "Labels of the top, right, bottom and left. `wfc` joins equal labels."},
      {"corners", labels, optional,
       "Terrains at the top left, top right, bottom right and bottom left."},
  });
  return table("name", either(either(index, text("colour")), tile));
}

Tileset color_tiles(const Value& tiles) {
  Tileset tileset;
  for (const auto& [name, entry] : tiles.entries()) {
    if (!entry.is_text() && (!entry.has("color") || entry.has("index"))) {
      entry.fail("in a tileset without a \"file\", a tile has a \"color\" and no index");
    }
    const Value text = entry.is_text() ? entry : entry["color"];
    const std::optional<Rgba> color = parse_color(text.text());
    if (!color) text.fail("\"{}\" is not a colour such as \"#3a7d44\"", text.text());
    tileset.tiles.push_back({name, Image({1, 1}, *color)});
  }
  return tileset;
}

void describe_tiles(const Value& tiles, Tileset& tileset) {
  const auto entries = tiles.entries();
  if (entries.empty()) return;
  tileset.index_names();
  LabelledTiles labelled;
  std::map<int, std::string> described;
  for (const auto& [name, entry] : entries) {
    const int index = tileset.has_art() ? index_in_sheet(name, entry, tileset)
                                        : static_cast<int>(described.size());
    if (!described.emplace(index, name).second) {
      entry.fail("tile {} is described already, as \"{}\"", index, described[index]);
    }
    Tile& tile = tileset.tiles[index];
    if (!entry.is_object() || entry.has("index")) tile.name = name;
    if (entry.has("weight")) tile.weight = entry["weight"].weight();
    if (entry.has("footprint")) tile.footprint = entry["footprint"].size();
    if (entry.has("tags")) {
      for (const Value& tag : entry["tags"].items()) tile.tags.push_back(tag.text());
    }
    labelled.add(index, entry);
  }
  labelled.add_rules_to(tileset);
}

}  // namespace seedmap
