// Builds a corner Wang set from a tree of terrains, each of which lies on one other.
#pragma once

#include <functional>

#include "outline.h"
#include "textures.h"
#include "tileset.h"

namespace art {

/// Draws a terrain over the one beneath it, in those corners of the tile that it holds.
using Painter = std::function<void(Canvas& tile, Corners corners, Seed seed)>;

struct Terrain {
  std::string name;
  std::string lies_on;  ///< Empty for the first terrain.
  Painter paint;
  int variants = 12;  ///< Of the tile that is wholly this terrain.
  /// Tags the tiles of the cells just above this terrain, so that a preset can put things there.
  std::string perch{};
  /// A terrain whose dice this one borrows, so that it is the same thing in another guise.
  std::string guise_of{};
};

Tileset corner_set(const std::string& name, const std::vector<Terrain>& terrains);

/// The painter of a first terrain, which has no border of its own.
Painter everywhere(Texture texture);
/// The painter of a terrain through which the layer below shows.
Painter nothing();

}  // namespace art
