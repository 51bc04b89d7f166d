#include "catalog/godot/terrains.h"

#include <set>

#include "core/error.h"

namespace seedmap::godot {
namespace {

constexpr int max_sets = 256;
constexpr int max_terrains_in_set = 1024;

enum Mode { CornersAndSides, Corners, Sides };

/// In the order of a WangId. A diamond's top right side faces the row before it.
constexpr std::array square_bits = {
    "top_side",    "top_right_corner",   "right_side", "bottom_right_corner",
    "bottom_side", "bottom_left_corner", "left_side",  "top_left_corner"};
constexpr std::array diamond_bits = {"top_right_side", "right_corner",     "bottom_right_side",
                                     "bottom_corner",  "bottom_left_side", "left_corner",
                                     "top_left_side",  "top_corner"};

/// Godot lets terrains share a name, or have none.
Names terrain_names(const Resource& tile_set, int set) {
  Names names;
  std::set<std::string> taken = {no_terrain};
  for (int terrain = 0;; ++terrain) {
    const std::string key = fmt::format("terrain_set_{}/terrain_{}/", set, terrain);
    if (!tile_set.find(key + "name") && !tile_set.find(key + "color")) return names;
    if (terrain == max_terrains_in_set)
      refuse("{}: terrain set {} has more than the limit of {} terrains", tile_set.path().string(),
             set, max_terrains_in_set);
    std::string name(trimmed(tile_set.text(key + "name")));
    if (name.empty()) name = fmt::format("Terrain {}", terrain);
    while (!taken.insert(lowercase(name)).second) name += fmt::format(" {}", terrain);
    names.push_back(std::move(name));
  }
}

}  // namespace

TerrainSets::TerrainSets(const Resource& tile_set, bool is_isometric)
    : is_isometric_(is_isometric) {
  for (int set = 0;; ++set) {
    const std::string key = fmt::format("terrain_set_{}/mode", set);
    Names terrains = terrain_names(tile_set, set);
    if (!tile_set.find(key) && terrains.empty()) break;
    if (set == max_sets)
      refuse("{}: the TileSet has more than the limit of {} terrain sets", tile_set.path().string(),
             max_sets);
    const int mode = tile_set.integer(key, CornersAndSides, Sides, CornersAndSides);
    sets_.push_back({mode != Sides, mode != Corners, std::move(terrains)});
  }
}

void TerrainSets::add(int index, const Resource& source, const AtlasTile& tile) {
  // A tile may still name a set or a terrain that was removed.
  const auto number = [&](const std::string& key, std::size_t count) {
    const int written = source.integer(tile.keys + key, -1, 1 << 30, -1);
    return written < static_cast<int>(count) ? written + 1 : 0;
  };
  const int set_number = number("terrain_set", sets_.size());
  if (set_number == 0) return;
  Set& set = sets_[set_number - 1];
  MarkedTile marked{{index, set.throughout(1)}, number("terrain", set.terrains.size())};
  for (std::size_t position = 0; position < square_bits.size(); ++position) {
    const std::string bit = (is_isometric_ ? diamond_bits : square_bits)[position];
    int& terrain = marked.sides.terrains[position];
    if (terrain != 0) terrain = number("terrains_peering_bit/" + bit, set.terrains.size());
  }
  set.tiles.push_back(marked);
}

std::set<int> TerrainSets::MarkedTile::terrains() const {
  std::set<int> all(sides.terrains.begin(), sides.terrains.end());
  all.insert(centre);
  all.erase(0);
  return all;
}

TerrainSets::Set TerrainSets::Set::part(bool corners, bool edges) const {
  // For edges and then corners, the terrains of the tiles that have any mark there.
  std::array<std::set<int>, 2> marked;
  for (const MarkedTile& tile : tiles) {
    for (std::size_t position = 0; position < 8; ++position) {
      if (tile.sides.terrains[position] != 0) marked[position % 2].merge(tile.terrains());
    }
  }
  const auto belongs = [&](const MarkedTile& tile) {
    const auto is_among = [&](const std::set<int>& some) {
      return std::ranges::any_of(tile.terrains(), [&](int each) { return some.contains(each); });
    };
    const bool has_edges = is_among(marked[0]);
    const bool has_corners = is_among(marked[1]);
    return has_edges == has_corners ? corners && edges
                                    : has_corners == corners && has_edges == edges;
  };
  Set chosen{corners, edges};
  std::map<int, int> numbers = {{0, 0}};
  for (const MarkedTile& tile : tiles) {
    if (!belongs(tile)) continue;
    chosen.tiles.push_back(tile);
    for (const int terrain : tile.terrains()) numbers[terrain] = 0;
  }
  for (auto& [terrain, number] : numbers) {
    if (terrain != 0) chosen.terrains.push_back(terrains[terrain - 1]);
    number = static_cast<int>(chosen.terrains.size());
  }
  for (MarkedTile& tile : chosen.tiles) {
    tile.centre = numbers[tile.centre];
    for (int& terrain : tile.sides.terrains) terrain = numbers[terrain];
  }
  return chosen;
}

WangId TerrainSets::Set::throughout(int terrain) const {
  WangId id{};
  for (int position = 0; position < 8; ++position) {
    if (position % 2 == 0 ? on_edges : on_corners) id[position] = terrain;
  }
  return id;
}

std::vector<WangTile> TerrainSets::Set::wang_tiles() const {
  std::set<int> on_some_border;
  for (const MarkedTile& tile : tiles)
    on_some_border.insert(tile.sides.terrains.begin(), tile.sides.terrains.end());

  std::vector<WangTile> usable;
  for (const auto& [sides, centre] : tiles) {
    const int around = std::ranges::max(sides.terrains);
    // An island of one cell has the border of plain ground, and would be strewn all over that.
    const bool is_island = sides.terrains == throughout(around) && centre != 0 && centre != around;
    if (around != 0 && !is_island) usable.push_back(sides);
    // A terrain that is marked at centres alone is plain ground, in several variants.
    if (around == 0 && centre != 0 && !on_some_border.contains(centre))
      usable.push_back({sides.index, throughout(centre)});
  }
  return usable;
}

std::set<std::pair<int, int>> TerrainSets::Set::surroundings() const {
  std::set<std::pair<int, int>> pairs;
  const int outside = static_cast<int>(terrains.size()) + 1;
  for (const auto& [sides, centre] : tiles) {
    for (int position = 0; on_edges && centre != 0 && position < 8; position += 2) {
      const int beside = sides.terrains[position];
      if (beside != centre) pairs.emplace(centre, beside == 0 ? outside : beside);
    }
  }
  return pairs;
}

std::vector<Adjacency> TerrainSets::rules() const {
  std::vector<Adjacency> all;
  for (std::size_t i = 0; i < sets_.size(); ++i) {
    const Set& whole = sets_[i];
    std::vector<Set> parts = {whole};
    if (whole.on_corners && whole.on_edges)
      parts = {whole.part(true, true), whole.part(true, false), whole.part(false, true)};
    const std::size_t before = all.size();
    for (const Set& part : parts) {
      std::vector<WangTile> tiles = part.wang_tiles();
      if (tiles.empty()) continue;
      const char* ending = all.size() == before ? "" : part.on_corners ? " corners" : " sides";
      all.push_back(
          wang_adjacency(fmt::format("set {}{}", i, ending), part.terrains, std::move(tiles)));
      all.back().surroundings = part.surroundings();
    }
  }
  return all;
}

}  // namespace seedmap::godot
