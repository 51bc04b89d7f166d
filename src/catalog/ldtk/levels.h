// The levels that were drawn in an LDtk project.
#pragma once

#include "catalog/ldtk/project.h"
#include "core/grid.h"

namespace seedmap::ldtk {

struct Level {
  std::string name;
  Rgba background;
  /// The values of each IntGrid layer, by the layer's uid.
  std::map<int, Cells> grids{};
  /// The names of the optional groups of rules that apply here, by the layer's uid.
  std::map<int, Names> groups{};
  /// The commonest tile of each layer that was painted by hand over much of the level.
  std::map<int, int> fills{};
};

/// Of all worlds, also those in files of their own. `root` is the content of the project's file.
std::vector<Level> read_levels(const Json& root, const Project& project, Assets& assets);

}  // namespace seedmap::ldtk
