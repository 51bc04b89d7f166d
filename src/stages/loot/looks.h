// Appearances that are shuffled once for a whole run, such as the colours of potions.
#pragma once

#include "stages/loot/tables.h"

namespace seedmap::loot {

Field looks_field();

class Looks {
 public:
  Looks(const Value& written, const std::vector<Item>& items, ObjectTiles& tiles);

  /// Gives the object its `look` and that look's tile, if its item has one.
  void disguise(Object& object, const std::string& item, Seed run_seed) const;

  /// Of a look that the item may get, or 0.
  TileId some_tile_of(const std::string& item) const;

 private:
  struct Group {
    std::string tag;
    std::vector<std::pair<std::string, TileId>> looks;
  };

  std::vector<Group> groups_;
  /// From an item's name to its group, and its place among that group's items in byte order.
  std::map<std::string, std::pair<std::size_t, std::size_t>> places_;
};

}  // namespace seedmap::loot
