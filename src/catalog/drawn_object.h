// An object of a drawn map.
#pragma once

#include "catalog/property.h"
#include "catalog/tileset.h"

namespace seedmap {

/// The layer that an object was drawn in.
struct ObjectLayer {
  std::string name{};
  bool is_hidden = false;
  /// How many layers of tiles lie beneath it.
  int height = 0;
};

struct DrawnObject {
  /// Its class, or else its name.
  std::string type;
  /// The cells that it covers. One with a tile has just the cell of that tile's foot.
  Rect cells;
  Properties properties{};
  TileId tile = 0;
  ObjectLayer layer{};
  bool has_name = false;
  bool has_class = false;
  /// An outline is a polygon or a line. Of that, `cells` is only where it starts.
  enum class Form { Point, Box, Outline } form = Form::Point;
  /// The cells that a polygon encloses, or that a tile is drawn over.
  std::vector<Rect> covered{};
};

}  // namespace seedmap
