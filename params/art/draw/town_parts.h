// What the pieces of the town's edge set share.
#pragma once

#include <functional>

#include "dice.h"
#include "tileset.h"

namespace art {

/// The colours through which pieces meet. Every other colour holds one piece together.
namespace edge {
constexpr const char* grass = "grass";
constexpr const char* road = "road";    ///< Where a road meets a junction.
constexpr const char* front = "front";  ///< The north side of a street, and the foot of a house.

/// A street that has run `length` tiles from the north-west corner of the block below it.
inline std::string street(int length) { return road + (" east " + std::to_string(length)); }
/// A lane that has run `length` tiles from the north-west corner of the block to its right.
inline std::string lane(int length) { return road + (" south " + std::to_string(length)); }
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
  std::string name{};  ///< Of the first variant.
};

/// Adds the variants of one tile. `draw` is given a lawn to draw on.
void add_piece(Tileset& set, const Piece& piece, const std::function<void(Canvas&, Seed)>& draw);

void draw_footpath(Canvas& tile, Rect part, Seed seed);
/// Draws whatever roads lead to the edges.
void draw_street(Canvas& tile, const Edges& edges, Seed seed);
/// The colour of a pixel in an endless cobbled pavement.
Color cobblestone(Point p, Seed seed);

void add_streets(Tileset& set);
void add_enclosures(Tileset& set);

}  // namespace art
