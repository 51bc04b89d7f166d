// A thing that stands in the world and has more to say than a tile: a door, an enemy, a room.
#pragma once

#include <variant>

#include "catalog/tileset.h"

namespace seedmap {

using Property = std::variant<std::int64_t, std::string>;

struct Object {
  std::string type;
  /// Its anchor. It belongs to the window that holds this cell.
  Cell cell;
  /// Its picture, or 0.
  TileId tile = 0;
  /// The cells that it covers, from the anchor rightward and down.
  Size size{1, 1};
  std::map<std::string, Property> properties{};

  bool operator==(const Object&) const = default;
};

using Objects = std::vector<Object>;

inline std::string property_text(const Property& value) {
  const auto* number = std::get_if<std::int64_t>(&value);
  return number ? std::to_string(*number) : std::get<std::string>(value);
}

}  // namespace seedmap
