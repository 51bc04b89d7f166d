// Reads the maps that a world is to be learned from.
#pragma once

#include "catalog/assets.h"
#include "stages/fabric/stacks.h"

namespace seedmap::init {

/// A rectangle that the artist drew around a piece.
struct PieceMark {
  int sheet;
  /// In the sheet.
  Rect cells;
  /// It may be empty.
  std::string name;
  /// Whether its class or its layer says that it is a mark. If not, it is an object as well.
  bool is_certain;
};

struct Drawings {
  Catalog catalog;
  /// With a sheet for each file.
  Stacks stacks;
  std::vector<PieceMark> marks;
  /// What was left out, and warnings.
  Names notes;
};

/// Whether the file is a Tiled map with enough in it to learn from.
bool is_drawing(const fs::path& file);

/// The catalog gets the tiles' copies for that symmetry, which is 1 or 2.
Drawings read_drawings(const std::vector<fs::path>& files, int symmetry);

}  // namespace seedmap::init
