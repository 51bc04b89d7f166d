#include "catalog/tiled/wang_sets.h"

#include <set>

#include "catalog/tiled/old_terrains.h"

namespace seedmap {
namespace {

WangId read_wang_id(const Element& tile, int terrain_count) {
  // Without `split`, whose list takes far longer to make than the numbers to read.
  std::string_view rest = tile["wangid"];
  WangId id{};
  for (int& terrain : id) {
    const auto end = &terrain == &id.back() ? rest.end() : std::find(rest.begin(), rest.end(), ',');
    terrain = parse_number<int>(trimmed(rest.substr(0, end - rest.begin()))).value_or(-1);
    if (terrain < 0 || terrain > terrain_count) {
      tile.fail("wangid=\"{}\" is not eight numbers from 0 to {}", tile["wangid"], terrain_count);
    }
    rest.remove_prefix(std::min<std::size_t>(end - rest.begin() + 1, rest.size()));
  }
  return id;
}

/// A set whose type was changed keeps terrains in places that no longer count.
void clear_unused_positions(const std::string& type, WangId& id) {
  if (type != "corner" && type != "edge") return;
  for (int position = type == "corner" ? 0 : 1; position < 8; position += 2) id[position] = 0;
}

bool is_allowed(Orientation orientation, const Element& transformations) {
  const bool across = transformations.flag("hflip");
  const bool down = transformations.flag("vflip");
  if (transformations.flag("rotate")) return orientation < mirror || across || down;
  return orientation == mirror       ? across
         : orientation == mirror + 2 ? down
                                     : orientation == 2 && across && down;
}

void add_transformed(const Element& transformations, std::vector<WangTile>& tiles,
                     Tileset& tileset) {
  std::set<WangId> preferred;
  for (const WangTile& tile : tiles) {
    if (transformations.flag("preferuntransformed")) preferred.insert(tile.terrains);
  }
  std::ranges::stable_sort(tiles, {}, &WangTile::index);
  for (const WangTile& tile : std::vector(tiles)) {
    for (Orientation orientation = 1; orientation < orientation_count; ++orientation) {
      const WangId terrains = oriented_terrains(tile.terrains, orientation);
      if (!is_allowed(orientation, transformations) || preferred.contains(terrains)) continue;
      tiles.push_back({tileset.add_oriented(tile.index, orientation), terrains});
    }
  }
}

Adjacency read_wang_set(const Element& set, const Element& transformations, Tileset& tileset) {
  Names terrains;
  std::vector<double> probabilities = {1};
  for (const Element& color : set.all("wangcolor")) {
    terrains.push_back(color["name"].empty() ? std::to_string(terrains.size() + 1) : color["name"]);
    probabilities.push_back(color.weight("probability"));
  }
  std::vector<WangTile> tiles;
  const std::string& type = set["type"];
  for (const Element& tile : set.all("wangtile")) {
    const int index = tile.integer("tileid", 0, max_tiles);
    WangId id = read_wang_id(tile, static_cast<int>(terrains.size()));
    clear_unused_positions(type, id);
    if (id == WangId{}) continue;
    const Orientation laid =
        flipped_orientation(tile.flag("hflip"), tile.flag("vflip"), tile.flag("dflip"));
    tiles.push_back({tileset.add_oriented(index, laid), id});
  }
  if (transformations) add_transformed(transformations, tiles, tileset);

  Adjacency rules = wang_adjacency(set["name"], terrains, std::move(tiles));
  probabilities.resize(rules.terrains.size() + 1, 1);
  for (Shape& shape : rules.shapes) {
    for (const int terrain : shape.terrains) shape.bias *= probabilities[terrain];
  }
  return rules;
}

}  // namespace

void read_wang_sets(const Element& root, Tileset& tileset, Assets& assets) {
  Element sets = modern_wang_sets(root);
  for (Element& set : sets.children) {
    std::erase_if(set.children, [&](const Element& tile) {
      const int index = tile.integer("tileid", 0, max_tiles, 0);
      if (index < tileset.original_count()) return false;
      assets.warn(fmt::format("{}: the image has no tile {}; the image wins", tile.place, index));
      return true;
    });
    Adjacency rules = read_wang_set(set, root.child("transformations"), tileset);
    if (!rules.shapes.empty()) tileset.rules.push_back(std::move(rules));
    // Today's form has no flipped entries, so those cannot be exported again.
    std::erase_if(set.children, [&](const Element& tile) {
      return tile.flag("hflip") || tile.flag("vflip") || tile.flag("dflip");
    });
  }
  if (!sets.children.empty()) tileset.details.push_back(std::move(sets));
}

}  // namespace seedmap
