// What the pieces of the town's edge set share.
#pragma once

#include <functional>

#include "dice.h"
#include "tileset.h"

namespace art {

/// The colours through which pieces meet. Every other colour holds one piece together.
namespace edge {
constexpr const char* grass = "grass";
constexpr const char* road = "road";
constexpr const char* door = "door";    ///< Leads north from a road to a house.
constexpr const char* gate = "gate";    ///< Leads south from a road to a plot.
constexpr const char* front = "front";  ///< The north side of a road, and the foot of a house.

/// A road that has run `length` tiles from a junction.
inline std::string counted_road(int length) { return road + (" " + std::to_string(length)); }
}  // namespace edge

struct Edges {
  std::string top = edge::grass;
  std::string right = edge::grass;
  std::string bottom = edge::grass;
  std::string left = edge::grass;
};

struct Piece {
  Edges edges;
  std::string tag;
  int weight = 1;  ///< Of each variant.
  int variants = 3;
};

/// Adds the variants of one tile. `draw` is given a lawn to draw on.
void add_piece(Tileset& set, const Piece& piece, const std::function<void(Canvas&, Seed)>& draw);

void draw_footpath(Canvas& tile, Rect part, Seed seed);
/// Draws whatever roads and paths lead to the edges.
void draw_street(Canvas& tile, const Edges& edges, Seed seed);
/// The colour of a pixel in an endless cobbled pavement.
Color cobblestone(Point p, Seed seed);

void add_streets(Tileset& set);
void add_enclosures(Tileset& set);

}  // namespace art
