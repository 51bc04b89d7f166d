// Which tiles may touch, in one form for every source of rules.
#pragma once

#include <array>
#include <set>
#include <utility>
#include <vector>

#include "core/orientation.h"
#include "core/sides.h"
#include "core/text.h"
#include "random/weights.h"

namespace seedmap {

/// The terrain at a tile's top, top right, right and so on clockwise, as in Tiled.
/// Terrains count from 1, and 0 is unset.
using WangId = std::array<int, 8>;

/// Positions in a WangId. That of a side is twice the Side.
enum Corner { TopRight = 1, BottomRight = 3, BottomLeft = 5, TopLeft = 7 };

WangId oriented_terrains(const WangId& id, Orientation orientation);

/// The terrain outside a set that leaves it unset. Its whole tile is an empty cell.
constexpr const char* no_terrain = "none";

/// Stands for an empty cell among a tileset's indexes.
constexpr int no_tile = -1;

/// Tiles that fit the same neighbours. The solver places shapes, so variants cost it nothing.
struct Shape {
  /// Indexes in the tileset, until the catalog numbers its tiles; from then on, ids.
  std::vector<int> tiles;
  /// What each side offers a neighbour, by Side.
  std::array<int, 4> sockets{};
  WangId terrains{};
  /// Multiplies the weights of the tiles.
  double bias = 1;
  /// Of all its tiles, with the bias; set when the catalog numbers them.
  Weight weight = 0;
  /// From an example: whether it occurs in the bottom row, and in any other.
  bool on_ground = false;
  bool above_ground = false;
};

struct Adjacency {
  using SocketPairs = std::vector<std::pair<int, int>>;

  std::string name;
  std::vector<Shape> shapes;
  int socket_count = 0;
  /// A right side, and a left side that it may touch.
  SocketPairs across;
  /// A bottom, and a top that it may touch.
  SocketPairs down;
  /// The name of terrain 1 comes first.
  Names terrains;
  /// Where the terrains lie. A mixed set has both.
  bool on_corners = false;
  bool on_edges = false;
  /// Pairs of a terrain and one that its tiles show around it, if the file says so.
  std::set<std::pair<int, int>> surroundings;

  /// Above 1, shapes are overlapping patterns of this side, each shown as its top left tile.
  int pattern_side = 1;

  /// Calls `visit(own socket, neighbour's socket)` for every pair that may meet on `side`.
  template <class Visit>
  void for_each_pair(Side side, Visit visit) const {
    for (const auto& [first, second] : side == Left || side == Right ? across : down) {
      side == Right || side == Bottom ? visit(first, second) : visit(second, first);
    }
  }

  /// Lets each of `count` sockets meet its equal and no other.
  void join_equal_sockets(int count);
};

struct WangTile {
  int index;
  WangId terrains;
};

/// Two tiles may touch where the terrains along their shared side are equal.
Adjacency wang_adjacency(std::string name, Names terrains, std::vector<WangTile> tiles);

/// The one terrain that covers the shape, or 0.
int whole_terrain(const Shape& shape);

}  // namespace seedmap
