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

}  // namespace

Adjacency wang_adjacency(std::string name, Names terrains, std::vector<WangTile> tiles) {
  Adjacency rules;
  rules.name = std::move(name);
  rules.terrains = std::move(terrains);
  rules.by_corners = true;

  // The order of a file's lines must not reach the map.
  std::stable_sort(tiles.begin(), tiles.end(),
                   [](const WangTile& a, const WangTile& b) { return a.index < b.index; });
  std::map<WangId, std::size_t> shapes;
  std::map<std::array<int, 3>, int> sockets;
  for (const WangTile& tile : tiles) {
    const auto [entry, is_new] = shapes.emplace(tile.terrains, shapes.size());
    if (is_new) rules.shapes.emplace_back().terrains = tile.terrains;
    Shape& shape = rules.shapes[entry->second];
    shape.tiles.push_back(tile.index);
    for (const Side side : all_sides) {
      const std::array<int, 3> along = terrains_along(tile.terrains, side);
      shape.sockets[side] = sockets.emplace(along, sockets.size()).first->second;
      if (along[1] != 0) rules.by_corners = false;
    }
  }

  rules.socket_count = static_cast<int>(sockets.size());
  for (int socket = 0; socket < rules.socket_count; ++socket) {
    rules.across.emplace_back(socket, socket);
  }
  rules.down = rules.across;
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
