#include "catalog/adjacency.h"

#include <algorithm>
#include <map>

namespace seedmap {
namespace {

/// The terrains along a side, from the left or the top so that facing sides read alike.
std::array<int, 3> terrains_along(const WangId& id, Side side) {
  std::array<int, 3> along = {id[(2 * side + 7) % 8], id[2 * side], id[2 * side + 1]};
  if (side == Bottom || side == Left) std::swap(along[0], along[2]);
  return along;
}

/// Gives a name to the places that tiles leave unset, and a tile to an area of those.
void fill_unset_places(Adjacency& rules, std::vector<WangTile>& tiles) {
  const auto outside = static_cast<int>(rules.terrains.size()) + 1;
  WangTile empty{no_tile, {}};
  bool any_unset = false;
  for (int position = 0; position < 8; ++position) {
    if (!(position % 2 == 0 ? rules.on_edges : rules.on_corners)) continue;
    empty.terrains[position] = outside;
    for (WangTile& tile : tiles) {
      if (tile.terrains[position] != 0) continue;
      tile.terrains[position] = outside;
      any_unset = true;
    }
  }
  if (!any_unset) return;
  rules.terrains.emplace_back(no_terrain);
  tiles.push_back(empty);
}

}  // namespace

WangId oriented_terrains(const WangId& id, Orientation orientation) {
  WangId laid{};
  for (int position = 0; position < 8; ++position) {
    laid[position] = id[((orientation & mirror ? 8 - position : position) + 2 * orientation) % 8];
  }
  return laid;
}

void Adjacency::join_equal_sockets(int count) {
  socket_count = count;
  for (int socket = 0; socket < count; ++socket) across.emplace_back(socket, socket);
  down = across;
}

Adjacency wang_adjacency(std::string name, Names terrains, std::vector<WangTile> tiles) {
  Adjacency rules;
  rules.name = std::move(name);
  rules.terrains = std::move(terrains);
  for (const WangTile& tile : tiles) {
    for (int position = 0; position < 8; ++position) {
      (position % 2 == 0 ? rules.on_edges : rules.on_corners) |= tile.terrains[position] != 0;
    }
  }
  fill_unset_places(rules, tiles);

  // The order of a file's lines must not reach the map.
  std::stable_sort(tiles.begin(), tiles.end(),
                   [](const WangTile& a, const WangTile& b) { return a.index < b.index; });
  std::map<WangId, std::size_t> shapes;
  std::map<std::array<int, 3>, int> sockets;
  for (const WangTile& tile : tiles) {
    const auto [entry, is_new] = shapes.try_emplace(tile.terrains, shapes.size());
    if (is_new) rules.shapes.emplace_back().terrains = tile.terrains;
    Shape& shape = rules.shapes[entry->second];
    shape.tiles.push_back(tile.index);
    if (!is_new) continue;
    for (const Side side : all_sides) {
      const std::array<int, 3> along = terrains_along(tile.terrains, side);
      shape.sockets[side] = sockets.try_emplace(along, sockets.size()).first->second;
    }
  }
  rules.join_equal_sockets(static_cast<int>(sockets.size()));
  return rules;
}

int whole_terrain(const Shape& shape) {
  const int highest = *std::max_element(shape.terrains.begin(), shape.terrains.end());
  // A set colours corners, edges or both; the positions that it does not use are unset.
  const auto count = [&](int terrain, int first) {
    int found = 0;
    for (int position = first; position < 8; position += 2)
      found += shape.terrains[position] == terrain;
    return found;
  };
  const auto uniform = [&](int first) {
    return count(highest, first) == 4 || count(0, first) == 4;
  };
  return uniform(0) && uniform(1) ? highest : 0;
}

}  // namespace seedmap
