// An object of a drawn map.
#pragma once

#include <variant>

#include "catalog/tileset.h"

namespace seedmap {

using Property = std::variant<std::int64_t, std::string>;

struct DrawnObject {
  /// Its class, or else its name.
  std::string type;
  /// The cells that it covers. One with a tile has just the cell of that tile's foot.
  Rect cells;
  std::map<std::string, Property> properties{};
  TileId tile = 0;
};

}  // namespace seedmap
