// Which tiles may touch, in one form for every source of rules.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "core/text.h"

namespace seedmap {

enum Side { Top, Right, Bottom, Left };
constexpr std::array<Side, 4> all_sides = {Top, Right, Bottom, Left};
constexpr Side opposite(Side side) { return static_cast<Side>(side ^ 2); }

/// The terrain at a tile's top, top right, right and so on clockwise, as in Tiled.
/// Terrains count from 1, and 0 is unset.
using WangId = std::array<int, 8>;

/// Positions in a WangId.
enum Corner { TopRight = 1, BottomRight = 3, BottomLeft = 5, TopLeft = 7 };

/// Tiles that fit the same neighbours. The solver places shapes, so variants cost it nothing.
struct Shape {
  /// Indexes in the tileset.
  std::vector<int> tiles;
  /// What each side offers a neighbour, by Side.
  std::array<int, 4> sockets{};
  WangId terrains{};
  /// Multiplies the weights of the tiles.
  double bias = 1;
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
  /// Whether terrains lie on corners alone, as following a layout requires.
  bool by_corners = false;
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
