// Turns a drawn LDtk level into a picture with one pixel a cell, from which WFC can grow more.
#pragma once

#include "catalog/ldtk/levels.h"

namespace seedmap::ldtk {

struct Sketch {
  /// Null for the stock sketch.
  const Level* level;
  Image picture{};
  /// For each of its colours, the value that each IntGrid layer has there.
  std::map<std::string, std::vector<int>> meanings{};
};

/// The settings of a `wfc` stage's `example` for a sketch in this file.
std::string example_settings(const std::string& file);

/// Of the level from which a trial grows the most varied map that keeps the level's shares. If none
/// has enough drawn on the IntGrid layers `grids`, it is a stock sketch of ledges and halls, whose
/// solid cells have the values `solid`.
Sketch best_sketch(const std::vector<Level>& levels, const std::vector<const Layer*>& grids,
                   const std::vector<int>& solid);

}  // namespace seedmap::ldtk
