// A map read back from a file, to learn from or to compare with a generated one.
#pragma once

#include "core/files.h"
#include "stages/stage.h"

namespace seedmap {

/// What one value of a stored layer stands for.
struct Legend {
  /// A class, a colour, or a tile's own name. Empty if the value means nothing.
  std::string name;
  /// How a catalog finds the tile.
  std::string reference{};
  /// The terrain that covers the tile wholly, if one does.
  std::string terrain{};
  bool is_flipped = false;
};

struct StoredLayer {
  std::string name;
  LayerType type;
  Cells cells;
  /// By value. A field has none.
  std::vector<Legend> legend{};
  /// In place of cells. Each has what names it, its cell, its other properties as text, and as its
  /// tile a value of the legend, or 0 if the file gives none.
  Objects objects{};
  /// A Tiled map keeps only the top 8 bits of a field.
  bool has_only_greys = false;
};

struct StoredMap {
  std::optional<Seed> seed{};
  std::optional<Tick> tick{};
  std::optional<int> floor{};
  Rect window{};
  /// Whether the classes are the colours of a picture.
  bool from_picture = false;
  std::vector<StoredLayer> layers{};
  /// The names of layers that hold neither cells nor objects.
  Names other_layers{};
};

/// A map.json, or a drawing.
StoredMap read_stored_map(const fs::path& path);

/// A Tiled map, or a PNG with one pixel a cell.
StoredMap read_stored_drawing(const fs::path& path);

}  // namespace seedmap
