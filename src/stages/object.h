// A thing that stands in the world and has more to say than a tile: a door, an enemy, a room.
#pragma once

#include "catalog/drawn_object.h"

namespace seedmap {

struct Object {
  std::string type;
  /// Its anchor. It belongs to the window that holds this cell.
  Cell cell;
  /// Its picture, or 0.
  TileId tile = 0;
  /// The cells that it covers, from the anchor rightward and down.
  Size size{1, 1};
  Properties properties{};

  bool operator==(const Object&) const = default;

  Rect box() const { return {cell.x, cell.y, size.width, size.height}; }

  /// Null unless it has the property, as a text.
  const std::string* text_of(const std::string& key) const {
    const auto found = properties.find(key);
    return found == properties.end() ? nullptr : std::get_if<std::string>(&found->second);
  }

  /// Its `name`, its `kind`, or else its type.
  const std::string& name() const {
    for (const char* key : {"name", "kind"}) {
      if (const std::string* found = text_of(key)) return *found;
    }
    return type;
  }

  /// Its name, after that of its lock if it has one: "brass key".
  std::string title() const {
    const std::string* lock = text_of("lock");
    return lock ? *lock + ' ' + name() : name();
  }

  /// By its type, its name or its title, in any letter case.
  bool is_called(std::string_view word) const {
    return equal_ignoring_case(title(), word) || equal_ignoring_case(type, word) ||
           equal_ignoring_case(name(), word);
  }
};

using Objects = std::vector<Object>;

/// Adds the object, without its cell, unless `sorts` has one of the same type and title.
inline void add_sort(const Object& object, Objects& sorts) {
  for (const Object& sort : sorts) {
    if (sort.type == object.type && sort.title() == object.title()) return;
  }
  sorts.emplace_back(object).cell = {};
}

}  // namespace seedmap
