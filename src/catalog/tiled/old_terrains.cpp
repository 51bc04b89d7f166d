#include "catalog/tiled/old_terrains.h"

#include "catalog/adjacency.h"

namespace seedmap {
namespace {

std::string listed_id(const WangId& id) {
  Names numbers;
  for (const int terrain : id) numbers.push_back(std::to_string(terrain));
  return join(numbers, ",");
}

Element& add_wang_tile(Element& set, const Element& source, const std::string& tile,
                       const WangId& id) {
  Element& added = set.add("wangtile").set("tileid", tile).set("wangid", listed_id(id));
  added.place = source.place;
  return added;
}

void add_color(Element& set, Element color) {
  color.name = "wangcolor";
  color.attributes.insert({{"color", "#ff0000"}, {"tile", "-1"}, {"probability", "1"}});
  set.children.push_back(std::move(color));
}

Element from_terrain_types(const Element& tileset) {
  Element set{"wangset", {{"name", "Terrains"}, {"type", "corner"}, {"tile", "-1"}}};
  for (const Element& terrain : tileset.child("terraintypes").all("terrain"))
    add_color(set, terrain);
  const auto count = static_cast<int>(set.children.size());
  for (const Element& tile : tileset.all("tile")) {
    if (!tile.has("terrain")) continue;
    const Names parts = split(tile["terrain"], ",");
    WangId id{};
    for (std::size_t i = 0; const Corner corner : {TopLeft, TopRight, BottomLeft, BottomRight}) {
      const std::string part = parts.size() == 4 ? parts[i++] : "?";
      const int terrain = part.empty() ? -1 : parse_number<int>(part).value_or(count);
      if (terrain < -1 || terrain >= count) {
        tile.fail("terrain=\"{}\" is not four numbers below {}", tile["terrain"], count);
      }
      id[corner] = terrain + 1;
    }
    add_wang_tile(set, tile, tile["id"], id);
  }
  return set;
}

/// One hexadecimal number in XML, lowest digit first, and a list in JSON.
WangId old_wang_id(const Element& tile) {
  const std::string text = lowercase(trimmed(tile["wangid"]));
  WangId id{};
  std::uint32_t digits = 0;
  const char* end = text.data() + text.size();
  if (text.starts_with("0x") && std::from_chars(text.data() + 2, end, digits, 16).ptr == end) {
    for (int position = 0; position < 8; ++position) id[position] = digits >> 4 * position & 15;
    return id;
  }
  const Names parts = split(text, ",");
  for (std::size_t position = 0; position < 8; ++position) {
    const auto terrain = parse_number<std::uint8_t>(parts.size() == 8 ? parts[position] : "");
    if (!terrain) tile.fail("wangid=\"{}\" is not like 0x10201020", tile["wangid"]);
    id[position] = *terrain;
  }
  return id;
}

/// Edges and corners each had their own list of colours.
Element from_two_color_lists(const Element& old) {
  Element set{old.name, old.attributes};
  for (const Element& color : old.all("wangedgecolor")) add_color(set, color);
  const auto edge_count = static_cast<int>(set.children.size());
  for (const Element& color : old.all("wangcornercolor")) add_color(set, color);
  set.set("type", edge_count == 0 ? "corner" : old.child("wangcornercolor") ? "mixed" : "edge");
  for (const Element& tile : old.all("wangtile")) {
    WangId id = old_wang_id(tile);
    for (int corner = 1; corner < 8; corner += 2) id[corner] += id[corner] == 0 ? 0 : edge_count;
    Element& added = add_wang_tile(set, tile, tile["tileid"], id);
    for (const char* flip : {"hflip", "vflip", "dflip"}) {
      if (tile.flag(flip)) added.set(flip, true);
    }
  }
  return set;
}

/// Some files have today's colours, and ids that are still hexadecimal.
Element with_listed_ids(Element set) {
  for (Element& tile : set.children) {
    if (equal_ignoring_case(trimmed(tile["wangid"]).substr(0, 2), "0x"))
      tile.set("wangid", listed_id(old_wang_id(tile)));
  }
  return set;
}

}  // namespace

Element modern_wang_sets(const Element& tileset) {
  Element sets{"wangsets"};
  if (tileset.child("terraintypes")) sets.children.push_back(from_terrain_types(tileset));
  for (const Element& set : tileset.child("wangsets").all("wangset")) {
    const bool is_old = set.child("wangcornercolor") || set.child("wangedgecolor");
    sets.children.push_back(is_old ? from_two_color_lists(set) : with_listed_ids(set));
  }
  return sets;
}

}  // namespace seedmap
