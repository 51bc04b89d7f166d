// The tiles of an LDtk project, and what each of its rules lays on the cells.
//
// LDtk may draw a tile translucent, or off the grid. A cell here holds whole tiles only, so such a
// tile is faded and cut along the grid, and the cuttings are a further tileset.
#pragma once

#include "catalog/ldtk/project.h"
#include "catalog/tileset.h"

namespace seedmap::ldtk {

struct LaidPart {
  /// From the matched cell.
  Cell offset;
  /// An index in the cuttings, or else in the sheet's tileset.
  int index;
  bool is_cutting;
};

/// One of the things that a rule may place.
struct Look {
  std::vector<LaidPart> parts;
  /// LDtk tries no further rule on a cell that is sure to be covered.
  bool hides_cell = false;
};

/// A rule as it was drawn, or a mirror image of it.
struct FlippedRule {
  /// -1 along a mirrored axis, and otherwise 1.
  Cell direction;
  std::vector<Look> looks;
};

struct LayerArt {
  /// In the order of the layer's rules.
  std::vector<std::vector<FlippedRule>> rules;
  /// It has no tiles if the layer needs none.
  Tileset cuttings;
};

bool is_opaque(const Image& picture);

/// With the mirrored copies that any layer's rules need.
Tileset read_tileset(const Sheet& sheet, const Project& project, Assets& assets);

/// `tiles` is the layer's sheet, from `read_tileset`.
LayerArt lay_out_rules(const Layer& layer, const Project& project, const Tileset& tiles);

/// Those that rules use come first. One that cannot be read is left out, since a project often
/// has pictures that only its editor shows.
std::vector<Tileset> read_tilesets(const fs::path& path, Assets& assets);

}  // namespace seedmap::ldtk
